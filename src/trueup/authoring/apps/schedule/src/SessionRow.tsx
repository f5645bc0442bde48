import { About } from "./About";
import { formatTime, type Session } from "./programme";

type Props = { session: Session; isSaved: boolean; isTwelveHour: boolean; onToggle: () => void };

export function SessionRow({ session, isSaved, isTwelveHour, onToggle }: Props) {
  return (
    <li
      data-testid="session"
      className="grid grid-cols-[5.5rem_1fr] items-center gap-x-3 gap-y-3 border-b border-line py-4 sm:grid-cols-[7rem_1fr_auto]"
    >
      <div>
        <p data-testid="time" className="font-display text-xl font-light sm:text-2xl">
          {formatTime(session.start, isTwelveHour)}
        </p>
        <p className="text-sm text-muted">{session.length} min</p>
      </div>
      <div>
        <h2 className="font-display text-xl font-medium uppercase sm:text-2xl">{session.title}</h2>
        <p className="text-sm text-muted">
          <b className="text-ink">{session.kind}</b> / {session.room}
        </p>
      </div>
      <div className="col-start-2 flex gap-2 text-sm font-bold sm:col-start-3 sm:flex-row-reverse">
        <button
          type="button"
          data-testid="save"
          aria-pressed={isSaved}
          onClick={onToggle}
          className="w-20 border-2 border-line py-2 hover:bg-ink hover:text-page aria-pressed:bg-accent aria-pressed:text-on-accent aria-pressed:hover:underline"
        >
          {isSaved ? "Saved" : "Save"}
        </button>
        <About session={session} />
      </div>
    </li>
  );
}

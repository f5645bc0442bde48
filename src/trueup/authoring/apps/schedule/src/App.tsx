import { useState } from "react";
import { Plan } from "./Plan";
import { Poster } from "./Poster";
import { DAYS, inOrder, KINDS, type Session, sessionsOn } from "./programme";
import { SessionRow } from "./SessionRow";

export default function App() {
  const [day, setDay] = useState(DAYS[0]);
  const [kind, setKind] = useState("All");
  const [isTwelveHour, setIsTwelveHour] = useState(false);
  const [saved, setSaved] = useState<Session[]>([]);

  function toggle(session: Session) {
    setSaved(saved.includes(session) ? saved.filter((other) => other !== session) : [...saved, session]);
  }

  return (
    <>
      <Poster />
      <main className="mx-auto grid max-w-6xl items-start gap-10 px-5 pt-10 pb-16 lg:grid-cols-[1fr_19rem]">
        <section aria-label="Programme">
          <div className="grid grid-cols-2 border-2 border-line">
            {DAYS.map((name) => (
              <button
                key={name}
                type="button"
                data-testid="day"
                aria-pressed={name === day}
                onClick={() => setDay(name)}
                className="py-3 font-display text-2xl font-semibold tracking-wide uppercase hover:underline aria-pressed:bg-accent"
              >
                {name}
              </button>
            ))}
          </div>
          <div className="flex flex-wrap items-center gap-1 border-b-2 border-line py-4 text-sm font-bold">
            {KINDS.map((name) => (
              <button
                key={name}
                type="button"
                data-testid="kind"
                aria-pressed={name === kind}
                onClick={() => setKind(name)}
                className="px-4 py-2 hover:underline aria-pressed:bg-ink aria-pressed:text-page"
              >
                {name}
              </button>
            ))}
            <label className="flex items-center gap-2 py-2 sm:ml-auto">
              <input
                type="checkbox"
                data-testid="twelve-hour"
                checked={isTwelveHour}
                onChange={(event) => setIsTwelveHour(event.target.checked)}
                className="size-4 accent-ink"
              />
              12-hour clock
            </label>
          </div>
          <ul>
            {sessionsOn(day, kind).map((session) => (
              <SessionRow
                key={session.title}
                session={session}
                isSaved={saved.includes(session)}
                isTwelveHour={isTwelveHour}
                onToggle={() => toggle(session)}
              />
            ))}
          </ul>
        </section>
        <Plan sessions={saved.toSorted(inOrder)} isTwelveHour={isTwelveHour} />
      </main>
    </>
  );
}

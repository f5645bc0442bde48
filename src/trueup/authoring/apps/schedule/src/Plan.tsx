import { Download } from "./Download";
import { formatTime, overlap, type Session } from "./programme";

export function Plan({ sessions, isTwelveHour }: { sessions: Session[]; isTwelveHour: boolean }) {
  return (
    <section className="border-2 border-line bg-surface lg:sticky lg:top-6">
      <div className="flex justify-between bg-ink px-5 py-3 font-display text-2xl font-semibold tracking-wide text-page uppercase">
        <h2>My plan</h2>
        <span className="text-accent">{sessions.length}</span>
      </div>
      <div className="p-5">
        {sessions.length === 0 && (
          <p className="border-2 border-dashed border-muted px-6 py-10 text-center text-muted">
            A blank sheet. Save a session and it is printed here.
          </p>
        )}
        <ul className="space-y-4">
          {sessions.map((session) => (
            <li key={session.title} data-testid="planned">
              <p className="flex justify-between text-sm text-muted">
                {session.day} {formatTime(session.start, isTwelveHour)}
                {sessions.some((other) => other !== session && overlap(session, other)) && (
                  <b data-testid="clash" className="bg-accent px-2 text-on-accent">
                    Clash
                  </b>
                )}
              </p>
              <p className="font-display text-lg uppercase">{session.title}</p>
            </li>
          ))}
        </ul>
        {sessions.length > 0 && <Download sessions={sessions} />}
      </div>
    </section>
  );
}

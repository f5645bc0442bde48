import type { Session } from "./programme";

export function Download({ sessions }: { sessions: Session[] }) {
  const text = sessions.map(({ day, start, title }) => `${day} ${start} ${title}\n`).join("");

  return (
    <a
      data-testid="download"
      download="offcut-plan.txt"
      href={`data:text/plain,${encodeURIComponent(text)}`}
      className="mt-5 block border-2 border-line py-2 text-center text-sm font-bold hover:bg-accent"
    >
      Take it with you
    </a>
  );
}

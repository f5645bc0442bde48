import { gap, type Moment } from "./events";

type Props = { line: Moment[]; event: Moment; onChoose: (event: Moment) => void };

export function Story({ line, event, onChoose }: Props) {
  const at = line.indexOf(event);

  return (
    <section className="mt-5 grid items-center gap-8 rounded-2xl border border-line bg-surface p-7 md:grid-cols-[14rem_1fr_auto]">
      <div className="border-line md:border-r">
        <p className="font-display font-bold text-7xl leading-tight text-accent">{event.year}</p>
        <p data-testid="gap" className="text-sm text-muted">
          {gap(line, at)}
        </p>
      </div>
      <div>
        <p className="text-xs font-bold tracking-widest text-muted uppercase">{event.theme}</p>
        <h2 className="mt-1 font-display font-bold text-2xl">{event.title}</h2>
        <p data-testid="story" className="mt-2 text-lg text-muted">
          {event.story}
        </p>
      </div>
      <div className="flex gap-2">
        <button
          type="button"
          data-testid="earlier"
          disabled={at <= 0}
          onClick={() => onChoose(line[at - 1])}
          className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink disabled:opacity-40"
        >
          Earlier
        </button>
        <button
          type="button"
          data-testid="later"
          disabled={at === line.length - 1}
          onClick={() => onChoose(line[at + 1])}
          className="rounded-lg bg-accent px-4 py-2 font-bold text-on-accent hover:bg-ink hover:text-page disabled:opacity-40"
        >
          Later
        </button>
      </div>
    </section>
  );
}

import type { Moment } from "./events";

type Props = { line: Moment[]; chosen: Moment; onChoose: (event: Moment) => void };

export function Line({ line, chosen, onChoose }: Props) {
  return (
    <div className="mt-5 overflow-x-auto rounded-2xl bg-soft p-6">
      <div className="relative flex h-64 min-w-4xl gap-3">
        <div className="absolute inset-x-0 top-1/2 h-0.5 -translate-y-1/2 bg-muted" />
        {line.map((event, index) => (
          <div
            key={event.year}
            className={`relative flex h-34 flex-1 items-center ${index % 2 ? "flex-col-reverse self-end" : "flex-col"}`}
          >
            <button
              type="button"
              data-testid="event"
              aria-pressed={event === chosen}
              onClick={() => onChoose(event)}
              className="grid w-full max-w-48 rounded-2xl border border-line bg-surface p-3 hover:border-ink aria-pressed:bg-accent aria-pressed:text-on-accent"
            >
              <span className="font-display font-bold text-2xl">{event.year}</span>
              <span className="text-sm">{event.title}</span>
            </button>
            <div className="w-px grow bg-muted" />
            <div
              className={`size-4 rounded-full border-2 border-accent ${event === chosen ? "bg-accent" : "bg-surface"}`}
            />
          </div>
        ))}
      </div>
    </div>
  );
}

import type sections from "./data.json";

type Props = {
  section: (typeof sections)[number];
  number: number;
  size: number;
  isOpen: boolean;
  isDone: boolean;
  onMarker: () => void;
  onDone: () => void;
};

export function Section({ section, number, size, isOpen, isDone, onMarker, onDone }: Props) {
  return (
    <section id={section.id} data-testid="section" className="relative mt-8 border-t border-line pt-7">
      <h2 className="font-display font-bold text-2xl">{section.heading}</h2>
      <p data-testid="prose" style={{ fontSize: size }} className="mt-3 leading-relaxed">
        {section.text}{" "}
        <button
          type="button"
          data-testid="marker"
          aria-label={`Note ${number}`}
          aria-expanded={isOpen}
          onClick={onMarker}
          className="size-6 rounded-lg bg-soft align-text-top text-xs font-bold text-accent hover:bg-accent hover:text-on-accent"
        >
          {number}
        </button>
      </p>
      {isOpen && (
        <p
          data-testid="note"
          className="mt-3 border-l-2 border-accent pl-4 text-sm text-muted xl:absolute xl:top-16 xl:left-full xl:ml-12 xl:w-56"
        >
          {number}. {section.note}
        </p>
      )}
      <label className="mt-4 flex items-center gap-2 text-sm text-muted">
        <input type="checkbox" data-testid="done" checked={isDone} onChange={onDone} className="size-4 accent-accent" />
        I have read this
      </label>
    </section>
  );
}

import { type SubmitEvent, useState } from "react";
import type { Card } from "./useCards";

const ICONS = {
  edit: "M3 13l1-4 6-6 3 3-6 6z",
  remove: "M4 4l8 8m0-8-8 8",
  left: "M13 8H3m4-4L3 8l4 4",
  right: "M3 8h10M9 4l4 4-4 4",
};

const takeFocus = (field: HTMLInputElement | null) => field?.focus();

function IconButton({ icon, label, onClick }: { icon: keyof typeof ICONS; label: string; onClick: () => void }) {
  return (
    <button
      type="button"
      data-testid={icon}
      aria-label={label}
      onClick={onClick}
      className="rounded-lg bg-page p-2 hover:bg-accent hover:text-on-accent"
    >
      <svg aria-hidden="true" viewBox="0 0 16 16" className="size-4 fill-none stroke-current">
        <path d={ICONS[icon]} strokeWidth="2" strokeLinecap="round" strokeLinejoin="round" />
      </svg>
    </button>
  );
}

type Props = { card: Card; onMove: (column: number) => void; onRename: (title: string) => void; onRemove: () => void };

export function CardView({ card, onMove, onRename, onRemove }: Props) {
  const [draft, setDraft] = useState<string | null>(null);

  function save(event: SubmitEvent) {
    event.preventDefault();
    onRename(draft?.trim() || card.title);
    setDraft(null);
  }

  return (
    <article data-testid="card" className="rounded-2xl border-2 border-line bg-surface p-4">
      {draft === null ? (
        <h3 className="font-semibold wrap-anywhere">{card.title}</h3>
      ) : (
        <form onSubmit={save}>
          <input
            ref={takeFocus}
            data-testid="draft"
            aria-label="Title"
            value={draft}
            onChange={(event) => setDraft(event.target.value)}
            className="w-full rounded-lg border-2 border-accent px-2 py-1 font-semibold"
          />
        </form>
      )}
      <div className="mt-3 flex items-center gap-1">
        <span className="mr-auto rounded-full bg-accent/10 px-3 py-1 text-sm font-medium text-accent">
          {card.owner}
        </span>
        <IconButton icon="edit" label="Rename" onClick={() => setDraft(card.title)} />
        <IconButton icon="remove" label="Remove" onClick={onRemove} />
        {card.column > 0 && <IconButton icon="left" label="Move back" onClick={() => onMove(card.column - 1)} />}
        {card.column < 2 && <IconButton icon="right" label="Move on" onClick={() => onMove(card.column + 1)} />}
      </div>
    </article>
  );
}

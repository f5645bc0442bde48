import { type ReactNode, useState } from "react";
import { ALL, EnvelopeFilter } from "./EnvelopeFilter";
import { type Entry, money } from "./ledger";

function RowButton({ id, label, path, onClick }: { id: string; label: string; path: string; onClick: () => void }) {
  return (
    <button
      type="button"
      data-testid={id}
      aria-label={label}
      title={label}
      onClick={onClick}
      className="p-2 text-muted hover:bg-ink hover:text-page"
    >
      <svg aria-hidden="true" viewBox="0 0 16 16" className="size-4 fill-none stroke-current">
        <path d={path} strokeWidth="1.5" />
      </svg>
    </button>
  );
}

type Props = {
  entries: Entry[];
  children: ReactNode;
  onRemove: (entry: Entry) => void;
  onRepeat: (entry: Entry) => void;
};

export function Entries({ entries, children, onRemove, onRepeat }: Props) {
  const [envelope, setEnvelope] = useState(ALL);
  const shown = entries.toReversed().filter((entry) => envelope === ALL || entry.envelope === envelope);

  return (
    <section className="border-t-2 border-ink md:col-span-2">
      <div className="flex items-center justify-between">
        <h2 className="py-4 text-xl font-semibold tracking-tight">Entries</h2>
        <EnvelopeFilter value={envelope} onChange={setEnvelope} />
      </div>
      {children}
      <ul className="mt-3">
        {shown.map((entry) => (
          <li key={entry.id} data-testid="entry" className="flex items-center border-b border-line py-2">
            <div className="grid grow items-baseline sm:grid-cols-2">
              <span className="font-medium wrap-anywhere">{entry.name}</span>
              <span className="text-sm text-muted">{entry.envelope}</span>
            </div>
            <span className="mr-4 w-28 text-right tabular-nums">{money(entry.cents)}</span>
            <RowButton
              id="repeat"
              label={`Repeat ${entry.name}`}
              path="M2.5 5.5h8v8h-8zM5 2.5h8.5V11"
              onClick={() => onRepeat(entry)}
            />
            <RowButton
              id="remove"
              label={`Remove ${entry.name}`}
              path="M3 3l10 10M13 3 3 13"
              onClick={() => onRemove(entry)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

import { useState } from "react";

export function Replace({ text, onChange }: { text: string; onChange: (text: string) => void }) {
  const [find, setFind] = useState("");
  const [replacement, setReplacement] = useState("");

  return (
    <div className="flex flex-wrap gap-2 text-sm">
      <input
        data-testid="find"
        aria-label="Find"
        placeholder="Find"
        value={find}
        onChange={(event) => setFind(event.target.value)}
        className="w-28 rounded-lg border border-line bg-surface px-3 py-2 hover:border-accent"
      />
      <input
        data-testid="replacement"
        aria-label="Change to"
        placeholder="Change to"
        value={replacement}
        onChange={(event) => setReplacement(event.target.value)}
        className="w-28 rounded-lg border border-line bg-surface px-3 py-2 hover:border-accent"
      />
      <button
        type="button"
        data-testid="replace"
        onClick={() => find && onChange(text.split(find).join(replacement))}
        className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink"
      >
        Change all
      </button>
    </div>
  );
}

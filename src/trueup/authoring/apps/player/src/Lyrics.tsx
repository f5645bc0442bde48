import { useState } from "react";

export function Lyrics({ line }: { line: string }) {
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      <button
        type="button"
        data-testid="show-lyrics"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
        className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink"
      >
        Lyrics
      </button>
      {isOpen && (
        <p data-testid="lyrics" className="w-full rounded-lg bg-soft p-4 italic">
          {line}
        </p>
      )}
    </>
  );
}

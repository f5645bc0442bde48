import { useState } from "react";

type Version = { number: number; text: string };

export function Versions({ text, onRestore }: { text: string; onRestore: (text: string) => void }) {
  const [versions, setVersions] = useState<Version[]>([]);
  const save = () => setVersions([...versions, { number: versions.length + 1, text }]);

  return (
    <div className="flex flex-wrap gap-2">
      {versions.map((version) => (
        <button
          type="button"
          key={version.number}
          data-testid="version"
          onClick={() => onRestore(version.text)}
          className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink"
        >
          Version {version.number}
        </button>
      ))}
      <button
        type="button"
        data-testid="save"
        onClick={save}
        className="rounded-lg bg-accent px-4 py-2 font-bold text-on-accent hover:bg-ink hover:text-page text-sm"
      >
        Keep a copy
      </button>
    </div>
  );
}

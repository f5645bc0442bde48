import data from "./data.json";

export const EVERYONE = "Everyone";

export function OwnerFilter({ owner, onChange }: { owner: string; onChange: (owner: string) => void }) {
  return (
    <div className="flex flex-wrap gap-2">
      {[EVERYONE, ...data.people].map((name) => (
        <button
          key={name}
          type="button"
          data-testid="owner"
          aria-pressed={name === owner}
          onClick={() => onChange(name)}
          className="rounded-full border-2 border-line bg-surface px-4 py-2 text-sm font-semibold hover:border-accent hover:shadow-hard aria-pressed:bg-ink aria-pressed:text-page"
        >
          {name}
        </button>
      ))}
    </div>
  );
}

const SMALLEST = 16;
const LARGEST = 22;
const STEP = 2;

export function TypeSize({ size, onChange }: { size: number; onChange: (size: number) => void }) {
  return (
    <div className="flex gap-2">
      <button
        type="button"
        data-testid="smaller"
        disabled={size <= SMALLEST}
        onClick={() => onChange(size - STEP)}
        className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink disabled:opacity-40"
      >
        Smaller
      </button>
      <button
        type="button"
        data-testid="larger"
        disabled={size >= LARGEST}
        onClick={() => onChange(size + STEP)}
        className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink disabled:opacity-40"
      >
        Larger
      </button>
    </div>
  );
}

export function Discard({ onDiscard }: { onDiscard: () => void }) {
  return (
    <button
      type="button"
      data-testid="discard"
      onClick={onDiscard}
      className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink"
    >
      Discard
    </button>
  );
}

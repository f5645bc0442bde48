export function Reset({ onReset }: { onReset: () => void }) {
  return (
    <button
      type="button"
      data-testid="reset"
      onClick={onReset}
      className="px-3 py-2 text-sm underline hover:no-underline focus-visible:outline-on-accent"
    >
      Reset scores
    </button>
  );
}

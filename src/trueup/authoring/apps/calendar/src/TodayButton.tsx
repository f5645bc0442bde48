import { TODAY } from "./dates";

export function TodayButton({ onChoose }: { onChoose: (date: Date) => void }) {
  return (
    <button
      type="button"
      data-testid="back-to-today"
      onClick={() => onChoose(TODAY)}
      className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink"
    >
      Today
    </button>
  );
}

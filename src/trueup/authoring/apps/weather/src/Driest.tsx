import type { Day } from "./forecast";

export function Driest({ days, onChoose }: { days: Day[]; onChoose: (at: number) => void }) {
  const chances = days.map((day) => day.rain);
  return (
    <button
      type="button"
      data-testid="driest"
      onClick={() => onChoose(chances.indexOf(Math.min(...chances)))}
      className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink"
    >
      Show the driest
    </button>
  );
}

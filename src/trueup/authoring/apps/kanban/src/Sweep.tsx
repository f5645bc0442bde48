import type { Card } from "./useCards";

export function Sweep({ cards, onChange }: { cards: Card[]; onChange: (cards: Card[]) => void }) {
  return (
    <button
      type="button"
      data-testid="sweep"
      onClick={() => onChange(cards.filter((card) => card.column !== 2))}
      className="mt-auto rounded-2xl border-2 border-dashed border-line px-4 py-2.5 text-sm font-semibold hover:bg-surface"
    >
      Sweep these away
    </button>
  );
}

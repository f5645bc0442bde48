import data from "./data.json";
import { seatsOf } from "./hall";

const PAIRS = data.rows.flatMap((row) => {
  const seats = seatsOf(row.name);
  return seats.slice(1).map((seat, index) => [seats[index], seat]);
});

export function BestPair({ sold, onChoose }: { sold: string[]; onChoose: (seats: string[]) => void }) {
  const best = PAIRS.find((pair) => pair.every((seat) => !sold.includes(seat))) ?? [];
  return (
    <button
      type="button"
      data-testid="best"
      onClick={() => onChoose(best)}
      className="mt-2 rounded-lg bg-accent px-4 py-2 font-bold text-on-accent hover:bg-ink hover:text-page"
    >
      Find us a pair
    </button>
  );
}

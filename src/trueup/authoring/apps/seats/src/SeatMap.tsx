import data from "./data.json";
import { seatsOf } from "./hall";

const MOST_SEATS = 4;

/** How far a seat is moved towards the stage, so that its row curves. */
const lift = (index: number) => (index - (data.seatsInARow - 1) / 2) ** 2 * 1.5;

type Props = { sold: string[]; chosen: string[]; onToggle: (seat: string) => void };

export function SeatMap({ sold, chosen, onToggle }: Props) {
  const isFull = chosen.length >= MOST_SEATS;

  return (
    <section className="overflow-hidden rounded-2xl border border-line bg-surface px-3 pb-6 sm:px-8">
      <p className="mx-6 mb-9 rounded-b-[50%] border-b-4 border-accent bg-soft py-5 text-center text-xs font-bold tracking-widest text-muted uppercase">
        Stage
      </p>
      {data.rows.map((row) => (
        <div key={row.name} className="mt-3 grid grid-cols-8 gap-1.5 sm:gap-3">
          {seatsOf(row.name).map((seat, index) => (
            <button
              type="button"
              key={seat}
              data-testid="seat"
              aria-pressed={chosen.includes(seat)}
              disabled={sold.includes(seat) || (isFull && !chosen.includes(seat))}
              onClick={() => onToggle(seat)}
              style={{ top: -lift(index) }}
              className="relative h-11 rounded-lg border border-b-4 border-muted bg-surface text-sm hover:border-accent disabled:border-line disabled:bg-line disabled:opacity-50 aria-pressed:bg-accent aria-pressed:text-on-accent"
            >
              {seat}
            </button>
          ))}
        </div>
      ))}
    </section>
  );
}

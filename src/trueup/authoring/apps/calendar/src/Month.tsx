import { type Booking, bookingsOn } from "./bookings";
import { daysOfMonth, iso, WEEKDAYS, weekday } from "./dates";

type Props = { chosen: Date; bookings: Booking[]; onChoose: (date: Date) => void };

export function Month({ chosen, bookings, onChoose }: Props) {
  return (
    <div className="mt-5 grid grid-cols-7 gap-1 rounded-2xl border border-line bg-surface p-2 sm:gap-1.5 sm:p-4">
      {WEEKDAYS.map((name) => (
        <p key={name} className="pb-1 text-center text-xs font-bold tracking-widest text-muted uppercase">
          {name.slice(0, 3)}
        </p>
      ))}
      {daysOfMonth(chosen).map((date) => {
        const booked = bookingsOn(date, bookings);
        return (
          <button
            type="button"
            key={iso(date)}
            data-testid="day"
            aria-pressed={iso(date) === iso(chosen)}
            onClick={() => onChoose(date)}
            style={{ gridColumnStart: weekday(date) + 1 }}
            className={`flex min-h-12 min-w-0 flex-col rounded-lg border border-line p-2 text-left hover:border-ink aria-pressed:bg-accent aria-pressed:text-on-accent md:min-h-24 ${booked.length ? "bg-soft" : "bg-surface"}`}
          >
            <span className="font-bold">{date.getDate()}</span>
            {booked.slice(0, 3).map((booking) => (
              <span key={bookings.indexOf(booking)} className="hidden w-full truncate text-xs leading-5 md:block">
                {booking.title}
              </span>
            ))}
          </button>
        );
      })}
    </div>
  );
}

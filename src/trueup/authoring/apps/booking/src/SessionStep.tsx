import type { Booking, Extra, Session } from "./booking";
import data from "./data.json";
import { Voucher } from "./Voucher";

const stepper =
  "size-10 rounded-full border border-line bg-surface text-lg enabled:hover:border-accent disabled:opacity-40";

export function SessionStep({ booking, onChange }: { booking: Booking; onChange: (booking: Booking) => void }) {
  const change = (part: Partial<Booking>) => onChange({ ...booking, ...part });

  function choose(session: Session) {
    change({ session, guests: Math.min(booking.guests, session.places) });
  }

  function setExtra(extra: Extra, wanted: boolean) {
    change({ extras: wanted ? [...booking.extras, extra] : booking.extras.filter((other) => other !== extra) });
  }

  return (
    <>
      <h2 className="font-display text-3xl">Choose your session</h2>
      <div className="mt-6 grid gap-3 sm:grid-cols-2">
        {data.sessions.map((session) => (
          <button
            key={session.name}
            type="button"
            data-testid="session"
            aria-pressed={session === booking.session}
            onClick={() => choose(session)}
            className="grid grid-cols-[1fr_auto] items-baseline gap-y-2 rounded-sm border border-line bg-surface p-5 text-left hover:border-accent hover:shadow-md aria-pressed:border-accent aria-pressed:bg-mist"
          >
            <span className="font-display text-xl">{session.name}</span>
            <span className="text-right font-semibold">€{session.price}</span>
            <span className="text-sm text-muted">{session.time}</span>
            <span className="text-sm text-muted">{session.places} places</span>
          </button>
        ))}
      </div>
      <div className="mt-6 flex items-center gap-3">
        <p className="grow font-display text-xl">Guests</p>
        <button
          type="button"
          data-testid="fewer"
          aria-label="Fewer guests"
          disabled={booking.guests === 1}
          onClick={() => change({ guests: booking.guests - 1 })}
          className={stepper}
        >
          −
        </button>
        <output data-testid="guests" className="w-6 text-center font-semibold">
          {booking.guests}
        </output>
        <button
          type="button"
          data-testid="more"
          aria-label="More guests"
          disabled={booking.guests >= booking.session.places}
          onClick={() => change({ guests: booking.guests + 1 })}
          className={stepper}
        >
          +
        </button>
      </div>
      <div className="mt-6 grid gap-3 text-sm sm:grid-cols-2">
        {data.extras.map((extra) => (
          <label
            key={extra.name}
            data-testid="extra"
            className="flex items-center gap-3 rounded-sm border border-line bg-surface px-5 py-3.5 hover:border-accent"
          >
            <input
              type="checkbox"
              checked={booking.extras.includes(extra)}
              onChange={(event) => setExtra(extra, event.target.checked)}
              className="size-4 accent-accent"
            />
            <span className="grow font-medium">{extra.name}</span>
            <span className="text-muted">€{extra.price} each</span>
          </label>
        ))}
      </div>
      <Voucher discount={booking.discount} onApply={(discount) => change({ discount })} />
    </>
  );
}

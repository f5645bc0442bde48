import type { Booking, Contact } from "./booking";

type Props = { booking: Booking; contact: Contact };

export function Review({ booking, contact }: Props) {
  const rows = {
    Session: `${booking.session.name}, ${booking.session.time}`,
    Guests: booking.guests,
    Extras: booking.extras.map((extra) => extra.name).join(", ") || "None",
    Name: contact.name,
    Email: contact.email,
  };

  return (
    <>
      <h2 className="font-display text-3xl">One last look</h2>
      <dl data-testid="review" className="mt-6 divide-y divide-line rounded-sm border border-line bg-surface px-5">
        {Object.entries(rows).map(([label, value]) => (
          <div key={label} className="flex justify-between gap-6 py-4 text-sm">
            <dt className="text-muted">{label}</dt>
            <dd className="text-right font-medium wrap-anywhere">{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Confirmation({ booking, contact }: Props) {
  return (
    <div role="status" data-testid="confirmation" className="rounded-sm bg-mist p-8 lg:mt-40 lg:p-12">
      <h2 className="font-display text-4xl">The stove will be lit</h2>
      <p className="mt-4 leading-relaxed text-muted">
        Thank you, {contact.name}. Your session is {booking.session.name}, {booking.session.time}.
      </p>
    </div>
  );
}

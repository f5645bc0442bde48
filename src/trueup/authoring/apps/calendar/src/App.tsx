import { useState } from "react";
import { BookingForm } from "./BookingForm";
import { bookingsOn, ROOMS } from "./bookings";
import data from "./data.json";
import { dayName, monthName, TODAY, turned } from "./dates";
import { Month } from "./Month";
import { TodayButton } from "./TodayButton";

export default function App() {
  const [chosen, setChosen] = useState(TODAY);
  const [room, setRoom] = useState(ROOMS[0]);
  const [bookings, setBookings] = useState(data.bookings);
  const shown = bookings.filter((booking) => room === ROOMS[0] || booking.room === room);
  const booked = bookingsOn(chosen, shown);

  return (
    <div className="mx-auto max-w-7xl px-4 pb-8 sm:px-8">
      <header className="flex flex-wrap items-baseline gap-x-4 border-b border-line py-5">
        <p className="font-display font-bold text-2xl text-accent">Tithe Barn</p>
        <p className="text-muted">What is on in the village hall</p>
      </header>
      <main className="mt-7 grid items-start gap-8 lg:grid-cols-[1fr_20rem]">
        <section>
          <div className="flex flex-wrap items-center gap-2">
            <h1 data-testid="month" className="w-full font-display font-bold text-4xl sm:w-auto sm:grow">
              {monthName(chosen)} {chosen.getFullYear()}
            </h1>
            <select
              data-testid="room"
              aria-label="Room"
              value={room}
              onChange={(event) => setRoom(event.target.value)}
              className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink pr-9"
            >
              {ROOMS.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
            <TodayButton onChoose={setChosen} />
            <button
              type="button"
              data-testid="previous"
              aria-label="Previous month"
              onClick={() => setChosen(turned(chosen, -1))}
              className="w-10 rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink"
            >
              ‹
            </button>
            <button
              type="button"
              data-testid="next"
              aria-label="Next month"
              onClick={() => setChosen(turned(chosen, 1))}
              className="w-10 rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink"
            >
              ›
            </button>
          </div>
          <Month chosen={chosen} bookings={shown} onChoose={setChosen} />
        </section>
        <aside className="rounded-2xl border border-line bg-surface p-6">
          <h2 data-testid="chosen" className="font-display font-bold text-2xl">
            {dayName(chosen)}
          </h2>
          <ul className="mt-3">
            {booked.map((booking) => (
              <li
                key={bookings.indexOf(booking)}
                data-testid="booking"
                className="flex gap-4 border-b border-line py-4"
              >
                <p className="w-12 font-bold text-accent">{booking.time}</p>
                <div>
                  <h3 className="font-bold">{booking.title}</h3>
                  <p className="text-sm text-muted">{booking.room}</p>
                </div>
              </li>
            ))}
          </ul>
          {booked.length === 0 && <p className="text-muted">The hall is free all day.</p>}
          <BookingForm date={chosen} room={room} onBook={(booking) => setBookings([...bookings, booking])} />
          <p className="mt-5 rounded-lg bg-soft p-4 text-sm text-muted">Keys are kept at the post office.</p>
        </aside>
      </main>
    </div>
  );
}

import { type FormEvent, useState } from "react";
import { type Booking, ROOMS } from "./bookings";
import { iso } from "./dates";

type Props = { date: Date; room: string; onBook: (booking: Booking) => void };

export function BookingForm({ date, room, onBook }: Props) {
  const [title, setTitle] = useState("");

  function book(event: FormEvent) {
    event.preventDefault();
    if (title.trim()) onBook({ date: iso(date), time: "18:00", title, room: room === ROOMS[0] ? ROOMS[1] : room });
    setTitle("");
  }

  return (
    <form onSubmit={book} className="mt-5 grid gap-3">
      <label className="grid gap-1 text-sm text-muted">
        Hold the evening for
        <input
          data-testid="title"
          value={title}
          onChange={(event) => setTitle(event.target.value)}
          className="w-full rounded-lg border border-line bg-surface px-3 py-2 hover:border-accent text-ink"
        />
      </label>
      <button
        type="submit"
        data-testid="book"
        className="rounded-lg bg-accent px-4 py-2 font-bold text-on-accent hover:bg-ink hover:text-page"
      >
        Book the evening
      </button>
    </form>
  );
}

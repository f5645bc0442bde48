import type data from "./data.json";
import { iso } from "./dates";

export type Booking = (typeof data.bookings)[number];
export const ROOMS = ["All rooms", "Main hall", "Loft"];

export function bookingsOn(date: Date, bookings: Booking[]) {
  return bookings.filter((booking) => booking.date === iso(date)).toSorted((a, b) => a.time.localeCompare(b.time));
}

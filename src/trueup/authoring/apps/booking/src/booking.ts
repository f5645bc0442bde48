import data from "./data.json";

export type Session = (typeof data.sessions)[number];
export type Extra = (typeof data.extras)[number];
export type Contact = { name: string; email: string };
export type Booking = {
  session: Session;
  guests: number;
  extras: Extra[];
  discount: number;
};

export const NEW_BOOKING: Booking = {
  session: data.sessions[0],
  guests: 2,
  extras: [],
  discount: 0,
};

export function total(booking: Booking) {
  const each = booking.extras.reduce((sum, extra) => sum + extra.price, booking.session.price);
  return each * booking.guests - booking.discount;
}

export function findErrors({ name, email }: Contact): Partial<Contact> {
  return {
    name: name.trim() ? undefined : "Tell us who is coming.",
    email: /^\S+@\S+\.\S+$/.test(email.trim()) ? undefined : "Enter an address like you@example.com.",
  };
}

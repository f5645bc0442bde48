import { toMinutes, toTime, weekday } from "./dates.js";

const SLOT_MINUTES = 15;

export function isLive(appointment) {
  return appointment.status !== "cancelled" && appointment.status !== "no-show";
}

export function byTime(a, b) {
  return a.date.localeCompare(b.date) || a.start.localeCompare(b.start);
}

/** When it starts, when it ends, and when its room is clean, in minutes from midnight. */
export function spanOf(practice, appointment) {
  const { minutes, cleaning } = practice.types[appointment.type];
  const start = toMinutes(appointment.start);
  return { start, end: start + minutes, clean: start + minutes + cleaning };
}

export function hoursOn(practice, date) {
  return practice.closed.includes(date) ? undefined : practice.hours[weekday(date)];
}

function within([from, to], start, end) {
  return toMinutes(from) <= start && end <= toMinutes(to);
}

/** The codes of all that is wrong with putting `wanted` in the diary. */
export function problems(practice, appointments, wanted) {
  const type = practice.types[wanted.type];
  const { start, end, clean } = spanOf(practice, wanted);
  const hours = hoursOn(practice, wanted.date);
  const shifts = practice.vets[wanted.vet].shifts[weekday(wanted.date)] ?? [];
  const others = appointments
    .filter((other) => other.date === wanted.date && other.id !== wanted.id && isLive(other))
    .map((other) => ({ ...other, ...spanOf(practice, other) }));
  const meanwhile = others.filter((other) => other.start < end && start < other.end);
  const alike = others.filter((other) => other.vet === wanted.vet && other.type === wanted.type);
  const found = {
    past: wanted.date < practice.today,
    closed: !hours || !within(hours, start, clean),
    "off-duty": !shifts.some((shift) => within(shift, start, end)),
    "wrong-room": practice.rooms[wanted.room].kind !== type.room,
    "vet-busy": meanwhile.some((other) => other.vet === wanted.vet),
    "room-busy": others.some(
      (other) => other.room === wanted.room && other.start < clean && start < other.clean,
    ),
    "pet-busy": meanwhile.some((other) => other.pet === wanted.pet),
    limit: alike.length >= (type.dailyLimit ?? Infinity),
  };
  return Object.keys(found).filter((code) => found[code]);
}

/** The room in which `wanted` has no problem, if there is one. */
export function roomFor(practice, appointments, wanted) {
  const rooms = [practice.vets[wanted.vet].ownRoom, ...Object.keys(practice.rooms)].filter(Boolean);
  return rooms.find((room) => !problems(practice, appointments, { ...wanted, room }).length);
}

/** Each `{start, room}` that is free for a request's `date`, `vet`, `pet` and `type`. */
export function freeSlots(practice, appointments, request) {
  const hours = hoursOn(practice, request.date);
  if (!hours) return [];
  const [opens, closes] = hours.map(toMinutes);
  const slots = [];
  for (let at = Math.ceil(opens / SLOT_MINUTES) * SLOT_MINUTES; at < closes; at += SLOT_MINUTES) {
    const start = toTime(at);
    const room = roomFor(practice, appointments, { ...request, start });
    if (room) slots.push({ start, room });
  }
  return slots;
}

import { toMinutes, toTime, weekday } from "./dates.js";

const QUARTER = 15;

export function isLive(appointment) {
  return appointment.status !== "cancelled" && appointment.status !== "no-show";
}

export function byTime(a, b) {
  return a.date.localeCompare(b.date) || a.start.localeCompare(b.start);
}

export function spanOf(practice, appointment) {
  const { minutes, cleaning } = practice.types[appointment.type];
  const start = toMinutes(appointment.start);
  return { start, end: start + minutes, clean: start + minutes + cleaning };
}

export function hoursOn(practice, date) {
  return practice.closed.includes(date) ? undefined : practice.hours[weekday(date)];
}

function covers([from, to], start, end) {
  return toMinutes(from) <= start && end <= toMinutes(to);
}

export function problems(practice, diary, asked) {
  const type = practice.types[asked.type];
  const { start, end, clean } = spanOf(practice, asked);
  const hours = hoursOn(practice, asked.date);
  const shifts = practice.vets[asked.vet].shifts[weekday(asked.date)] ?? [];
  const rivals = diary
    .filter((rival) => rival.date === asked.date && rival.id !== asked.id && isLive(rival))
    .map((rival) => ({ ...rival, ...spanOf(practice, rival) }));
  const during = rivals.filter((rival) => rival.start < end && start < rival.end);
  const peers = rivals.filter((rival) => rival.vet === asked.vet && rival.type === asked.type);
  const faults = {
    past: asked.date < practice.today,
    closed: !hours || !covers(hours, start, clean),
    "off-duty": !shifts.some((shift) => covers(shift, start, end)),
    "wrong-room": practice.rooms[asked.room].kind !== type.room,
    "vet-busy": during.some((rival) => rival.vet === asked.vet),
    "room-busy": rivals.some(
      (rival) => rival.room === asked.room && rival.start < clean && start < rival.clean,
    ),
    "pet-busy": during.some((rival) => rival.pet === asked.pet),
    limit: peers.length >= (type.dailyLimit ?? Infinity),
  };
  return Object.keys(faults).filter((code) => faults[code]);
}

export function roomFor(practice, diary, asked) {
  const rooms = [practice.vets[asked.vet].ownRoom, ...Object.keys(practice.rooms)].filter(Boolean);
  return rooms.find((room) => !problems(practice, diary, { ...asked, room }).length);
}

export function freeSlots(practice, diary, request) {
  const hours = hoursOn(practice, request.date);
  if (!hours) return [];
  const [opens, closes] = hours.map(toMinutes);
  const free = [];
  for (let at = Math.ceil(opens / QUARTER) * QUARTER; at < closes; at += QUARTER) {
    const start = toTime(at);
    const room = roomFor(practice, diary, { ...request, start });
    if (room) free.push({ start, room });
  }
  return free;
}

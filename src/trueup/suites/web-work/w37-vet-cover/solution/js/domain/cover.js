import { toMinutes } from "./dates.js";
import { sum } from "./money.js";
import { byTime, freeSlots, isAway, isLive, problems, roomFor } from "./schedule.js";

const PLACE = ["date", "start", "vet", "room", "status"];

const placeOf = (visit) => Object.fromEntries(PLACE.map((name) => [name, visit[name]]));
const withVisit = (diary, visit) => diary.map((one) => (one.id === visit.id ? visit : one));

function workOf(practice, diary, vet, date) {
  const visits = diary.filter((one) => one.vet === vet && one.date === date && isLive(one));
  return sum(visits.map((one) => practice.types[one.type].minutes));
}

function rehome(practice, diary, visit) {
  const offers = Object.keys(practice.vets)
    .filter((vet) => vet !== visit.vet)
    .flatMap((vet) => {
      const slots = visit.series ? [] : freeSlots(practice, diary, { ...visit, vet });
      const work = workOf(practice, diary, vet, visit.date);
      return [visit, ...slots].map(({ start }) => ({
        wanted: { ...visit, vet, start },
        shift: toMinutes(start) - toMinutes(visit.start),
        work,
      }));
    })
    .filter(({ wanted }) => roomFor(practice, diary, wanted))
    .sort((a, b) => Math.abs(a.shift) - Math.abs(b.shift) || b.shift - a.shift || a.work - b.work);
  if (!offers.length) return { ...visit, status: "cancelled" };
  const { wanted } = offers[0];
  const keepsRoom = !problems(practice, diary, wanted).length;
  return keepsRoom ? wanted : { ...wanted, room: roomFor(practice, diary, wanted) };
}

/** For each affected visit, in turn, where it was and where it goes. */
export function planCover(practice, appointments, absence) {
  const needsTheatre = (visit) => Number(practice.types[visit.type].room === "theatre");
  let diary = appointments;
  return appointments
    .filter((one) => one.status === "booked" && one.date >= practice.today)
    .filter((one) => isAway(practice, absence, one))
    .sort((a, b) => needsTheatre(b) - needsTheatre(a) || byTime(a, b))
    .map((visit) => {
      const moved = rehome(practice, diary, visit);
      diary = withVisit(diary, moved);
      return { id: visit.id, before: placeOf(visit), after: placeOf(moved) };
    });
}

/** The moves that can be undone, in the order in which to undo them. */
export function undoableMoves(practice, appointments, moves) {
  let diary = appointments;
  return moves.toReversed().filter(({ id, before, after }) => {
    const visit = diary.find((one) => one.id === id);
    const restored = { ...visit, ...before };
    if (PLACE.some((name) => visit[name] !== after[name])) return false;
    if (problems(practice, diary, restored).length) return false;
    diary = withVisit(diary, restored);
    return true;
  });
}

import { cheapest } from "./cheapest.js";
import { toMinutes } from "./dates.js";
import { sum } from "./money.js";
import { byTime, freeSlots, isAway, isLive, problems, spanOf } from "./schedule.js";

export const NOBODY = "nobody";

const PLACE = ["date", "start", "vet", "room", "status"];
/** Each is more than all the lesser ones can add up to in a day. */
const WEIGHTS = { theatres: 2 ** 40, cancelled: 2 ** 34, retimed: 2 ** 28, minutes: 2 ** 12, earlier: 2 ** 6, rooms: 1 };

const placeOf = (visit) => Object.fromEntries(PLACE.map((name) => [name, visit[name]]));
const daysOf = (items, dateOf) =>
  [...new Set(items.map(dateOf))].map((date) => items.filter((item) => dateOf(item) === date));

/** What a move counts for, apart from the theatre. */
export function harmOf({ before, after }) {
  const shift = toMinutes(after.start) - toMinutes(before.start);
  return {
    cancelled: Number(after.status === "cancelled"),
    retimed: Number(shift !== 0),
    minutes: Math.abs(shift),
    earlier: Number(shift < 0),
    rooms: Number(after.room !== before.room),
  };
}

/** All that can be done with a visit while the rest of `diary` stays, best first. */
function optionsFor(practice, diary, visit, choice) {
  const type = practice.types[visit.type];
  const others = Object.keys(practice.vets).filter((vet) => vet !== visit.vet);
  const vets = [...others, NOBODY].includes(choice) ? others.filter((vet) => vet === choice) : others;
  const places = vets.flatMap((vet) => {
    const slots = visit.series ? [] : freeSlots(practice, diary, { ...visit, vet });
    const starts = new Set([visit, ...slots].map(({ start }) => start));
    return [...starts].flatMap((start) => Object.keys(practice.rooms).map((room) => ({ ...visit, vet, start, room })));
  });
  return [...places.filter((place) => !problems(practice, diary, place).length), { ...visit, status: "cancelled" }]
    .map((after) => {
      const harm = harmOf({ before: visit, after });
      harm.theatres = type.room === "theatre" ? harm.cancelled : 0;
      const alike = diary.filter((one) => one.vet === after.vet && one.type === after.type);
      return {
        after,
        ...spanOf(practice, after),
        cost: sum(Object.keys(WEIGHTS).map((name) => WEIGHTS[name] * harm[name])),
        quota: type.dailyLimit && !harm.cancelled ? `${after.vet} ${after.type};` : "",
        allowance: type.dailyLimit - alike.length,
        isPlaced: !harm.cancelled,
      };
    })
    .sort((a, b) => a.cost - b.cost);
}

/** The rules of `problems` that hold between two placed visits, in a form that is quick enough for a search. */
function fits(option, chosen) {
  const last = chosen.at(-1);
  if (!option.isPlaced || !last.isPlaced) return true;
  const shares = (field) => option.after[field] === last.after[field];
  if (option.start < last.clean && last.start < option.clean && shares("room")) return false;
  if (option.start < last.end && last.start < option.end && (shares("vet") || shares("pet"))) return false;
  return !option.quota || chosen.filter(({ quota }) => quota === option.quota).length < option.allowance;
}

const quotasOf = (chosen) =>
  chosen
    .map(({ quota }) => quota)
    .sort()
    .join("");

/** For each affected visit, by date and time, where it was and where it goes. `choiceFor` gives a vet, or NOBODY. */
export function planCover(practice, appointments, absence, choiceFor) {
  const affected = appointments
    .filter((one) => one.status === "booked" && one.date >= practice.today && isAway(practice, absence, one))
    .sort(byTime);
  return daysOf(affected, (visit) => visit.date).flatMap((visits) => {
    const diary = appointments.filter((one) => one.date === visits[0].date && isLive(one) && !visits.includes(one));
    const lists = visits.map((visit) => optionsFor(practice, diary, visit, choiceFor(visit)));
    return cheapest(lists, { fits, stateOf: quotasOf }).map(({ after }, index) => ({
      id: after.id,
      before: placeOf(visits[index]),
      after: placeOf(after),
    }));
  });
}

const subsetsOf = (items) => items.reduce((sets, item) => sets.flatMap((set) => [[...set, item], set]), [[]]);

/** The most moves that can be undone together. One that stays can stand in another's way. */
export function undoableMoves(practice, appointments, moves) {
  const intact = moves.filter(({ id, after }) =>
    appointments.some((one) => one.id === id && PLACE.every((name) => one[name] === after[name])),
  );

  function canUndo(some) {
    const moveOf = (visit) => some.find(({ id }) => id === visit.id);
    const diary = appointments.map((visit) => ({ ...visit, ...moveOf(visit)?.before }));
    return diary.filter(moveOf).every((visit) => !problems(practice, diary, visit).length);
  }

  return daysOf(intact, (move) => move.before.date).flatMap((day) =>
    subsetsOf(day)
      .sort((a, b) => b.length - a.length)
      .find(canUndo),
  );
}

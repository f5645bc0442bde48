import assert from "node:assert/strict";
import { test } from "node:test";
import { freeSlots, problems } from "../js/domain/schedule.js";

const MONDAY = "2026-03-09";

function frozen(value) {
  for (const inner of Object.values(value)) if (typeof inner === "object") frozen(inner);
  return Object.freeze(value);
}

// Everything is frozen, so a change to an argument throws.
const practice = frozen({
  today: MONDAY,
  hours: { Mon: ["08:00", "18:00"], Tue: ["09:05", "10:10"], Wed: ["08:00", "18:00"] },
  closed: ["2026-03-16"],
  vets: {
    ash: { ownRoom: "north", shifts: { Mon: [["07:00", "19:00"]], Tue: [["07:00", "19:00"]] } },
    elm: { shifts: { Mon: [["09:00", "12:00"], ["12:00", "15:00"]], Tue: [["07:00", "19:00"]] } },
  },
  rooms: { theatre: { kind: "theatre" }, west: { kind: "plain" }, east: { kind: "plain" }, north: { kind: "plain" } },
  types: {
    talk: { minutes: 30, cleaning: 0, room: "plain" },
    jab: { minutes: 10, cleaning: 0, room: "plain", dailyLimit: 1 },
    scan: { minutes: 30, cleaning: 0, room: "theatre", dailyLimit: 3 },
    cut: { minutes: 60, cleaning: 30, room: "theatre", dailyLimit: 2 },
  },
});
const visit = { id: "new", date: MONDAY, start: "10:00", vet: "ash", pet: "rex", room: "north", type: "talk" };
const cut = { type: "cut", room: "theatre" };
const diary = (others) => frozen(others.map((one, index) => ({ ...visit, id: `a${index}`, status: "booked", ...one })));
const stranger = { vet: "elm", pet: "tom", room: "west" };

function rule(name, wanted, others, codes) {
  test(name, () => assert.deepEqual(problems(practice, diary(others), frozen({ ...visit, ...wanted })), codes));
}

rule("today is not past", {}, [], []);
rule("last week is past", { date: "2026-03-02" }, [], ["past"]);
rule("a holiday is closed", { date: "2026-03-16" }, [], ["closed"]);
rule("a day without hours is closed", { date: "2026-03-15" }, [], ["closed", "off-duty"]);
rule("a visit may start at opening", { start: "08:00" }, [], []);
rule("a visit may not start before opening", { start: "07:59" }, [], ["closed"]);
rule("cleaning may end at closing", { ...cut, start: "16:30" }, [], []);
rule("cleaning may not end after closing", { ...cut, start: "16:31" }, [], ["closed"]);
rule("a visit may not span two shifts", { vet: "elm", start: "11:45" }, [], ["off-duty"]);
rule("cleaning needs no vet", { ...cut, vet: "elm", start: "14:00" }, [], []);
rule("a vet without shifts is off duty", { date: "2026-03-11" }, [], ["off-duty"]);

for (const status of ["cancelled", "no-show"]) rule(`a ${status} visit is in nobody's way`, {}, [{ status }], []);
rule("an arrived visit is in the way", {}, [{ status: "arrived" }], ["vet-busy", "room-busy", "pet-busy"]);
rule("a visit is not in its own way", {}, [{ id: "new" }], []);
rule("other days do not count", {}, [{ date: "2026-03-10" }], []);
rule("visits may touch", {}, [{ start: "09:30" }, { start: "10:30" }], []);
rule("a pet cannot see two vets", {}, [{ ...stranger, pet: "rex" }], ["pet-busy"]);
rule("a short visit inside ours is in the way", {}, [{ ...stranger, vet: "ash", type: "jab", start: "10:10" }], ["vet-busy"]);
rule("their cleaning holds only the room", { ...cut, start: "11:00" }, [cut], ["room-busy"]);
rule("our cleaning holds only the room", { ...cut, start: "09:00" }, [cut], ["room-busy"]);
rule("a room is free once clean", { ...cut, start: "11:30" }, [cut], []);

const two = [{ ...cut, start: "13:00" }, { ...cut, start: "08:00" }];
rule("the limit counts earlier and later visits", cut, two, ["limit"]);
rule("one under the limit is allowed", cut, two.slice(1), []);
rule("the limit holds once it is exceeded", cut, [...two, { ...cut, start: "15:00" }], ["limit"]);
rule("the limit is the type's own", { type: "jab" }, [{ type: "jab", start: "14:00" }], ["limit"]);
for (const change of [{ vet: "elm" }, { type: "scan" }, { status: "no-show" }, { id: "new" }]) {
  rule(`the limit leaves out a visit with ${JSON.stringify(change)}`, cut, [two[0], { ...two[1], ...change }], []);
}

const worst = { type: "jab", room: "theatre", date: "2026-03-01" };
rule("every code is given once, in order", worst, [worst, worst], [
  "past", "closed", "off-duty", "wrong-room", "vet-busy", "room-busy", "pet-busy", "limit",
]);

function slots(request, others = []) {
  const tuesday = { date: "2026-03-10" };
  const wanted = frozen({ ...tuesday, vet: "ash", pet: "rex", type: "jab", ...request });
  const found = freeSlots(practice, diary(others.map((one) => ({ ...tuesday, ...one }))), wanted);
  return found.map(({ start, room }) => `${start} ${room}`);
}

test("slots are the clock's quarters, up to the last that fits", () => {
  assert.deepEqual(slots({}), ["09:15 north", "09:30 north", "09:45 north", "10:00 north"]);
});

test("each slot falls back to the first listed room that will do", () => {
  const taken = { ...stranger, room: "north", start: "09:00" };
  assert.deepEqual(slots({}, [taken]), ["09:15 west", "09:30 north", "09:45 north", "10:00 north"]);
});

test("a vet with no room may use a colleague's", () => {
  const taken = ["west", "east"].map((room) => ({ pet: "tom", room, start: "09:00" }));
  assert.deepEqual(slots({ vet: "elm" }, taken).slice(0, 2), ["09:15 north", "09:30 west"]);
});

test("slots heed the pet, the limit and the day", () => {
  assert.equal(slots({}, [{ ...stranger, pet: "rex", start: "09:00" }])[0], "09:30 north");
  assert.deepEqual(slots({}, [{ type: "jab", start: "09:15" }]), []);
  for (const date of ["2026-03-03", "2026-03-15", "2026-03-16"]) assert.deepEqual(slots({ date }), []);
});

import { toTime } from "../domain/dates.js";
import { spanOf } from "../domain/schedule.js";
import { href } from "../router.js";
import { h } from "./dom.js";

const PROBLEMS = {
  past: "That day has passed",
  closed: "The practice is closed then",
  "off-duty": "The vet is not on duty then",
  "wrong-room": "That room does not suit",
  "vet-busy": "The vet is busy then",
  "room-busy": "The room is in use then",
  "pet-busy": "The pet has another appointment then",
  limit: "The vet has no more of these that day",
};

/** Empty if there are none. */
export function problemText(codes) {
  return codes.map((code) => `${PROBLEMS[code]}.`).join(" ");
}

/** The options of a select, from the practice's vets, rooms or types. */
export function namesOf(entries) {
  return Object.fromEntries(Object.entries(entries).map(([id, { name }]) => [id, name]));
}

export function timeRange(practice, appointment) {
  return `${appointment.start}–${toTime(spanOf(practice, appointment).end)}`;
}

export function clientLink(client) {
  return h("a", { href: href(`client/${client.id}`) }, client.name);
}

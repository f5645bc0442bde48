import { addDays, longDate, mondayOf, shortDate } from "../domain/dates.js";
import { byTime, hoursOn, isLive } from "../domain/schedule.js";
import { go, href } from "../router.js";
import { h, pageHead } from "./dom.js";
import { choice, labelled } from "./form.js";
import { timeRange } from "./labels.js";

const WORKING_DAYS = 6;
const TINTS = {
  consultation: "#e3effb",
  vaccination: "#e2f4e6",
  dental: "#fcf0d9",
  surgery: "#f9e4e8",
};

function visit(store, appointment, by) {
  const { practice } = store;
  const where = by === "vet" ? practice.rooms[appointment.room] : practice.vets[appointment.vet];
  const attributes = {
    class: isLive(appointment) ? "visit" : "visit visit--off",
    style: `background: ${TINTS[appointment.type]}`,
    href: href(`appointment/${appointment.id}`),
    "data-testid": "visit",
  };
  return h(
    "a",
    attributes,
    h(
      "strong",
      null,
      `${timeRange(practice, appointment)} ${store.get("pets", appointment.pet).name}`,
    ),
    h("span", null, `${practice.types[appointment.type].name}, ${where.name}`),
    appointment.status !== "booked" && h("em", null, appointment.status),
  );
}

function day(store, date, by) {
  const { practice } = store;
  const appointments = store
    .all("appointments")
    .filter((one) => one.date === date)
    .sort(byTime);
  const lanes = Object.entries(by === "vet" ? practice.vets : practice.rooms).map(
    ([id, { name }]) => {
      const visits = appointments
        .filter((one) => one[by] === id)
        .map((one) => visit(store, one, by));
      return visits.length > 0 && h("div", { class: "lane" }, h("h3", null, name), visits);
    },
  );
  return h(
    "section",
    { class: date === practice.today ? "day day--today" : "day", "data-testid": "day" },
    h("h2", null, shortDate(date)),
    lanes,
    !appointments.length &&
      h("p", { class: "muted" }, hoursOn(practice, date) ? "Nothing booked" : "Closed"),
  );
}

export function diaryView({ store, route }) {
  const asked = route.query.week;
  const monday = mondayOf(
    /^\d{4}-\d\d-\d\d$/.test(asked) && Date.parse(asked) ? asked : store.practice.today,
  );
  const by = route.query.by === "room" ? "room" : "vet";
  const weekLink = (label, days) =>
    h(
      "a",
      {
        id: `week:${days}`,
        class: "button",
        href: href("diary", { week: addDays(monday, days), by }),
      },
      label,
    );
  const grouping = choice("group", { vet: "Vet", room: "Room" }, by, (value) =>
    go("diary", { week: monday, by: value }),
  );
  const days = Array.from({ length: WORKING_DAYS }, (_, index) =>
    day(store, addDays(monday, index), by),
  );
  return [
    pageHead(
      `Week of ${longDate(monday)}`,
      labelled("Group by", grouping),
      weekLink("Previous week", -7),
      weekLink("Next week", 7),
    ),
    h("div", { class: "week" }, days),
  ];
}

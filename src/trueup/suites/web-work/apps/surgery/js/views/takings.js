import { addDays, longDate } from "../domain/dates.js";
import { pounds, sum } from "../domain/money.js";
import { takings } from "../domain/takings.js";
import { go } from "../router.js";
import { facts, pageHead, table } from "./dom.js";
import { choice, labelled } from "./form.js";

const PERIODS = { 1: "Today", 7: "Last 7 days", 30: "Last 30 days" };

export function takingsView({ store, route }) {
  const { today } = store.practice;
  const period = Object.hasOwn(PERIODS, route.query.days) ? route.query.days : "7";
  const days = takings(store.all("invoices"), addDays(today, 1 - Number(period)), today);
  const rows = days.map(({ date, card, cash }) => [
    longDate(date),
    pounds(card),
    pounds(cash),
    pounds(card + cash),
  ]);
  return [
    pageHead(
      "Takings",
      labelled(
        "Period",
        choice("period", PERIODS, period, (value) => go("takings", { days: value })),
      ),
    ),
    table("takings", ["Day", "Card", "Cash", "Together"], rows, "Nothing was taken."),
    facts({ Taken: pounds(sum(days.map(({ card, cash }) => card + cash))) }),
  ];
}

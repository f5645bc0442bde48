import data from "./data.json";

export const TODAY = new Date(`${data.today}T00:00`);
export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** Counted from Monday, which is 0. */
export const weekday = (date: Date) => (date.getDay() + 6) % 7;
export const monthName = (date: Date) => date.toLocaleDateString("en-GB", { month: "long" });
export const dayName = (date: Date) => `${WEEKDAYS[weekday(date)]} ${date.getDate()} ${monthName(date)}`;
export const turned = (date: Date, by: number) => new Date(date.getFullYear(), date.getMonth() + by, 1);

export function iso(date: Date) {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

export function daysOfMonth(date: Date) {
  const length = new Date(date.getFullYear(), date.getMonth() + 1, 0).getDate();
  return Array.from({ length }, (_, index) => new Date(date.getFullYear(), date.getMonth(), index + 1));
}

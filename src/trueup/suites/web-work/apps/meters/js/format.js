import { PENNY } from "./data/slots.js";

const dayAndMonth = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  timeZone: "UTC",
});

const grouped = (number) => number.replace(/\B(?=(\d{3})+\.)/g, ",");

export function bareKwh(wh) {
  return (Math.round(wh / 100) / 10).toFixed(1);
}

export function barePounds(cost) {
  return (Math.round(cost / PENNY) / 100).toFixed(2);
}

export function kwh(wh) {
  return `${grouped(bareKwh(wh))} kWh`;
}

export function pounds(cost) {
  return `£${grouped(barePounds(cost))}`;
}

export function percent(part, whole) {
  return whole ? `${Math.round((100 * part) / whole)}%` : "n/a";
}

export function change(now, before) {
  if (!before) return "n/a";
  const size = percent(Math.abs(now - before), before);
  if (size === "0%") return size;
  return now > before ? `+${size}` : `-${size}`;
}

export function clock(hour) {
  return `${String(hour).padStart(2, "0")}:00`;
}

export function shortDate(date) {
  return dayAndMonth.format(new Date(date));
}

export function span({ from, to }) {
  return from === to ? from : `${from} to ${to}`;
}

import type data from "./data.json";

export type Day = (typeof data.places)[number]["days"][number];
export const UNITS = ["Celsius", "Fahrenheit"];

export const high = (day: Day) => Math.max(...day.hours);
export const degrees = (celsius: number, unit: string) =>
  `${Math.round(unit === "Celsius" ? celsius : celsius * 1.8 + 32)}°`;

import data from "./data.json";

export type Habit = { name: string; days: boolean[] };

export function habitOf(name: string, ticked: number[]): Habit {
  return { name, days: data.days.map((_, day) => ticked.includes(day)) };
}

/** A day that is not over yet does not break a streak. */
export function streak({ days }: Habit) {
  const counted = days.at(-1) ? days : days.slice(0, -1);
  return counted.length - 1 - counted.lastIndexOf(false);
}

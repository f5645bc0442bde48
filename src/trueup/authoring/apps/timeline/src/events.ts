import events from "./data.json";

export type Moment = (typeof events)[number];
export const THEMES = ["Everything", "Building", "Storms", "Keepers"];

export const eventsOf = (theme: string) => events.filter((event) => theme === THEMES[0] || event.theme === theme);

export function gap(line: Moment[], at: number) {
  return at > 0 ? `${line[at].year - line[at - 1].year} years later` : "Where it begins";
}

import sessions from "./data.json";

export type Session = (typeof sessions)[number];

export const DAYS = ["Saturday", "Sunday"];
export const KINDS = ["All", "Talk", "Workshop", "Social"];

function minutes(time: string) {
  const [hour, minute] = time.split(":").map(Number);
  return hour * 60 + minute;
}

const end = (session: Session) => minutes(session.start) + session.length;

export function sessionsOn(day: string, kind: string) {
  return sessions.filter((session) => session.day === day && (kind === "All" || session.kind === kind));
}

export function inOrder(a: Session, b: Session) {
  return DAYS.indexOf(a.day) - DAYS.indexOf(b.day) || minutes(a.start) - minutes(b.start);
}

export function overlap(a: Session, b: Session) {
  return a.day === b.day && minutes(a.start) < end(b) && minutes(b.start) < end(a);
}

export function formatTime(time: string, isTwelveHour: boolean) {
  if (!isTwelveHour) return time;
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}${time.slice(2)} ${hour < 12 ? "am" : "pm"}`;
}

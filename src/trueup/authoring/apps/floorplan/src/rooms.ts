import rooms from "./data.json";

export type Room = (typeof rooms)[number];
export const FLOORS = ["Ground floor", "Upper floor"];

export const roomsOn = (floor: string) => rooms.filter((room) => room.floor === floor);

export function duration(visit: Room[]) {
  const minutes = visit.reduce((sum, room) => sum + room.minutes, 0);
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

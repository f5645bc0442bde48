import type tracks from "./data.json";

export type Track = (typeof tracks)[number];

export const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function neighbour(queue: Track[], track: Track, by: number) {
  const at = queue.indexOf(track);
  return queue[(at + by + queue.length) % queue.length];
}

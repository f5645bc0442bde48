import type { Room } from "./rooms";

type Props = { rooms: Room[]; chosen: Room; onChoose: (room: Room) => void };

export function Onward({ rooms, chosen, onChoose }: Props) {
  const next = rooms[(rooms.indexOf(chosen) + 1) % rooms.length];
  return (
    <button
      type="button"
      data-testid="onward"
      onClick={() => onChoose(next)}
      className="rounded-lg bg-accent px-4 py-2 font-bold text-on-accent hover:bg-ink hover:text-page"
    >
      Next room
    </button>
  );
}

import { useState } from "react";
import { duration, type Room } from "./rooms";

type Props = { rooms: Room[]; visit: Room[]; onToggle: (room: Room) => void };

export function RoomList({ rooms, visit, onToggle }: Props) {
  const [isStepFree, setIsStepFree] = useState(false);
  const listed = rooms.filter((room) => !isStepFree || !room.steps);

  return (
    <aside className="rounded-2xl border border-line bg-surface p-6">
      <h2 className="font-display font-bold text-2xl">Your visit</h2>
      <label className="mt-3 flex items-center gap-3 text-sm text-muted">
        <input
          type="checkbox"
          data-testid="step-free"
          checked={isStepFree}
          onChange={(event) => setIsStepFree(event.target.checked)}
          className="size-5 accent-accent"
        />
        Step-free rooms only
      </label>
      <ul className="mt-4">
        {listed.map((room) => (
          <li key={room.name} data-testid="listed" className="border-t border-line">
            <label className="flex items-center justify-between gap-3 py-3.5">
              <span className="grid">
                <span className="font-bold">{room.name}</span>
                <span className="text-sm text-muted">
                  {room.minutes} minutes{room.steps && ", with steps"}
                </span>
              </span>
              <input
                type="checkbox"
                data-testid="include"
                checked={visit.includes(room)}
                onChange={() => onToggle(room)}
                className="size-5 accent-accent"
              />
            </label>
          </li>
        ))}
      </ul>
      <div className="mt-2 flex items-center justify-between gap-3 rounded-lg bg-soft p-4">
        <p className="text-xs font-bold tracking-widest text-muted uppercase">Allow</p>
        <p data-testid="duration" className="font-display font-bold text-2xl">
          {duration(visit)}
        </p>
      </div>
    </aside>
  );
}

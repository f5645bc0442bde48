import type { Room } from "./rooms";

type Props = { rooms: Room[]; chosen: Room; onChoose: (room: Room) => void };

function Orbits() {
  return (
    <svg aria-hidden="true" viewBox="0 0 120 120" className="mb-2 w-20 opacity-60 sm:w-44">
      {[22, 38, 55].map((radius, index) => (
        <g key={radius} transform={`rotate(${index * 130 - 40} 60 60)`}>
          <circle cx="60" cy="60" r={radius} fill="none" stroke="currentColor" strokeWidth=".6" />
          <circle cx={60 + radius} cy="60" r="4" fill="currentColor" />
        </g>
      ))}
      <circle cx="60" cy="60" r="9" fill="currentColor" />
    </svg>
  );
}

export function Plan({ rooms, chosen, onChoose }: Props) {
  return (
    <div className="grid h-80 grid-cols-6 grid-rows-3 gap-1 border-6 border-muted bg-muted sm:h-112">
      {rooms.map((room) => (
        <button
          type="button"
          key={room.name}
          data-testid="room"
          aria-pressed={room === chosen}
          onClick={() => onChoose(room)}
          style={{ gridArea: `${room.row} / ${room.column} / span ${room.height} / span ${room.width}` }}
          className="relative flex flex-col items-center justify-center bg-surface p-2 font-display font-bold text-sm hover:underline aria-pressed:bg-accent aria-pressed:text-on-accent sm:text-lg"
        >
          {room.width * room.height > 6 && <Orbits />}
          {room.name}
          <span className="absolute -bottom-1 left-6 h-1 w-9 bg-surface" />
        </button>
      ))}
    </div>
  );
}

import { useState } from "react";
import { Onward } from "./Onward";
import { Plan } from "./Plan";
import { RoomList } from "./RoomList";
import { FLOORS, type Room, roomsOn } from "./rooms";

export default function App() {
  const [floor, setFloor] = useState(FLOORS[0]);
  const rooms = roomsOn(floor);
  const [chosen, setChosen] = useState(rooms[0]);
  const [visit, setVisit] = useState<Room[]>([]);

  function goTo(name: string) {
    setFloor(name);
    setChosen(roomsOn(name)[0]);
  }

  function toggle(room: Room) {
    setVisit(visit.includes(room) ? visit.filter((one) => one !== room) : [...visit, room]);
  }

  return (
    <div className="mx-auto max-w-6xl px-5 py-9">
      <header className="flex flex-wrap items-end justify-between gap-4">
        <div>
          <p className="font-bold text-accent">Orrery House</p>
          <h1 className="mt-1 font-display font-bold text-4xl">Find your way round</h1>
        </div>
        <div className="flex gap-2">
          {FLOORS.map((name) => (
            <button
              type="button"
              key={name}
              data-testid="floor"
              aria-pressed={name === floor}
              onClick={() => goTo(name)}
              className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink aria-pressed:bg-accent aria-pressed:text-on-accent"
            >
              {name}
            </button>
          ))}
        </div>
      </header>
      <main className="mt-8 grid items-start gap-8 lg:grid-cols-[20rem_1fr]">
        <section className="lg:order-last">
          <Plan rooms={rooms} chosen={chosen} onChoose={setChosen} />
          <div className="mt-6 flex items-center justify-between gap-3 flex-wrap rounded-2xl border border-line bg-surface p-6">
            <div>
              <h2 className="font-display font-bold text-2xl">{chosen.name}</h2>
              <p data-testid="about" className="mt-1 text-muted">
                {chosen.about}
              </p>
            </div>
            <Onward rooms={rooms} chosen={chosen} onChoose={setChosen} />
          </div>
        </section>
        <RoomList rooms={rooms} visit={visit} onToggle={toggle} />
      </main>
    </div>
  );
}

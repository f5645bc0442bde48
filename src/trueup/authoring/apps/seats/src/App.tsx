import { useState } from "react";
import { BestPair } from "./BestPair";
import data from "./data.json";
import { SeatMap } from "./SeatMap";
import { Ticket } from "./Ticket";

export default function App() {
  const [show, setShow] = useState(data.shows[0]);
  const [chosen, setChosen] = useState<string[]>([]);

  function changeShow(next: typeof show) {
    setShow(next);
    setChosen([]);
  }

  function toggle(seat: string) {
    setChosen(chosen.includes(seat) ? chosen.filter((one) => one !== seat) : [...chosen, seat]);
  }

  return (
    <div className="mx-auto max-w-6xl px-5 py-9">
      <header className="text-center">
        <p className="font-bold tracking-widest text-accent">Lantern Playhouse</p>
        <h1 className="mt-2 font-display font-bold text-5xl leading-tight">The Winter Ferryman</h1>
        <p className="mt-2 text-muted">A ghost story in two acts, at half past seven</p>
      </header>
      <main className="mt-9">
        <div className="grid items-center gap-10 lg:grid-cols-[13rem_1fr_13rem]">
          <section className="grid gap-2 rounded-2xl border border-line bg-surface p-5">
            <h2 className="mb-1 text-xs font-bold tracking-widest text-muted uppercase">Evening</h2>
            {data.shows.map((one) => (
              <button
                type="button"
                key={one.name}
                data-testid="show"
                aria-pressed={one === show}
                onClick={() => changeShow(one)}
                className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink aria-pressed:bg-soft aria-pressed:font-bold aria-pressed:text-accent aria-pressed:ring"
              >
                {one.name}
              </button>
            ))}
            <BestPair sold={show.sold} onChoose={setChosen} />
          </section>
          <SeatMap sold={show.sold} chosen={chosen} onToggle={toggle} />
          <section className="rounded-2xl border border-line bg-surface p-5">
            <h2 className="mb-2 text-xs font-bold tracking-widest text-muted uppercase">Prices</h2>
            {data.rows.map((row) => (
              <div key={row.name} className="flex items-center justify-between gap-3 py-1">
                <p className="text-sm text-muted">Row {row.name}</p>
                <p className="font-bold">£{row.price}</p>
              </div>
            ))}
          </section>
        </div>
        <Ticket chosen={chosen} />
      </main>
    </div>
  );
}

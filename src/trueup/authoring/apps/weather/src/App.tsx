import { useState } from "react";
import { Driest } from "./Driest";
import data from "./data.json";
import { degrees, high, UNITS } from "./forecast";
import { Hours } from "./Hours";
import { Readings } from "./Readings";
import { Sky } from "./Sky";

export default function App() {
  const [place, setPlace] = useState(data.places[0]);
  const [at, setAt] = useState(0);
  const [unit, setUnit] = useState(UNITS[0]);
  const day = place.days[at];

  return (
    <div className="mx-auto max-w-6xl px-5 pb-10">
      <header className="flex flex-wrap items-center gap-2 py-7">
        <p className="w-full font-display font-bold text-3xl text-accent sm:w-auto sm:grow">Vane</p>
        <select
          data-testid="place"
          aria-label="Place"
          value={place.name}
          onChange={(event) => setPlace(data.places[event.target.selectedIndex])}
          className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink pr-9"
        >
          {data.places.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        {UNITS.map((name) => (
          <button
            type="button"
            key={name}
            data-testid="unit"
            aria-pressed={name === unit}
            onClick={() => setUnit(name)}
            className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink aria-pressed:bg-accent aria-pressed:text-on-accent"
          >
            {name}
          </button>
        ))}
      </header>
      <main>
        <div className="grid gap-4 md:grid-cols-[3fr_2fr_2fr]">
          <section className="flex flex-col justify-between gap-6 rounded-2xl bg-accent p-8 text-on-accent md:row-span-2">
            <div>
              <h1 className="font-display font-bold text-3xl">{place.name}</h1>
              <p className="mt-1">{day.name}</p>
            </div>
            <div className="flex items-center justify-between gap-3">
              <p data-testid="high" className="font-display font-bold text-8xl">
                {degrees(high(day), unit)}
              </p>
              <div className="w-36">
                <Sky sky={day.sky} />
              </div>
            </div>
            <p data-testid="sky" className="text-xl">
              {day.sky}
            </p>
          </section>
          <Hours day={day} unit={unit} />
          <Readings day={day} unit={unit} />
        </div>
        <div className="mt-8 flex items-center justify-between gap-3">
          <h2 className="font-display font-bold text-xl">The days ahead</h2>
          <Driest days={place.days} onChoose={setAt} />
        </div>
        <div className="mt-4 grid gap-4 lg:grid-cols-5">
          {place.days.map((one, index) => (
            <button
              type="button"
              key={one.name}
              data-testid="day"
              aria-pressed={index === at}
              onClick={() => setAt(index)}
              className="flex items-center justify-between gap-3 rounded-2xl border border-line bg-surface p-5 text-left hover:border-ink aria-pressed:bg-accent aria-pressed:text-on-accent"
            >
              <span className="grid gap-1">
                <span className="text-sm">{one.name}</span>
                <span className="font-display font-bold text-3xl">{degrees(high(one), unit)}</span>
              </span>
              <span className="w-14">
                <Sky sky={one.sky} />
              </span>
            </button>
          ))}
        </div>
      </main>
    </div>
  );
}

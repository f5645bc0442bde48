import { Advice } from "./Advice";
import type { Day } from "./forecast";

const KM_IN_A_MILE = 1.609;

export function Readings({ day, unit }: { day: Day; unit: string }) {
  const wind = unit === "Celsius" ? `${day.wind} km/h` : `${Math.round(day.wind / KM_IN_A_MILE)} mph`;

  return (
    <>
      <section className="rounded-2xl border border-line bg-surface p-6">
        <h2 className="text-xs font-bold tracking-widest text-muted uppercase">Wind</h2>
        <p data-testid="wind" className="my-1 font-display font-bold text-3xl">
          {wind}
        </p>
        <p className="text-sm text-muted">At its strongest</p>
      </section>
      <section className="rounded-2xl border border-line bg-surface p-6">
        <h2 className="text-xs font-bold tracking-widest text-muted uppercase">Chance of rain</h2>
        <p className="my-1 font-display font-bold text-3xl">{day.rain}%</p>
        <Advice rain={day.rain} />
      </section>
    </>
  );
}

import data from "./data.json";
import { type Day, degrees, high } from "./forecast";

export function Hours({ day, unit }: { day: Day; unit: string }) {
  return (
    <section className="rounded-2xl border border-line bg-surface p-6 md:col-span-2">
      <h2 className="font-display font-bold text-xl">Through the day</h2>
      <ol className="mt-3 grid grid-cols-6 items-end gap-2 text-center sm:gap-4">
        {data.times.map((time, index) => (
          <li key={time} data-testid="hour">
            <p className="font-bold">{degrees(day.hours[index], unit)}</p>
            <div
              className={`my-1 rounded-lg ${day.hours[index] === high(day) ? "bg-accent" : "bg-soft"}`}
              style={{ height: 8 + (100 * day.hours[index]) / high(day) }}
            />
            <p className="text-xs text-muted">{time}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

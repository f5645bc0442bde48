import data from "./data.json";
import { type Entry, money, spent } from "./ledger";

export function Envelopes({ entries }: { entries: Entry[] }) {
  return (
    <section className="border-t-2 border-ink">
      <h2 className="py-4 text-xl font-semibold tracking-tight">Envelopes</h2>
      <ul>
        {data.envelopes.map(({ name, limit }) => {
          const used = spent(entries.filter((entry) => entry.envelope === name));
          const isOver = used > limit;
          return (
            <li key={name} data-testid="meter" className="border-t border-line py-4">
              <div className="flex items-baseline justify-between">
                <h3 className="font-medium">{name}</h3>
                <p
                  className={`text-sm tabular-nums ${isOver ? "font-semibold text-danger" : "text-muted"}`}
                >{`${money(Math.abs(limit - used))} ${isOver ? "over" : "left"}`}</p>
              </div>
              <div className="mt-3 h-8 bg-line/60">
                <div
                  className={`h-full ${isOver ? "bg-danger" : "bg-accent"}`}
                  style={{ width: `${Math.min(100, (100 * used) / limit)}%` }}
                />
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

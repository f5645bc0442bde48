import { useState } from "react";
import data from "./data.json";
import { Entries } from "./Entries";
import { EntryForm } from "./EntryForm";
import { Envelopes } from "./Envelopes";
import { BUDGET, type Entry, money, type Spending, spent } from "./ledger";

const OPENING_MONTH = "March";

export default function App() {
  const [entries, setEntries] = useState(data.entries);
  const [month, setMonth] = useState(OPENING_MONTH);
  const current = entries.filter((entry) => entry.month === month);

  function add(spending: Spending) {
    const id = Math.max(0, ...entries.map((entry) => entry.id)) + 1;
    setEntries([...entries, { ...spending, id, month }]);
  }

  function remove(entry: Entry) {
    setEntries(entries.filter((other) => other.id !== entry.id));
  }

  return (
    <div className="mx-auto max-w-6xl px-5 pb-16">
      <header className="flex items-center justify-between py-6">
        <p className="flex items-center gap-2 text-xl font-bold tracking-tight">
          <svg aria-hidden="true" viewBox="0 0 14 28" className="h-7 w-3.5 fill-accent">
            <path d="M6 0h2v10l6 6-7 12-7-12 6-6z" />
          </svg>
          Plumb
        </p>
        <nav aria-label="Month" className="flex text-sm font-medium">
          {data.months.map((name) => (
            <button
              key={name}
              type="button"
              data-testid="month"
              aria-pressed={name === month}
              onClick={() => setMonth(name)}
              className="px-2.5 py-2 text-muted hover:underline aria-pressed:bg-ink aria-pressed:text-page sm:px-4"
            >
              {name}
            </button>
          ))}
        </nav>
      </header>
      <main className="grid gap-x-12 gap-y-12 border-t-8 border-ink pt-6 md:grid-cols-3">
        <div className="md:col-span-2">
          <h1 className="font-display text-xl font-semibold tracking-tight">
            Left to spend
            <span
              data-testid="left"
              className="mt-3 block text-6xl leading-none tracking-tighter text-accent sm:text-8xl lg:text-[9rem]"
            >
              {money(BUDGET - spent(current))}
            </span>
          </h1>
        </div>
        <dl className="grid grid-cols-2 content-end gap-y-2 tabular-nums md:pb-4">
          <dt className="text-muted">Budget</dt>
          <dd className="text-right font-medium">{money(BUDGET)}</dd>
          <dt className="text-muted">Spent in {month}</dt>
          <dd className="text-right font-medium">{money(spent(current))}</dd>
        </dl>
        <Entries entries={current} onRemove={remove} onRepeat={add}>
          <EntryForm onAdd={add} />
        </Entries>
        <Envelopes entries={current} />
      </main>
    </div>
  );
}

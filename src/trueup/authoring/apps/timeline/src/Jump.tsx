import { type FormEvent, useState } from "react";
import type { Moment } from "./events";

export function Jump({ line, onChoose }: { line: Moment[]; onChoose: (event: Moment) => void }) {
  const [year, setYear] = useState("");
  const distance = (event: Moment) => Math.abs(event.year - Number(year));

  function go(submit: FormEvent) {
    submit.preventDefault();
    onChoose(line.toSorted((a, b) => distance(a) - distance(b))[0]);
  }

  return (
    <form onSubmit={go} className="flex gap-2 text-sm sm:ml-auto">
      <input
        type="number"
        required
        data-testid="year"
        aria-label="Year"
        placeholder="Year"
        value={year}
        onChange={(event) => setYear(event.target.value)}
        className="w-28 rounded-lg border border-line bg-surface px-3 py-2 hover:border-accent"
      />
      <button
        type="submit"
        data-testid="go"
        className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink"
      >
        Go there
      </button>
    </form>
  );
}

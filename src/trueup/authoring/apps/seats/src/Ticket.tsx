import { useState } from "react";
import { priceOf } from "./hall";

const CONCESSION = 5;

export function Ticket({ chosen }: { chosen: string[] }) {
  const [isConcession, setIsConcession] = useState(false);
  const total = chosen.reduce((sum, seat) => sum + priceOf(seat) - (isConcession ? CONCESSION : 0), 0);

  return (
    <section className="mt-9 grid rounded-2xl border border-line bg-surface md:grid-cols-[1fr_15rem]">
      <div className="flex items-center justify-between gap-3 flex-wrap p-6">
        <div>
          <h2 className="font-display font-bold text-2xl">Your seats</h2>
          <div className="mt-2 flex min-h-8 gap-2">
            {chosen.toSorted().map((seat) => (
              <p key={seat} data-testid="ticket" className="rounded-lg bg-accent px-3 py-1 font-bold text-on-accent">
                {seat}
              </p>
            ))}
            {chosen.length === 0 && <p className="text-muted">Pick up to four from the plan.</p>}
          </div>
        </div>
        <label className="flex items-center gap-2 text-sm">
          <input
            type="checkbox"
            data-testid="concession"
            checked={isConcession}
            onChange={(event) => setIsConcession(event.target.checked)}
            className="size-5 accent-accent"
          />
          Students and over sixties
        </label>
      </div>
      <div className="border-t-2 border-dashed border-line p-6 md:border-t-0 md:border-l-2">
        <p className="text-xs font-bold tracking-widest text-muted uppercase">To pay</p>
        <p data-testid="total" className="font-display font-bold text-5xl leading-tight text-accent">
          £{total}
        </p>
      </div>
    </section>
  );
}

import { letter, type Result } from "./table";

export function Club({ name, results }: { name: string; results: Result[] }) {
  return (
    <aside className="rounded-2xl border border-line bg-surface p-6">
      <svg aria-hidden="true" viewBox="0 0 60 68" className="w-16">
        <path d="M2 2h56v34q0 20-28 30Q2 56 2 36z" className="fill-accent" />
        <path d="M2 34l28-18 28 18v-10L30 6 2 24z" className="fill-soft" />
        <circle cx="30" cy="42" r="9" className="fill-soft" />
      </svg>
      <h2 className="mt-3 font-display font-bold text-2xl">{name}</h2>
      <div className="mt-4 mb-2 flex items-center justify-between gap-3 rounded-lg bg-soft px-4 py-3">
        <p className="text-xs font-bold tracking-widest text-muted uppercase">Form</p>
        <p data-testid="form" className="font-display font-bold text-xl">
          {results.map(letter).join(" ")}
        </p>
      </div>
      {results.map(({ against, venue, scored, conceded }) => (
        <div key={against} className="flex items-center justify-between gap-3 border-b border-line py-3">
          <p className="text-sm text-muted">
            {venue} to {against}
          </p>
          <p className="font-bold">
            {scored}–{conceded}
          </p>
        </div>
      ))}
    </aside>
  );
}

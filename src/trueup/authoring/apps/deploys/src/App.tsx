import { useState } from "react";
import { type Direction, findDeploys, PAGE_SIZE, STATUSES } from "./deploys";
import { DeployTable } from "./DeployTable";
import { ExportButton } from "./ExportButton";
import { Pager } from "./Pager";
import { Summary } from "./Summary";

export default function App() {
  const [query, setQuery] = useState("");
  const [status, setStatus] = useState("All");
  const [direction, setDirection] = useState<Direction>("none");
  const [page, setPage] = useState(0);
  const [picked, setPicked] = useState<string[]>([]);
  const found = findDeploys(query, status, direction);

  function search(text: string) {
    setQuery(text);
    setPage(0);
  }

  function filter(name: string) {
    setStatus(name);
    setPage(0);
  }

  function pick(id: string) {
    setPicked(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
  }

  return (
    <>
      <header className="border-b border-line">
        <div className="mx-auto flex max-w-6xl items-center gap-3 px-4 py-4 font-display text-sm">
          <svg aria-hidden="true" viewBox="0 0 24 24" className="size-6 fill-accent">
            <path d="M13 1v17H2zM15 7l7 11h-7zM3 20h18l-2 3H5z" />
          </svg>
          <span className="text-base font-bold">Halyard</span>
          <span className="text-muted">/ production</span>
        </div>
      </header>
      <main className="mx-auto max-w-6xl px-4 pt-8 pb-14 lg:grid lg:grid-cols-[14rem_1fr] lg:items-start lg:gap-x-4">
        <h1 className="font-display text-4xl font-semibold tracking-tight lg:col-span-2">Deploy log</h1>
        <p className="mt-2 text-muted lg:col-span-2">Every release to production, newest first.</p>
        <Summary />
        <section aria-label="Deploys" className="mt-4 rounded-lg border border-line bg-surface text-sm">
          <div className="flex flex-wrap items-center gap-3 p-4">
            <input
              type="search"
              data-testid="search"
              aria-label="Service"
              placeholder="Filter by service"
              value={query}
              onChange={(event) => search(event.target.value)}
              className="w-full rounded-md border border-line bg-page px-3 py-2 font-display hover:border-muted sm:w-64"
            />
            <div className="flex rounded-md border border-line bg-page p-0.5">
              {STATUSES.map((name) => (
                <button
                  key={name}
                  type="button"
                  data-testid="status"
                  aria-pressed={name === status}
                  onClick={() => filter(name)}
                  className="rounded px-3 py-1.5 text-muted hover:bg-line aria-pressed:bg-raised aria-pressed:text-accent aria-pressed:hover:bg-line"
                >
                  {name}
                </button>
              ))}
            </div>
            <p data-testid="picked" className="grow font-display text-muted sm:text-right">
              {picked.length} selected
            </p>
            <ExportButton deploys={found} />
          </div>
          <DeployTable
            rows={found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)}
            direction={direction}
            picked={picked}
            onPick={pick}
            onSort={() => setDirection(direction === "ascending" ? "descending" : "ascending")}
          />
          <Pager page={page} total={found.length} onTurn={setPage} />
        </section>
      </main>
    </>
  );
}

import { PAGE_SIZE } from "./deploys";

const button =
  "rounded-md border border-line px-3 py-2 enabled:hover:border-accent enabled:hover:text-accent disabled:opacity-40";

export function Pager({ page, total, onTurn }: { page: number; total: number; onTurn: (page: number) => void }) {
  const pages = Math.ceil(total / PAGE_SIZE);
  const first = Math.min(total, page * PAGE_SIZE + 1);
  const last = Math.min(total, (page + 1) * PAGE_SIZE);

  return (
    <nav aria-label="Pages" className="flex items-center gap-2 p-4">
      <p data-testid="range" className="grow font-display text-muted">{`${first} to ${last} of ${total}`}</p>
      <button
        type="button"
        data-testid="previous"
        disabled={page === 0}
        onClick={() => onTurn(page - 1)}
        className={button}
      >
        Previous
      </button>
      <button
        type="button"
        data-testid="next"
        disabled={page + 1 >= pages}
        onClick={() => onTurn(page + 1)}
        className={button}
      >
        Next
      </button>
    </nav>
  );
}

export function TopBar({ query, onSearch }: { query: string; onSearch: (query: string) => void }) {
  return (
    <header className="flex items-center justify-between gap-5 py-5">
      <p className="flex items-center gap-2 font-display text-xl font-semibold text-accent">
        <svg aria-hidden="true" viewBox="0 0 32 32" className="size-9">
          <path d="M3 4l8 10h6a6 6 0 0 1 11-3l4 1-4 2c0 8-5 12-11 12S6 21 3 4z" className="fill-accent" />
          <circle cx="24" cy="11.5" r="1.2" className="fill-page" />
          <path d="M11 18q5 5 10 0" className="fill-none stroke-page" strokeWidth="1.5" strokeLinecap="round" />
          <path d="M15 25v5m5-5v5" className="stroke-accent" strokeWidth="1.5" strokeLinecap="round" />
        </svg>
        Wrenpost
      </p>
      <input
        type="search"
        data-testid="search"
        aria-label="Search"
        placeholder="Search your letters"
        value={query}
        onChange={(event) => onSearch(event.target.value)}
        className="w-full max-w-xs min-w-0 rounded-xl border border-line bg-surface px-4 py-2.5 text-sm hover:border-accent"
      />
    </header>
  );
}

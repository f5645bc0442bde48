import type { Product } from "./catalogue";

export const matches = (product: Product, query: string) =>
  `${product.name} ${product.glaze}`.toLowerCase().includes(query.trim().toLowerCase());

export function Search({ query, onChange }: { query: string; onChange: (query: string) => void }) {
  return (
    <input
      type="search"
      data-testid="search"
      aria-label="Search"
      placeholder="Search by name or glaze"
      value={query}
      onChange={(event) => onChange(event.target.value)}
      className="w-full rounded-full border border-line bg-surface px-4 py-2 text-sm hover:border-accent sm:w-64"
    />
  );
}

export function NoResults() {
  return (
    <p data-testid="no-results" className="rounded-2xl bg-sand p-10 text-center text-muted">
      Nothing like that came out of this firing.
    </p>
  );
}

import { useState } from "react";
import { Basket } from "./Basket";
import { browse, CATEGORIES, type Line, ORDERS, type Product } from "./catalogue";
import { Hero } from "./Hero";
import { ProductCard } from "./ProductCard";
import { Search, matches, NoResults } from "./Search";

export default function App() {
  const [category, setCategory] = useState("All");
  const [inStockOnly, setInStockOnly] = useState(false);
  const [order, setOrder] = useState("Featured");
  const [query, setQuery] = useState("");
  const [lines, setLines] = useState<Line[]>([]);
  const shown = browse(category, inStockOnly, order).filter((product) => matches(product, query));

  function add(product: Product) {
    setLines((current) =>
      current.some((line) => line.product === product)
        ? current.map((line) => (line.product === product ? { ...line, quantity: line.quantity + 1 } : line))
        : [...current, { product, quantity: 1 }],
    );
  }

  function setQuantity(product: Product, quantity: number) {
    const changed = lines.map((line) => (line.product === product ? { ...line, quantity } : line));
    setLines(changed.filter((line) => line.quantity > 0));
  }

  return (
    <div className="mx-auto max-w-6xl px-5 pb-16">
      <Hero />
      <main className="mt-10 grid items-start gap-10 lg:grid-cols-[1fr_19rem]">
        <section>
          <div className="flex flex-wrap items-center justify-between gap-4">
            <h2 className="font-display text-3xl">The winter firing</h2>
            <Search query={query} onChange={setQuery} />
          </div>
          <div className="mt-5 flex flex-wrap items-center gap-2 text-sm">
            {CATEGORIES.map((name) => (
              <button
                key={name}
                type="button"
                data-testid="category"
                aria-pressed={name === category}
                onClick={() => setCategory(name)}
                className="rounded-full border border-line px-4 py-2 hover:border-accent aria-pressed:bg-ink aria-pressed:text-page aria-pressed:hover:bg-accent"
              >
                {name}
              </button>
            ))}
            <label className="flex items-center gap-2 py-2 pr-3 sm:ml-auto">
              <input
                type="checkbox"
                data-testid="in-stock"
                checked={inStockOnly}
                onChange={(event) => setInStockOnly(event.target.checked)}
                className="size-4 accent-accent"
              />
              In stock only
            </label>
            <select
              data-testid="sort"
              aria-label="Order"
              value={order}
              onChange={(event) => setOrder(event.target.value)}
              className="rounded-full border border-line bg-surface py-2 pr-9 pl-4 hover:border-accent"
            >
              {ORDERS.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </div>
          <ul className="mt-6 grid grid-cols-2 gap-4 sm:grid-cols-3 sm:gap-5">
            {shown.map((product) => (
              <ProductCard key={product.name} product={product} onAdd={() => add(product)} />
            ))}
          </ul>
          {shown.length === 0 && <NoResults />}
        </section>
        <Basket lines={lines} onQuantity={setQuantity} />
      </main>
    </div>
  );
}

import { money, type Product } from "./catalogue";
import { Pot } from "./Pot";

export function ProductCard({ product, onAdd }: { product: Product; onAdd: () => void }) {
  return (
    <li data-testid="product" className="flex flex-col overflow-hidden rounded-2xl border border-line bg-surface">
      <svg aria-hidden="true" viewBox="-30 -4 180 132" className="w-full bg-sand">
        <ellipse cx="62" cy="110" rx="40" ry="4" className="fill-ink/10" />
        <Pot shape={product.shape} color={product.color} />
      </svg>
      <div className="flex grow flex-col p-4">
        <h3 className="font-display font-medium sm:text-lg">{product.name}</h3>
        <p className="text-sm text-muted">{product.glaze}</p>
        <div className="mt-auto flex flex-wrap items-center justify-between gap-2 pt-3">
          <p data-testid="price" className="font-bold">
            {money(product.price)}
          </p>
          <button
            type="button"
            data-testid="add"
            disabled={product.stock === 0}
            onClick={onAdd}
            className="rounded-full border border-accent px-3.5 py-1.5 text-sm font-bold text-accent enabled:hover:bg-accent enabled:hover:text-on-accent disabled:border-transparent disabled:px-0 disabled:font-normal disabled:text-muted"
          >
            {product.stock === 0 ? "Sold out" : "Add"}
            <span className="sr-only"> {product.name}</span>
          </button>
        </div>
      </div>
    </li>
  );
}

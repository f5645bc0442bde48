import { type Line, money, type Product } from "./catalogue";
import { GiftNote } from "./GiftNote";

const FREE_DELIVERY_FROM = 100;
const DELIVERY = 6;
const stepper = "size-8 rounded-full border border-line hover:border-accent hover:text-accent";

type Props = { lines: Line[]; onQuantity: (product: Product, quantity: number) => void };

export function Basket({ lines, onQuantity }: Props) {
  const subtotal = lines.reduce((sum, line) => sum + line.product.price * line.quantity, 0);
  const delivery = subtotal >= FREE_DELIVERY_FROM ? 0 : DELIVERY;

  return (
    <section className="rounded-2xl border border-line bg-surface p-6 lg:sticky lg:top-6">
      <h2 className="font-display text-2xl">Your basket</h2>
      {lines.length === 0 ? (
        <p className="mt-2 text-muted">Nothing here yet.</p>
      ) : (
        <>
          <ul className="mt-2">
            {lines.map(({ product, quantity }) => (
              <li
                key={product.name}
                data-testid="basket-line"
                className="flex items-center gap-2 border-b border-line py-3"
              >
                <span className="grow">{product.name}</span>
                <button
                  type="button"
                  data-testid="fewer"
                  aria-label={`One fewer ${product.name}`}
                  onClick={() => onQuantity(product, quantity - 1)}
                  className={stepper}
                >
                  −
                </button>
                <span data-testid="quantity" className="w-5 text-center font-bold">
                  {quantity}
                </span>
                <button
                  type="button"
                  data-testid="more"
                  aria-label={`One more ${product.name}`}
                  onClick={() => onQuantity(product, quantity + 1)}
                  className={stepper}
                >
                  +
                </button>
              </li>
            ))}
          </ul>
          <dl className="mt-4 grid grid-cols-[1fr_auto] gap-y-2">
            <dt className="text-muted">Subtotal</dt>
            <dd data-testid="subtotal" className="text-right">
              {money(subtotal)}
            </dd>
            <dt className="text-muted">Delivery</dt>
            <dd data-testid="delivery" className="text-right">
              {delivery ? money(delivery) : "Free"}
            </dd>
            <dt className="font-display text-xl">Total</dt>
            <dd className="text-right font-display text-xl">{money(subtotal + delivery)}</dd>
          </dl>
          <GiftNote />
        </>
      )}
      <p className="mt-5 rounded-xl bg-sand p-4 text-sm text-muted">
        Every piece is safe in the dishwasher, and travels wrapped in paper and straw.
      </p>
    </section>
  );
}

import { Budget } from "./Budget";
import { Comparison } from "./Comparison";
import { money, type Order, price } from "./prices";

export function Quote({ order, onYearly }: { order: Order; onYearly: (isYearly: boolean) => void }) {
  const { desks, extras, savings, total } = price(order);

  return (
    <section className="rounded-3xl bg-ink p-7 text-on-accent shadow-xl">
      <h2 className="font-display text-lg font-bold">Your quote</h2>
      <div className="mt-4 grid grid-cols-2 rounded-xl bg-surface/10 p-1 text-sm font-bold">
        {[false, true].map((isYearly) => (
          <button
            key={String(isYearly)}
            type="button"
            data-testid="billing"
            aria-pressed={isYearly === order.isYearly}
            onClick={() => onYearly(isYearly)}
            className="rounded-lg py-2.5 hover:underline aria-pressed:bg-surface aria-pressed:text-ink"
          >
            {isYearly ? "Yearly, 15% off" : "Monthly"}
          </button>
        ))}
      </div>
      <p className="mt-7 text-aqua">
        <output data-testid="total" className="mb-2 block font-display text-6xl font-extrabold tracking-tight text-sun">
          {money(total)}
        </output>
        a month, for {order.people === 1 ? "one person" : `${order.people} people`}
      </p>
      <dl className="mt-6 grid grid-cols-[1fr_auto] gap-y-2 border-t border-surface/20 pt-5">
        <dt className="text-aqua">{order.plan.name}</dt>
        <dd className="text-right font-bold">{money(desks)}</dd>
        <dt className="text-aqua">Add-ons</dt>
        <dd className="text-right font-bold">{money(extras)}</dd>
        <dt className="text-aqua">You save</dt>
        <dd className="text-right font-bold">{money(savings)}</dd>
      </dl>
      <Budget total={total} />
      <Comparison order={order} />
    </section>
  );
}

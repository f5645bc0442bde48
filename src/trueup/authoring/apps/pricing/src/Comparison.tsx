import { useState } from "react";
import data from "./data.json";
import { money, type Order, price } from "./prices";

export function Comparison({ order }: { order: Order }) {
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      <button
        type="button"
        data-testid="compare"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
        className="mt-6 w-full rounded-xl bg-sun py-3 font-display text-sm font-bold text-ink hover:bg-surface"
      >
        Compare all three
      </button>
      {isOpen && (
        <table className="mt-3 w-full">
          <tbody>
            {data.plans.map((plan) => (
              <tr key={plan.name} data-testid="comparison" className="border-b border-surface/20">
                <th scope="row" className="py-2 text-left font-normal text-aqua">
                  {plan.name}
                </th>
                <td className="text-right font-bold">{money(price({ ...order, plan }).total)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

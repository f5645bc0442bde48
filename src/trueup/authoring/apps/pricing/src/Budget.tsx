import { useState } from "react";
import { money } from "./prices";

export function Budget({ total }: { total: number }) {
  const [budget, setBudget] = useState("");
  const spare = Number(budget) - total;

  return (
    <div className="mt-5 border-t border-surface/20 pt-5">
      <label className="flex items-center justify-between gap-3 text-aqua">
        Monthly budget
        <input
          data-testid="budget"
          inputMode="numeric"
          placeholder="In dollars"
          value={budget}
          onChange={(event) => setBudget(event.target.value.replace(/\D/g, ""))}
          className="w-28 rounded-xl bg-surface px-3 py-2 text-right text-ink hover:bg-aqua"
        />
      </label>
      {budget && (
        <p
          role="status"
          data-testid="verdict"
          className="mt-2 text-right font-bold text-sun"
        >{`${money(Math.abs(spare))} ${spare < 0 ? "over" : "under"} budget`}</p>
      )}
    </div>
  );
}

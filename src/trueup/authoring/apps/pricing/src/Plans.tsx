import data from "./data.json";
import { money, type Plan } from "./prices";

const DRAWINGS = [
  { outline: "M20 44h80M32 44v24m56-24v24M42 44l-4-20h30l4 20", highlight: "M80 33h10v11H80z" },
  { outline: "M12 44h96M20 44v24m56-24v24h24V44M76 56h24M50 36v8m44 0V22l-10-8", highlight: "M30 12h40v24H30z" },
  { outline: "M14 68V22L60 5l46 17v46zM28 32h28v20H28zm14 0v20", highlight: "M70 32h22v36H70z" },
];

export function Plans({ chosen, onChoose }: { chosen: Plan; onChoose: (plan: Plan) => void }) {
  return (
    <div className="grid gap-3 sm:grid-cols-3">
      {data.plans.map((plan, index) => (
        <button
          key={plan.name}
          type="button"
          data-testid="plan"
          aria-pressed={plan === chosen}
          onClick={() => onChoose(plan)}
          className="flex items-center gap-4 rounded-2xl border-2 border-line bg-surface p-4 text-left hover:border-ink hover:shadow-lg aria-pressed:border-accent aria-pressed:bg-aqua aria-pressed:hover:border-ink sm:flex-col sm:items-start sm:p-5"
        >
          <svg
            aria-hidden="true"
            viewBox="10 0 100 72"
            className="w-20 shrink-0 stroke-accent sm:w-24"
            strokeWidth="3"
            strokeLinecap="round"
            strokeLinejoin="round"
          >
            <path d={DRAWINGS[index].highlight} className="fill-sun" />
            <path d={DRAWINGS[index].outline} fill="none" />
          </svg>
          <span className="grid gap-1">
            <span className="font-display font-bold">{plan.name}</span>
            <span className="text-sm text-muted">{plan.about}</span>
            <span className="text-sm text-muted">
              <b className="font-display text-2xl text-ink">{money(plan.price)}</b> a person
            </span>
          </span>
        </button>
      ))}
    </div>
  );
}

import data from "./data.json";
import { type AddOn, money } from "./prices";

export function AddOns({ chosen, onChange }: { chosen: AddOn[]; onChange: (addOns: AddOn[]) => void }) {
  function toggle(addOn: AddOn) {
    onChange(chosen.includes(addOn) ? chosen.filter((other) => other !== addOn) : [...chosen, addOn]);
  }

  return (
    <div className="grid gap-3 sm:grid-cols-3">
      {data.addOns.map((addOn) => (
        <label
          key={addOn.name}
          data-testid="add-on"
          className="flex items-center gap-3 rounded-2xl border-2 border-line bg-surface p-4 hover:shadow-lg has-checked:border-accent has-checked:bg-aqua"
        >
          <input
            type="checkbox"
            checked={chosen.includes(addOn)}
            onChange={() => toggle(addOn)}
            className="size-4 accent-accent"
          />
          <span className="grow font-bold">{addOn.name}</span>
          <span className="text-sm text-muted">+{money(addOn.price)}</span>
        </label>
      ))}
    </div>
  );
}

import { useState } from "react";
import { formatAmount } from "./amounts";
import recipe from "./data.json";

const stepper =
  "size-8 rounded-full border border-ink enabled:hover:bg-ink enabled:hover:text-page disabled:opacity-30";

export function Ingredients() {
  const [servings, setServings] = useState(recipe.servings);
  const [weights, setWeights] = useState("Grams");
  const [isVegan, setIsVegan] = useState(false);
  const [gathered, setGathered] = useState(new Set<string>());

  function toggle(name: string) {
    const next = new Set(gathered);
    if (!next.delete(name)) next.add(name);
    setGathered(next);
  }

  return (
    <section className="border-t border-ink pt-4">
      <div className="flex items-baseline justify-between">
        <h2 className="font-display text-3xl">Ingredients</h2>
        <p
          data-testid="gathered"
          className="text-sm text-muted italic"
        >{`${gathered.size} of ${recipe.ingredients.length} gathered`}</p>
      </div>
      <div className="mt-5 flex flex-wrap items-center gap-2 bg-surface p-3">
        <span className="mr-1 text-sm">Serves</span>
        <button
          type="button"
          data-testid="fewer"
          aria-label="Fewer servings"
          disabled={servings === 1}
          onClick={() => setServings(servings - 1)}
          className={stepper}
        >
          −
        </button>
        <output data-testid="servings" className="w-5 text-center text-lg font-bold">
          {servings}
        </output>
        <button
          type="button"
          data-testid="more"
          aria-label="More servings"
          disabled={servings === 12}
          onClick={() => setServings(servings + 1)}
          className={stepper}
        >
          +
        </button>
        <div className="ml-auto flex text-sm">
          {["Grams", "Ounces"].map((name) => (
            <button
              key={name}
              type="button"
              data-testid="unit"
              aria-pressed={name === weights}
              onClick={() => setWeights(name)}
              className="border-b-2 border-transparent px-2 py-1.5 text-muted hover:bg-page aria-pressed:border-accent aria-pressed:text-ink"
            >
              {name}
            </button>
          ))}
        </div>
      </div>
      <ul className="mt-2">
        {recipe.ingredients.map((ingredient) => (
          <li key={ingredient.name} data-testid="ingredient" className="border-b border-line">
            <label className="flex items-center gap-3 py-3.5 hover:text-accent has-checked:text-muted has-checked:line-through">
              <input
                type="checkbox"
                data-testid="have"
                checked={gathered.has(ingredient.name)}
                onChange={() => toggle(ingredient.name)}
                className="size-4 accent-accent"
              />
              <span className="grow">{(isVegan && ingredient.vegan) || ingredient.name}</span>
              <span data-testid="amount" className="font-semibold">
                {formatAmount(ingredient, servings, weights)}
              </span>
            </label>
          </li>
        ))}
      </ul>
      <label className="mt-4 flex items-center gap-3 text-accent italic">
        <input
          type="checkbox"
          data-testid="vegan"
          checked={isVegan}
          onChange={(event) => setIsVegan(event.target.checked)}
          className="size-4 accent-accent"
        />
        Make it vegan
      </label>
    </section>
  );
}

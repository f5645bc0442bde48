import recipe from "./data.json";

export type Ingredient = (typeof recipe.ingredients)[number];

const GRAMS_PER_OUNCE = 28.35;

const round = (value: number) => Math.round(value * 10) / 10;

export function formatAmount({ amount, unit }: Ingredient, servings: number, weights: string) {
  const scaled = (amount * servings) / recipe.servings;
  if (unit === "g" && weights === "Ounces") return `${round(scaled / GRAMS_PER_OUNCE)} oz`;
  return `${round(scaled)} ${unit}`.trim();
}

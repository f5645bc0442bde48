const SIZES = { kg: 1000, l: 1000, tbsp: 3 };
const METRIC = { g: ["g", "kg"], kg: ["g", "kg"], ml: ["ml", "l"], l: ["ml", "l"] };
// Scaling leaves 2.9999999 for 3, which must not decide a rounding.
const SLACK = 1e-9;

/** An amount in grams, millilitres, teaspoons or pieces. */
export const sizeOf = ({ amount, unit }) => amount * (SIZES[unit] ?? 1);
const rounded = (size, step) => Math.max(1, Math.round(size / step + SLACK)) * step;
const mixed = (size) => [Math.floor(size), ["", "¼", "½", "¾"][(size % 1) * 4]].filter(Boolean).join(" ");

export function printed(size, unit, { name, plural, whole }) {
  if (Number.isNaN(size)) return `${name}, to taste`;
  if (METRIC[unit]) {
    const [small, large] = METRIC[unit];
    const amount = rounded(size, size < 20 ? 1 : 5);
    return amount < 1000 ? `${amount} ${small} ${name}` : `${rounded(size, 50) / 1000} ${large} ${name}`;
  }
  if (unit) {
    const spoons = rounded(size, 0.25);
    return spoons < 3 ? `${mixed(spoons)} tsp ${name}` : `${mixed(rounded(size / 3, 0.5))} tbsp ${name}`;
  }
  const count = whole ? Math.ceil(size - SLACK) : rounded(size, 0.5);
  return `${mixed(count)} ${count > 1 ? (plural ?? name) : name}`;
}

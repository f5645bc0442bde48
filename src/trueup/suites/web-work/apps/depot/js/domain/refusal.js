/** A command that the rules do not allow. Its message is for the user. */
export class Refusal extends Error {}

/** The number in a text of digits, or NaN. */
export function parseWhole(text) {
  return /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
}

export function requireWhole(value, least) {
  if (!Number.isInteger(value) || value < least) {
    throw new Refusal(`Enter a whole number of ${least} or more`);
  }
}

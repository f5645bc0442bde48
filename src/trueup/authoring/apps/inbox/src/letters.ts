import data from "./data.json";

export const LETTERS = data.map((letter) => ({ ...letter, starred: false, replies: [] as string[] }));

export type Letter = (typeof LETTERS)[number];

export function matches(letter: Letter, query: string) {
  return `${letter.from} ${letter.subject}`.toLowerCase().includes(query.trim().toLowerCase());
}

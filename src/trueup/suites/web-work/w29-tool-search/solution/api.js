export const PAGE_SIZE = 5;

const TOOLS = [
  ["Bow saw", "garden", 500],
  ["Carpet cleaner", "cleaning", 2500],
  ["Chisel set", "wood", 750],
  ["Hacksaw", "metal", 300],
  ["Hand saw", "wood", 400],
  ["Hedge trimmer", "garden", 2000],
  ["Pressure washer", "cleaning", 3000],
  ["Rivet gun", "metal", 600],
  ["Sécateurs", "garden", 250],
].map(([name, kind, deposit]) => ({ name, kind, deposit }));

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * One page of the tools that have all the words, and are of any of the kinds (or of any kind, if none is given).
 * Deposits are in pence. It rejects if the catalogue cannot be reached.
 *
 * @param {{q: string, kinds: string[], sort: "name" | "deposit", page: number}} search
 * @returns {Promise<{total: number, tools: {name: string, kind: string, deposit: number}[]}>}
 */
export async function search({ q, kinds, sort, page }) {
  await new Promise((resolve) => setTimeout(resolve, 150));
  const words = fold(q).split(" ");
  const found = TOOLS.filter((tool) => words.every((word) => fold(tool.name).includes(word)))
    .filter((tool) => !kinds.length || kinds.includes(tool.kind))
    .sort((a, b) => (sort === "deposit" ? a.deposit - b.deposit : 0));
  return { total: found.length, tools: found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE) };
}

const PARTS = ["meters", "readings", "corrections", "tariffs"];

async function fetchPart(name) {
  const response = await fetch(`api/${name}.json`, { cache: "no-store" });
  if (!response.ok) {
    throw new Error(`The office answered ${response.status} for ${name}`);
  }
  return response.json();
}

/** Fetches all the office's data. If a part fails the whole does, so that old and new are never mixed. */
export async function fetchBook() {
  const parts = await Promise.all(PARTS.map(fetchPart));
  return Object.fromEntries(PARTS.map((name, index) => [name, parts[index]]));
}

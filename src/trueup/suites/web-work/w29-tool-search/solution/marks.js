const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** A name as texts and <mark> elements. */
export function marked(name, words) {
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  const owners = letters.flatMap((letter, index) => Array(fold(letter).length).fill(index));
  const folded = letters.map(fold).join("");
  const hits = new Set();
  for (const word of fold(words).split(" ").filter(Boolean)) {
    for (let at = folded.indexOf(word); at >= 0; at = folded.indexOf(word, at + 1)) {
      for (const index of owners.slice(at, at + word.length)) hits.add(index);
    }
  }
  const runs = [];
  letters.forEach((letter, index) => {
    if (!index || hits.has(index) !== hits.has(index - 1)) {
      runs.push(hits.has(index) ? document.createElement("mark") : new Text());
    }
    runs.at(-1).textContent += letter;
  });
  return runs;
}

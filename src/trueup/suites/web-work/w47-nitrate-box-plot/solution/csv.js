const FIELD = /(?:"((?:[^"]|"")*)"|([^,\r\n]*))(,|\r?\n|$)/g;

/** Gives one object for each line, keyed by the headings. */
export function parseCsv(text) {
  const lines = [[]];
  for (const [, quoted, bare, end] of text.matchAll(FIELD)) {
    lines.at(-1).push((quoted?.replaceAll('""', '"') ?? bare).trim());
    if (end !== ",") lines.push([]);
  }
  const [headings, ...records] = lines.filter((line) => line.some(Boolean));
  return records.map((line) =>
    Object.fromEntries(headings.map((name, at) => [name, line[at] ?? ""])),
  );
}

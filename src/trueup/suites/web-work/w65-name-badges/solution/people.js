const CELL = /(?:"((?:[^"]|"")*)"|([^,\r\n]*))(,|\r?\n|$)/g;
const compare = new Intl.Collator("en", { sensitivity: "base" }).compare;
const sortName = ({ family, given }) => family.replace(/^((van|von|de|der) +)+/, "") || given;

function recordsOf(text) {
  const rows = [[]];
  for (const [, quoted, plain, end] of text.matchAll(CELL)) {
    rows.at(-1).push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end !== ",") rows.push([]);
  }
  const [names, ...records] = rows.filter((row) => row.some(Boolean));
  return records.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index] ?? ""])));
}

export function peopleOf(text) {
  const people = [...Map.groupBy(recordsOf(text), (row) => row.email.toLowerCase())].map(([email, rows]) => {
    const last = (column) => rows.findLast((row) => row[column])?.[column] ?? "";
    const workshops = rows.flatMap((row) => row.workshops.split(";")).map((name) => name.trim());
    const role = ["Crew", "Speaker"].find((name) => rows.some((row) => !compare(row.role, name))) ?? "Guest";
    return {
      email,
      role,
      given: last("given"),
      family: last("family"),
      status: last("status"),
      workshops: [...new Set(workshops)].filter(Boolean).sort(compare),
    };
  });
  return people
    .filter(({ status }) => status !== "cancelled")
    .sort((a, b) => compare(sortName(a), sortName(b)) || compare(a.given, b.given));
}

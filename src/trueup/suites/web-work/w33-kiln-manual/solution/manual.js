const file = await (await fetch("manual.json")).json();
const redirects = new Map(Object.entries(file.redirects));

function withIds(blocks) {
  const taken = new Set();
  return blocks.map((block) => {
    const heading = block.h2 ?? block.h3;
    if (heading === undefined) return block;
    const plain = heading.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
    const stem = plain.match(/[a-z0-9]+/g)?.join("-") ?? "section";
    let id = stem;
    for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
    taken.add(id);
    return { heading, id, tag: "h2" in block ? "h2" : "h3" };
  });
}

export const { name } = file;
export const pages = file.pages.filter((page) => !page.draft).map((page) => ({ ...page, blocks: withIds(page.blocks) }));
export const addressOf = ({ page, section }) => `#/${page.slug}${section ? `/${section}` : ""}`;

/** The page and section at which a target ends up, or null. */
export function resolve(target) {
  let [slug, section] = target.split("/");
  const visited = new Set();
  while (!visited.has(`${slug}/${section}`)) {
    visited.add(`${slug}/${section}`);
    const exact = redirects.get(`${slug}/${section}`);
    if (exact) [slug, section] = exact.split("/");
    else if (redirects.has(slug)) [slug, section = section] = redirects.get(slug).split("/");
    else {
      const page = pages.find((one) => one.slug === slug);
      return page ? { page, section: page.blocks.some((block) => block.id === section) ? section : undefined } : null;
    }
  }
  return null;
}

const ESSENCE = {
  name: (text) => text.trim().replace(/\s+/g, " "),
  email: (text) => text.toLowerCase(),
  phone: (text) => text.replace(/\D/g, ""),
};
const FIELDS = Object.keys(ESSENCE);
const NOBODY = { name: "", email: "", phone: "", tags: [] };

const same = (field, a, b) => ESSENCE[field](a[field]) === ESSENCE[field](b[field]);
const sorted = (tags) => [...new Set(tags)].sort((a, b) => a.localeCompare(b));
const tidy = (member) => ({ ...member, tags: sorted(member.tags) });
const isEdited = (copy, base) =>
  FIELDS.some((field) => !same(field, copy, base)) || String(sorted(copy.tags)) !== String(sorted(base.tags));

/** The members and the conflicts, given the side chosen for each conflict's subject. */
export function merge(lists, choices) {
  const conflicts = [];

  function mergeValue(field, base, mine, theirs) {
    if (same(field, mine, base)) return same(field, theirs, base) ? base[field] : theirs[field];
    if (same(field, theirs, base) || same(field, mine, theirs)) return mine[field];
    const conflict = { subject: `${mine.id} ${field}`, mine: mine[field], theirs: theirs[field] };
    conflicts.push(conflict);
    return conflict[choices[conflict.subject]] ?? "?";
  }

  function mergeMember(id) {
    const [base, mine, theirs] = [lists.base, lists.mine, lists.theirs].map((list) =>
      list.find((one) => one.id === id),
    );
    if (mine && theirs) {
      const start = base ?? NOBODY;
      const values = FIELDS.map((field) => [field, mergeValue(field, start, mine, theirs)]);
      const stays = (tag) => !start.tags.includes(tag) || (mine.tags.includes(tag) && theirs.tags.includes(tag));
      return tidy({ id, ...Object.fromEntries(values), tags: [...mine.tags, ...theirs.tags].filter(stays) });
    }
    const left = mine ?? theirs;
    if (!base) return tidy(left);
    if (!isEdited(left, base)) return [];
    const subject = `${id} deleted`;
    conflicts.push({ subject, mine: mine?.name ?? "deleted", theirs: theirs?.name ?? "deleted" });
    return choices[subject] === (mine ? "theirs" : "mine") ? [] : tidy(left);
  }

  const ids = [...new Set([...lists.mine, ...lists.theirs].map((one) => one.id))];
  const members = ids.sort((a, b) => a.slice(1) - b.slice(1)).flatMap(mergeMember);
  return { members, conflicts };
}

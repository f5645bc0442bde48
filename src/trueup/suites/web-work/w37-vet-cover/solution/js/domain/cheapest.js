/**
 * One option from each list, at the least total `cost`. Each list is sorted by cost, and ends in an option that always fits.
 * `fits(option, chosen)` says whether an option that fitted all but the last of `chosen` fits that one too.
 * `stateOf(chosen)` names whatever else about `chosen` can matter to later choices.
 */
export function cheapest(lists, { fits, stateOf }) {
  const numbers = new Map(lists.flat().map((option, number) => [option, number]));
  const reached = new Map();
  let best = { cost: Infinity };

  function search(open, chosen, cost) {
    if (open.reduce((least, [first]) => least + first.cost, cost) >= best.cost) return;
    if (!open.length) {
      best = { cost, chosen };
      return;
    }
    // Visits that are alike can fill the same places in any order, and each order leaves the same to do.
    const state = stateOf(chosen) + String.fromCharCode(...open.flat().map((option) => numbers.get(option)));
    if (reached.get(state) <= cost) return;
    reached.set(state, cost);
    const [options, ...others] = open;
    for (const option of options) {
      const next = [...chosen, option];
      search(
        others.map((list) => list.filter((other) => fits(other, next))),
        next,
        cost + option.cost,
      );
    }
  }

  search(lists, [], 0);
  return best.chosen;
}

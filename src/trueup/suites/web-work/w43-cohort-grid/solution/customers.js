const GRACE_DAYS = 5;
const DAY = 86_400_000;
const auckland = new Intl.DateTimeFormat("en-CA", { timeZone: "Pacific/Auckland" });

// A day is its midnight in UTC, and a month is a count of months since the year 0.
const dayOf = (line) => new Date(auckland.format(new Date(line.at)));
const monthOf = (day) => day.getUTCFullYear() * 12 + day.getUTCMonth();

function dayIn(month, date) {
  const [year, index] = [Math.floor(month / 12), month % 12];
  return Math.min(Date.UTC(year, index, date), Date.UTC(year, index + 1, 0));
}

const renewal = (run) => dayIn(monthOf(run.first) + run.months, run.first.getUTCDate());

export function isRetained(runs, month) {
  const last = dayIn(month, 31);
  return runs.some((run) => run.first <= last && last < renewal(run));
}

/** Gives the customer of an account, once all merges are made. */
function owners(lines) {
  const parents = new Map();
  const ownerOf = (account) => (parents.has(account) ? ownerOf(parents.get(account)) : account);
  for (const line of lines.filter(({ event }) => event === "merge")) {
    const [one, other] = [ownerOf(line.account), ownerOf(line.detail)];
    if (one === other) continue;
    // A staff account stays on top, and so marks the whole customer.
    if (one.startsWith("staff-")) parents.set(other, one);
    else parents.set(one, other);
  }
  return ownerOf;
}

function runsOf(payments) {
  const runs = [];
  for (const payment of payments) {
    const run = runs.at(-1);
    if (run && dayOf(payment) <= renewal(run) + GRACE_DAYS * DAY)
      run.months += Number(payment.detail);
    else runs.push({ first: dayOf(payment), months: Number(payment.detail) });
  }
  return runs;
}

/** The runs of each customer, by cohort, and the month in which the books were cut. */
export function readCohorts(written) {
  const standing = [...new Map(written.map((line) => [line.id, line])).values()];
  const cut = standing.find(({ event }) => event === "cut");
  const lines = standing
    .filter(({ at }) => Date.parse(at) <= Date.parse(cut.at))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const ownerOf = owners(lines);
  const refunded = new Set(
    lines.filter(({ event }) => event === "refund").map(({ detail }) => detail),
  );
  const payments = lines.filter(({ id, event }) => event === "paid" && !refunded.has(id));
  const customers = [...Map.groupBy(payments, ({ account }) => ownerOf(account))]
    .filter(([owner]) => !owner.startsWith("staff-"))
    .map(([, own]) => runsOf(own));
  return {
    cohorts: Map.groupBy(customers, (runs) => monthOf(runs[0].first)),
    cutMonth: monthOf(dayOf(cut)),
  };
}

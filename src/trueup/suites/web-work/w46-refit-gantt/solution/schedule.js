const DAY = 86_400_000;

export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY;

export const addDays = (date, days) =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

export function isWorked(plan, date) {
  const isWeekday = new Date(date).getUTCDay() % 6 !== 0;
  return (isWeekday || plan.extra.includes(date)) && !plan.closed.includes(date);
}

/** Numbers the working days from the plan's start. */
function calendar(plan) {
  const dates = [];
  let next = plan.start;
  function dateOf(index) {
    for (; dates.length <= index; next = addDays(next, 1))
      if (isWorked(plan, next)) dates.push(next);
    return dates[index];
  }
  function firstFrom(date) {
    let index = 0;
    while (dateOf(index) < date) index += 1;
    return index;
  }
  return { dateOf, firstFrom };
}

export function circularJobs({ jobs }) {
  return jobs.filter((job) => {
    const awaited = new Set(job.after.map((link) => link.job));
    for (const id of awaited)
      for (const link of jobs.find((one) => one.id === id).after) awaited.add(link.job);
    return awaited.has(job.id);
  });
}

export function schedule(plan) {
  const { dateOf, firstFrom } = calendar(plan);
  const byId = new Map(plan.jobs.map((job) => [job.id, job]));

  function place(held, heldUntil) {
    const firsts = new Map();
    const lastOf = (job) => firstOf(job) + job.days - 1;
    function limit(job, { job: id, kind, lag = 0 }) {
      const other = byId.get(id);
      if (kind === "start-start") return firstOf(other) + lag;
      if (kind === "finish-start") return lastOf(other) + 1 + lag;
      if (kind === "finish-finish") return lastOf(other) + lag - job.days + 1;
      return firstFrom(addDays(dateOf(lastOf(other)), lag + 1));
    }
    function firstOf(job) {
      if (!firsts.has(job)) {
        const own = job === held ? heldUntil : firstFrom(job.notBefore ?? plan.start);
        firsts.set(job, Math.max(own, ...job.after.map((link) => limit(job, link))));
      }
      return firsts.get(job);
    }
    return { firstOf, lastOf, launch: Math.max(...plan.jobs.map(lastOf)) };
  }

  const { firstOf, lastOf, launch } = place();
  const jobs = plan.jobs.map((job) => {
    // Curing runs on calendar days, so slack is found by trying each delay.
    let slack = 0;
    while (place(job, firstOf(job) + slack + 1).launch <= launch) slack += 1;
    return { ...job, first: dateOf(firstOf(job)), last: dateOf(lastOf(job)), slack };
  });
  return { jobs, launch: dateOf(launch) };
}

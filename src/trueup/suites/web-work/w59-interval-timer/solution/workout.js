const writtenOut = (steps) =>
  steps.flatMap((step) =>
    step.steps ? Array.from({ length: step.repeat }, () => writtenOut(step.steps)).flat() : step,
  );

export function intervalsOf(workout) {
  const intervals = [];
  for (const step of writtenOut(workout.steps).filter(({ seconds }) => seconds > 0)) {
    const last = intervals.at(-1);
    if (!step.rest || (last && !last.rest)) intervals.push(step);
    else if (last && step.seconds > last.seconds) intervals[intervals.length - 1] = step;
  }
  return intervals.at(-1)?.rest ? intervals.slice(0, -1) : intervals;
}

import type { Habit } from "./streaks";

export function Ring({ habits }: { habits: Habit[] }) {
  const done = habits.filter((habit) => habit.days.at(-1)).length;
  const share = Math.round((100 * done) / Math.max(1, habits.length));

  return (
    <div className="flex items-center gap-5 rounded-2xl border border-line bg-surface px-7 py-5">
      <svg aria-hidden="true" viewBox="0 0 40 40" fill="none" strokeWidth="6" className="size-20 -rotate-90">
        <circle cx="20" cy="20" r="16" className="stroke-soft" />
        <circle cx="20" cy="20" r="16" pathLength="100" strokeDasharray={`${share} 100`} className="stroke-accent" />
      </svg>
      <div>
        <p data-testid="today" className="font-display font-bold text-4xl">
          {share}%
        </p>
        <p className="text-sm text-muted">Done today</p>
      </div>
    </div>
  );
}

import data from "./data.json";
import { type Habit, streak } from "./streaks";

type Props = { habit: Habit; onTick: (day: number) => void; onDrop: () => void };

export function HabitRow({ habit, onTick, onDrop }: Props) {
  return (
    <li data-testid="habit" className="grid gap-x-4 border-t border-line py-2 lg:grid-cols-[12rem_1fr_8rem]">
      <div className="py-2.5">
        <h2 className="font-display font-bold text-lg">{habit.name}</h2>
        <p data-testid="kept" className="text-sm text-muted">
          {habit.days.filter(Boolean).length} of {habit.days.length}
        </p>
      </div>
      <div className="grid grid-cols-7 content-center gap-2 lg:grid-cols-14">
        {data.days.map((name, day) => (
          <input
            key={name}
            type="checkbox"
            data-testid="tick"
            aria-label={`${habit.name}, ${name}`}
            checked={habit.days[day]}
            onChange={() => onTick(day)}
            className="aspect-square w-full cursor-pointer appearance-none rounded-lg border border-line bg-soft checked:bg-accent hover:border-ink"
          />
        ))}
      </div>
      <div className="flex items-center justify-between gap-3 py-2 lg:pl-4">
        <div className="flex items-baseline gap-2">
          <p data-testid="streak" className="font-display font-bold text-2xl text-accent">
            {streak(habit)}
          </p>
          <p className="text-sm text-muted lg:hidden">in a row</p>
        </div>
        <button
          type="button"
          data-testid="drop"
          aria-label={`Drop ${habit.name}`}
          onClick={onDrop}
          className="size-8 rounded-lg text-muted hover:bg-soft"
        >
          ×
        </button>
      </div>
    </li>
  );
}

import { useState } from "react";
import data from "./data.json";
import { HabitRow } from "./HabitRow";
import { NewHabit } from "./NewHabit";
import { Ring } from "./Ring";
import { type Habit, habitOf } from "./streaks";

export default function App() {
  const [habits, setHabits] = useState(data.habits.map(({ name, ticked }) => habitOf(name, ticked)));
  const drop = (habit: Habit) => setHabits(habits.filter((one) => one !== habit));

  function tick(habit: Habit, day: number) {
    const days = habit.days.map((kept, at) => (at === day ? !kept : kept));
    setHabits(habits.map((one) => (one === habit ? { ...one, days } : one)));
  }

  return (
    <div className="mx-auto max-w-6xl px-5 py-8">
      <header className="flex flex-wrap items-center justify-between gap-6">
        <div>
          <p className="font-display font-bold text-lg text-accent">Sprig</p>
          <h1 className="font-display font-bold text-5xl leading-tight">Little and often</h1>
          <p className="text-muted">Fill a square for each day that you keep it up.</p>
        </div>
        <Ring habits={habits} />
      </header>
      <main className="mt-6 rounded-2xl border border-line bg-surface p-6">
        <div className="hidden grid-cols-[12rem_1fr_8rem] items-end gap-4 pb-3 text-xs text-muted lg:grid">
          <p>Habit</p>
          <div className="grid grid-cols-14 gap-2 text-center">
            {data.days.map((name) => (
              <p key={name} className="mx-auto w-min last:font-bold last:text-accent">
                {name}
              </p>
            ))}
          </div>
          <p className="pl-4">Streak</p>
        </div>
        <ul>
          {habits.map((habit) => (
            <HabitRow key={habit.name} habit={habit} onTick={(day) => tick(habit, day)} onDrop={() => drop(habit)} />
          ))}
        </ul>
        <NewHabit habits={habits} onChange={setHabits} />
      </main>
    </div>
  );
}

import { type FormEvent, useState } from "react";
import { type Habit, habitOf } from "./streaks";

export function NewHabit({ habits, onChange }: { habits: Habit[]; onChange: (habits: Habit[]) => void }) {
  const [draft, setDraft] = useState("");

  function add(event: FormEvent) {
    event.preventDefault();
    const name = draft.trim();
    const isKnown = habits.some((habit) => habit.name.toLowerCase() === name.toLowerCase());
    if (name && !isKnown) onChange([...habits, habitOf(name, [])]);
    setDraft("");
  }

  return (
    <form onSubmit={add} className="flex gap-3 border-t border-line pt-5">
      <input
        data-testid="name"
        aria-label="New habit"
        placeholder="Something small"
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
        className="w-full max-w-xs rounded-lg border border-line bg-surface px-3 py-2 hover:border-accent"
      />
      <button
        type="submit"
        data-testid="add"
        className="shrink-0 rounded-lg bg-accent px-4 py-2 font-bold text-on-accent hover:bg-ink hover:text-page"
      >
        Add a habit
      </button>
    </form>
  );
}

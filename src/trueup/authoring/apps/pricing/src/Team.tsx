import { headcount } from "./prices";

const stepper = "size-11 rounded-xl bg-aqua text-xl font-bold text-accent hover:bg-accent hover:text-on-accent";

export function Team({ people, onChange }: { people: string; onChange: (people: string) => void }) {
  const step = (wanted: number) => onChange(String(headcount(wanted)));

  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-3 rounded-2xl border-2 border-line bg-surface p-4">
      <button
        type="button"
        data-testid="fewer"
        aria-label="One person fewer"
        onClick={() => step(Number(people) - 1)}
        className={stepper}
      >
        −
      </button>
      <input
        data-testid="people"
        aria-label="People"
        inputMode="numeric"
        value={people}
        onChange={(event) => onChange(event.target.value.replace(/\D/g, ""))}
        onBlur={() => step(Number(people))}
        className="h-11 w-16 rounded-xl border-2 border-line text-center font-display text-xl font-bold hover:border-accent"
      />
      <button
        type="button"
        data-testid="more"
        aria-label="One person more"
        onClick={() => step(Number(people) + 1)}
        className={stepper}
      >
        +
      </button>
      <p className="text-sm text-muted sm:ml-auto">Save 10% from 10 people, and 20% from 20.</p>
    </div>
  );
}

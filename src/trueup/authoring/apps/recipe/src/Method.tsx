import { useState } from "react";
import recipe from "./data.json";

const button = "border border-ink px-3 py-1.5 text-sm enabled:hover:bg-ink enabled:hover:text-page disabled:opacity-30";

export function Method() {
  const [current, setCurrent] = useState(0);
  const isLast = current === recipe.steps.length - 1;

  return (
    <section className="border-t border-ink pt-4">
      <div className="flex items-baseline gap-2">
        <h2 className="grow font-display text-3xl">Method</h2>
        <p
          data-testid="progress"
          className="mr-2 text-sm text-muted italic"
        >{`Step ${current + 1} of ${recipe.steps.length}`}</p>
        <button
          type="button"
          data-testid="previous-step"
          disabled={current === 0}
          onClick={() => setCurrent(current - 1)}
          className={button}
        >
          Back
        </button>
        <button
          type="button"
          data-testid="next-step"
          disabled={isLast}
          onClick={() => setCurrent(current + 1)}
          className={button}
        >
          Next
        </button>
      </div>
      <ol className="mt-5">
        {recipe.steps.map((text, index) => (
          <li
            key={text}
            data-testid="step"
            aria-current={index === current ? "step" : undefined}
            className="flex gap-5 border-b border-line p-4 leading-relaxed text-muted aria-[current]:bg-surface aria-[current]:text-ink"
          >
            <span className="w-6 shrink-0 font-display text-4xl text-accent italic lining-nums">{index + 1}</span>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

import { useState } from "react";
import questions from "./data.json";
import { QuestionCard } from "./QuestionCard";
import { tally } from "./scoring";
import { Sky } from "./Sky";

const badge = "flex items-center gap-2 rounded-full bg-surface px-3 py-1.5 text-sm text-muted sm:px-4";
const figure = "font-display text-lg font-black text-accent";

export default function App() {
  const [index, setIndex] = useState(0);
  const [choices, setChoices] = useState<number[]>([]);
  const { score, streak } = tally(choices);
  const isOver = index >= questions.length;

  function restart() {
    setIndex(0);
    setChoices([]);
  }

  return (
    <div className="mx-auto flex min-h-screen max-w-6xl flex-col px-5 pb-10">
      <header className="flex flex-wrap items-center gap-2 py-6">
        <p className="grow font-display text-lg font-black text-accent sm:text-2xl">Comet Cadets</p>
        <p className={badge}>
          Score{" "}
          <span data-testid="score" className={figure}>
            {score}
          </span>
        </p>
        <p className={badge}>
          Streak{" "}
          <span data-testid="streak" className={figure}>
            {streak}
          </span>
        </p>
      </header>
      <main className="grid grow content-center items-center gap-x-14 gap-y-4 lg:grid-cols-[5fr_6fr]">
        <div>
          <h1 className="font-display text-5xl leading-none font-black lg:text-7xl">The great space quiz</h1>
          <p className="mt-4 text-muted lg:text-lg">Four questions between you and the stars.</p>
          <Sky />
        </div>
        <div>
          <section className="rounded-4xl border border-line bg-surface p-6 shadow-2xl sm:p-9">
            {isOver ? (
              <div className="py-12 text-center font-display">
                <h2 className="text-2xl font-extrabold">Mission complete!</h2>
                <p
                  data-testid="result"
                  className="mt-3 text-5xl font-black text-accent"
                >{`${score} out of ${questions.length}`}</p>
              </div>
            ) : (
              <QuestionCard
                key={index}
                index={index}
                choice={choices.at(index)}
                onChoose={(choice) => setChoices([...choices.slice(0, index), choice])}
                onNext={() => setIndex(index + 1)}
              />
            )}
          </section>
          <button
            type="button"
            data-testid="restart"
            onClick={restart}
            className="mx-auto mt-5 block rounded-full px-5 py-2 text-sm font-medium text-muted underline underline-offset-4 hover:bg-surface"
          >
            Start again
          </button>
        </div>
      </main>
    </div>
  );
}

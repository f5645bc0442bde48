import questions from "./data.json";
import { Hint } from "./Hint";
import { useNumberKeys } from "./useNumberKeys";

type Props = { index: number; choice?: number; onChoose: (choice: number) => void; onNext: () => void };

export function QuestionCard({ index, choice, onChoose, onNext }: Props) {
  const question = questions[index];
  const isAnswered = choice !== undefined;
  useNumberKeys(isAnswered ? 0 : question.options.length, onChoose);

  function tone(option: number) {
    if (isAnswered && option === question.answer) return "border-mint bg-mint text-on-accent";
    if (isAnswered && option === choice) return "border-coral bg-coral text-on-accent";
    return "border-line bg-raised enabled:hover:border-accent enabled:hover:bg-line";
  }

  return (
    <>
      <div className="flex items-center gap-2">
        <p
          data-testid="progress"
          className="grow text-sm font-medium text-muted"
        >{`Question ${index + 1} of ${questions.length}`}</p>
        {questions.map(({ text }, place) => (
          <span key={text} className={`h-2.5 w-6 rounded-full sm:w-10 ${place <= index ? "bg-accent" : "bg-line"}`} />
        ))}
      </div>
      <h2 data-testid="question" className="mt-6 font-display text-3xl font-extrabold sm:text-4xl">
        {question.text}
      </h2>
      <div className="mt-7 grid gap-4 sm:grid-cols-2">
        {question.options.map((text, option) => (
          <button
            key={text}
            type="button"
            data-testid="option"
            disabled={isAnswered}
            onClick={() => onChoose(option)}
            className={`flex items-center gap-4 rounded-2xl border-2 border-b-6 p-3 text-left font-display text-xl font-extrabold sm:p-5 ${tone(option)}`}
          >
            <span
              aria-hidden="true"
              className="grid size-9 shrink-0 place-items-center rounded-full bg-page text-base text-accent"
            >
              {option + 1}
            </span>
            {text}
          </button>
        ))}
      </div>
      {!isAnswered && <Hint text={question.hint} />}
      {isAnswered && (
        <div className="mt-6 flex items-center gap-5">
          <p role="status" data-testid="feedback" className="grow text-sm text-muted">
            <b className="block font-display text-xl font-black text-ink">
              {choice === question.answer ? "Spot on!" : "Not quite."}
            </b>{" "}
            {question.fact}
          </p>
          <button
            type="button"
            data-testid="next"
            onClick={onNext}
            className="rounded-full bg-accent px-7 py-3 font-display text-lg font-black text-on-accent hover:bg-ink"
          >
            Next
          </button>
        </div>
      )}
    </>
  );
}

import questions from "./data.json";

export type Question = (typeof questions)[number];

export function tally(choices: number[]) {
  const marks = choices.map((choice, index) => choice === questions[index].answer);
  return {
    score: marks.filter(Boolean).length,
    streak: marks.reduce((run, isRight) => (isRight ? run + 1 : 0), 0),
  };
}

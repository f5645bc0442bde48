format: 1
title: Comet Cadets space quiz
industry: children's education
page_type: quiz
tone: friendly and wide-eyed
brief: |
  Build a quiz for Comet Cadets, a space club for children of about eight. It should feel like a picture book at
  bedtime: an indigo night, a drawn planet and rocket, round friendly type, and big answers that are easy to hit.

  The questions are in src/data.json, where "answer" is the index of the right option. One is on show at a time, as
  `question`, with a button `option` for each option, in order. `progress` reads like "Question 1 of 4", and `score`,
  the bare number of right answers, is always on show.
given: [src/data.json]
copy: [Comet Cadets, The great space quiz, Four questions between you and the stars., "Which planet is the biggest?", Score]
design:
  - A deep night ground with a few warm, soft colours feels like a picture book, and nothing glares or clashes.
  - A drawn space scene supports the title without getting behind the question.
  - The question stands on its own card, in large round type, as the clear centre of the page.
  - The answers are big, equal, evenly spaced buttons.
  - Progress and score are easy to find, and quieter than the question.
journeys:
  answer:
    requirement: |
      Choosing an option shows `feedback`, which starts with "Spot on!" or "Not quite." and gives the question's fact. A
      button `next` then appears, and leads on.
    steps:
      - click: {testid: option, text: Jupiter}
      - expect: {testid: feedback, text: Spot on}
      - click: {testid: next}
      - expect: {testid: progress, text: Question 2 of 4}
      - click: {testid: option, text: A comet}
      - expect: {testid: feedback, text: Not quite}
  one-try:
    requirement: |
      A question takes one answer. After it, all its options are disabled and stay on show.
    steps:
      - click: {testid: option, text: Mars}
      - expect: {testid: option, count: 4, enabled: false}
      - expect: {testid: score, text: "0", exact: true}
  finish:
    requirement: |
      After the last question, `next` leads to the `result`, which reads like "3 out of 4".
    steps:
      - click: {testid: option, text: Jupiter}
      - click: {testid: next}
      - click: {testid: option, text: A star}
      - click: {testid: next}
      - click: {testid: option, text: Venus}
      - click: {testid: next}
      - click: {testid: option, text: Ice and rock}
      - click: {testid: next}
      - expect: {testid: result, text: 3 out of 4}
  streak:
    optional: true
    requirement: |
      A bare number `streak` counts the right answers in a row. A wrong answer takes it back to 0.
    steps:
      - click: {testid: option, text: Jupiter}
      - expect: {testid: streak, text: "1", exact: true}
      - click: {testid: next}
      - click: {testid: option, text: A comet}
      - expect: {testid: streak, text: "0", exact: true}
  restart:
    optional: true
    requirement: |
      At any time, the button `restart` goes back to the first question, unanswered, with a score of 0.
    steps:
      - click: {testid: option, text: Jupiter}
      - click: {testid: next}
      - click: {testid: restart}
      - expect: {testid: progress, text: Question 1 of 4}
      - expect: {testid: score, text: "0", exact: true}
  hint:
    optional: true
    requirement: |
      Until a question is answered, a button `ask` shows its hint from the data, as `hint`. Each question starts with
      its hint hidden.
    steps:
      - click: {testid: ask}
      - expect: {testid: hint, text: great red spot}
      - click: {testid: option, text: Jupiter}
      - click: {testid: next}
      - expect: {testid: hint, visible: false}
  keys:
    optional: true
    requirement: |
      The keys 1 to 4 choose the options, wherever the focus is, unless the question is answered already.
    steps:
      - press: "3"
      - expect: {testid: feedback, text: Spot on}
      - press: "1"
      - expect: {testid: score, text: "1", exact: true}
bugs:
  second-guess:
    kind: falsy zero
    report: >-
      My class has found a cheat. After some wrong answers, though not all, you can simply pick again and take the
      point.
    breaks: [one-try]
    edits:
      - file: src/QuestionCard.tsx
        find: 'const isAnswered = choice !== undefined;'
        replace: 'const isAnswered = Boolean(choice);'
  ends-early:
    kind: off-by-one limit
    report: My son is cross. He got everything right that he was asked, and the quiz still says that he missed one.
    breaks: [finish]
    edits:
      - {file: src/App.tsx, find: 'index >= questions.length;', replace: 'index >= questions.length - 1;'}
  endless-streak:
    kind: wrong accumulator
    report: I got one wrong, and it still says that I am on a run. That does not seem fair on my sister.
    breaks: [streak]
    edits:
      - {file: src/scoring.ts, find: 'run + 1 : 0)', replace: 'run + 1 : run)'}
  old-answers:
    kind: state not reset
    report: We share one tablet. When the next child has a go from the top, the last child's points are already there.
    breaks: [restart]
    edits:
      - {file: src/App.tsx, find: "    setChoices([]);\n"}
features:
  hint:
    report: The little ones get stuck and give up. A gentle clue, only when they ask for it, would keep them going.
    breaks: [hint]
    edits:
      - {file: src/Hint.tsx, delete: true}
      - {file: src/QuestionCard.tsx, find: "import { Hint } from \"./Hint\";\n"}
      - {file: src/QuestionCard.tsx, find: "      {!isAnswered && <Hint text={question.hint} />}\n"}
  keys:
    report: >-
      One of my pupils finds a mouse very hard to use, but is quick with the number keys. Could she answer with those?
    breaks: [keys]
    edits:
      - {file: src/useNumberKeys.ts, delete: true}
      - {file: src/QuestionCard.tsx, find: "import { useNumberKeys } from \"./useNumberKeys\";\n"}
      - {file: src/QuestionCard.tsx, find: "  useNumberKeys(isAnswered ? 0 : question.options.length, onChoose);\n"}

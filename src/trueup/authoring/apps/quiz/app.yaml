format: 1
title: Comet Cadets space quiz
industry: children's education
page_type: quiz
brief: |
  Build a quiz for Comet Cadets, a space club for young children. It has a drawn planet and rocket, and a question with
  big answers that are easy to hit.
given: [src/data.json]
copy: [Comet Cadets, The great space quiz, Four questions between you and the stars., "Which planet is the biggest?", Score]
design:
  - A drawn space scene supports the title without getting behind the question.
  - The question stands on its own card, in large type, as the clear centre of the page.
  - The answers are big, equal, evenly spaced buttons.
  - Progress and score are easy to find, and quieter than the question.
looks:
  bedtime:
    tone: friendly and wide-eyed
    brief: It should feel like a picture book at bedtime, with an indigo night, warm soft colours and round type.
    design: ["A deep night ground with a few warm, soft colours feels like a picture book, and nothing glares."]
  mission:
    tone: keen, like mission control
    brief: It should feel like mission control, with deep sea green, an ice blue accent, monospaced type and square keys.
    design: ["The page is dark green with one pale blue accent, monospaced headings and square buttons."]
    theme: {font-display: '"JetBrains Mono", monospace', font-body: '"Inter", sans-serif', color-page: "#0b1f22",
      color-surface: "#123034", color-ink: "#eaf7f5", color-muted: "#a9cbc8", color-line: "#2b585c",
      color-accent: "#8fdcf0", color-on-accent: "#0b1f22", color-raised: "#1a4146", radius-4xl: 0.375rem,
      radius-2xl: 0.125rem}
    classes: {rounded-full: rounded-xs, border-b-6: "", font-black: font-bold, text-7xl: text-6xl, text-5xl: text-4xl}
  observatory:
    tone: curious, like an old star atlas
    brief: It should feel like an old star atlas, with deep wine and brass, serif headings and fine outlines.
    design: ["The page is deep wine with a brass accent, serif headings and finely outlined buttons."]
    theme: {font-display: '"Playfair Display", serif', font-body: '"Lora", serif', color-page: "#26131c",
      color-surface: "#381e2a", color-ink: "#fbf1e4", color-muted: "#d8bcc0", color-line: "#633c4c",
      color-accent: "#e8c07a", color-on-accent: "#26131c", color-raised: "#492938", radius-4xl: 1rem, radius-2xl: 0.5rem}
    classes: {border-2: border, border-b-6: "", font-black: font-bold, font-extrabold: font-semibold}
journeys:
  answer:
    rules:
      - says: One question of src/data.json is on show at a time, as `question`, with a button `option` for each option.
        steps:
          - expect: {testid: question, texts: [Which planet is the biggest]}
          - expect: {testid: option, texts: [Mars, Earth, Jupiter, Neptune]}
      - says: Choosing the right one, whose index is the answer, shows `feedback` with "Spot on!" and the question's fact.
        steps:
          - expect: {testid: next, visible: false}
          - &jupiter {click: {testid: option, text: Jupiter}}
          - expect: {testid: feedback, text: Spot on!}
          - expect: {testid: feedback, text: a thousand Earths}
      - says: Only then a button `next` appears and leads on, and `progress` counts, as in "Question 1 of 4".
        steps:
          - &next {click: {testid: next}}
          - expect: {testid: progress, text: Question 2 of 4}
      - says: After a wrong choice the feedback says "Not quite." instead.
        steps:
          - &comet {click: {testid: option, text: A comet}}
          - expect: {testid: feedback, text: Not quite.}
      - says: The bare number of right answers is on show as `score`.
        steps:
          - expect: {testid: score, text: "1", exact: true}
  one-try:
    rules:
      - says: After one answer, all the question's options are disabled and stay on show.
        steps:
          - click: {testid: option, text: Mars}
          - expect: {testid: option, count: 4, enabled: false}
          - expect: {testid: score, text: "0", exact: true}
    cases:
      - - *jupiter
        - *next
        - click: {testid: option, text: A planet}
        - expect: {testid: option, count: 4, enabled: false}
  finish:
    rules:
      - says: After the last question, `next` leads to the `result`, as in "1 out of 4".
        steps:
          - *jupiter
          - *next
          - &star {click: {testid: option, text: A star}}
          - *next
          - &venus {click: {testid: option, text: Venus}}
          - *next
          - click: {testid: option, text: Ice and rock}
          - *next
          - expect: {testid: result, text: 3 out of 4}
    cases:
      - - &neptune {click: {testid: option, text: Neptune}}
        - *next
        - *star
        - *next
        - click: {testid: option, text: Mercury}
        - *next
        - click: {testid: option, text: Clouds}
        - *next
        - expect: {testid: result, text: 2 out of 4}
  streak:
    optional: true
    rules:
      - says: A bare number `streak` counts the right answers in a row, as soon as each is given.
        steps:
          - *jupiter
          - expect: {testid: streak, text: "1", exact: true}
      - says: A wrong answer takes it back to 0.
        steps:
          - *next
          - *comet
          - expect: {testid: streak, text: "0", exact: true}
    cases:
      - - *jupiter
        - *next
        - *star
        - expect: {testid: streak, text: "2", exact: true}
        - *next
        - *venus
        - expect: {testid: streak, text: "0", exact: true}
  restart:
    optional: true
    rules:
      - says: At any time, the button `restart` goes back to the first question, unanswered, with a score of 0.
        steps:
          - *jupiter
          - *next
          - click: {testid: restart}
          - expect: {testid: progress, text: Question 1 of 4}
          - expect: {testid: score, text: "0", exact: true}
    cases:
      - - *neptune
        - click: {testid: restart}
        - expect: {testid: option, count: 4, enabled: true}
  hint:
    optional: true
    rules:
      - says: A button `ask` shows the question's hint from the data, as `hint`.
        steps:
          - click: {testid: ask}
          - expect: {testid: hint, text: great red spot}
      - says: Each question starts with its hint hidden.
        steps:
          - *jupiter
          - *next
          - expect: {testid: hint, visible: false}
          - click: {testid: ask}
          - expect: {testid: hint, text: cousins at night}
  keys:
    optional: true
    rules:
      - says: The keys 1 to 4 choose the options, wherever the focus is.
        steps:
          - press: "3"
          - expect: {testid: feedback, text: Spot on}
          - *next
          - press: "4"
          - expect: {testid: feedback, text: Not quite}
      - says: They do nothing once the question is answered.
        steps:
          - press: "2"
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
    report: I got one wrong, and it still says that I am on a run. It is slow to count my right ones, too.
    breaks: [streak]
    edits:
      - {file: src/scoring.ts, find: 'run + 1 : 0)', replace: 'run + 1 : run)'}
      - file: src/App.tsx
        find: const { score, streak } = tally(choices);
        replace: "const { score } = tally(choices);\n  const { streak } = tally(choices.slice(0, index));"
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

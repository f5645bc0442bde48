format: 1
title: Sprig habit tracker
industry: wellbeing
page_type: habit grid
brief: |
  Build Sprig, a habit tracker. A heading and a progress ring stand above one wide grid, which has a row for each habit
  and a square for each day of a fortnight.
given: [src/data.json]
copy:
  - Sprig
  - Little and often
  - Done today
design:
  - The grid's squares line up under their days, and kept days are plain to see.
  - Each habit's name leads its row, and its figures are quieter.
looks:
  sprout:
    tone: gentle and encouraging
    brief: >-
      It should feel gentle and encouraging, with pale green grounds, a leaf green accent, round corners and rounded
      type.
    design:
      - The page has pale green grounds, a leaf green accent, round corners and rounded type.
  squared:
    tone: like a squared notebook
    brief: >-
      It should feel like a squared notebook, with ivory paper, a blue ink accent, square corners and monospaced
      headings.
    design:
      - The page has ivory paper, a blue ink accent, square corners and monospaced headings.
    theme:
      font-display: '"JetBrains Mono", monospace'
      font-body: '"Inter", sans-serif'
      color-page: "#faf8f0"
      color-surface: "#fffffb"
      color-ink: "#1b2030"
      color-muted: "#555b6b"
      color-line: "#d3d6dd"
      color-accent: "#27448c"
      color-on-accent: "#ffffff"
      color-soft: "#ebedf2"
      radius-lg: 0px
      radius-2xl: 0px
  ember:
    tone: warm and nocturnal
    brief: >-
      It should feel warm and nocturnal, with dark brown grounds, a coral accent, modest corners and serif headings.
    design:
      - The page has dark brown grounds, a coral accent, modest corners and serif headings.
    theme:
      font-display: '"Lora", serif'
      font-body: '"Lato", sans-serif'
      color-page: "#1d1615"
      color-surface: "#29201e"
      color-ink: "#f6ece7"
      color-muted: "#c2b0a8"
      color-line: "#483935"
      color-accent: "#f0a58e"
      color-on-accent: "#1d1615"
      color-soft: "#362a27"
      radius-lg: 5px
      radius-2xl: 10px
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
journeys:
  grid:
    rules:
      - says: >-
          Each habit in src/data.json is a row `habit` with its name and a checkbox `tick` for each day, ticked as the
          data says.
        steps:
          - expect: {testid: habit, texts: [Morning walk, Read a chapter, Practise piano, Water the beans, Lights out early]}
          - expect: {testid: tick, count: 70}
          - expect: {testid: tick, nth: 2, checked: false}
      - says: A row's ticks are counted in `kept`, as in "5 of 14".
        steps:
          - check: {testid: tick, nth: 2}
          - expect: {testid: kept, nth: 0, text: 13 of 14}
          - uncheck: {testid: tick, nth: 14}
          - expect: {testid: kept, nth: 1, text: 9 of 14}
    cases:
      - - uncheck: {testid: tick, nth: 28}
        - expect: {testid: kept, nth: 2, text: 6 of 14}
        - expect: {testid: kept, nth: 0, text: 12 of 14}
  streak:
    rules:
      - says: The last day is today, and a row's `streak` is the bare number of ticked days in a row that end today.
        steps:
          - expect: {testid: streak, nth: 0, text: "6"}
          - expect: {testid: streak, nth: 3, text: "1"}
      - says: If today is not ticked yet, the streak ends yesterday.
        steps:
          - expect: {testid: streak, texts: [{equals: "6"}, {equals: "3"}, {equals: "2"}, {equals: "1"}, {equals: "0"}]}
    cases:
      - - check: {testid: tick, nth: 24}
        - expect: {testid: streak, nth: 1, text: "6"}
  today:
    optional: true
    rules:
      - says: The share of habits that are ticked today is in `today`, as in "50%".
        steps:
          - expect: {testid: today, text: 60%}
          - check: {testid: tick, nth: 41}
          - expect: {testid: today, text: 80%}
    cases:
      - - check: {testid: tick, nth: 69}
        - expect: {testid: today, text: 80%}
        - check: {testid: tick, nth: 41}
        - expect: {testid: today, text: 100%}
  add:
    optional: true
    rules:
      - says: A field `name` and a button `add` put a habit with no ticks at the end, and empty the field.
        steps:
          - fill: {testid: name, value: Stretch}
          - click: {testid: add}
          - expect: {testid: habit, nth: 5, text: Stretch}
          - expect: {testid: kept, nth: 5, text: 0 of}
          - expect: {testid: name, value: ""}
          - fill: {testid: name, value: Call home}
          - click: {testid: add}
          - expect: {testid: habit, nth: 6, text: Call home}
      - says: A name that is blank or already there, in any case, adds nothing.
        steps:
          - click: {testid: add}
          - fill: {testid: name, value: MORNING WALK}
          - click: {testid: add}
          - expect: {testid: habit, count: 7}
  drop:
    optional: true
    rules:
      - says: A row's button `drop` removes the habit.
        steps:
          - click: {testid: drop, within: {testid: habit, text: Practise piano}}
          - click: {testid: drop, within: {testid: habit, text: Morning walk}}
          - expect: {testid: habit, texts: [Read a chapter, Water the beans, Lights out early]}
bugs:
  stuck-ticks:
    kind: two causes
    report: A tick that I made by mistake will not come off, and each habit's tally is out of one day too few.
    breaks: [grid]
    edits:
      - {file: src/App.tsx, find: 'at === day ? !kept : kept', replace: 'at === day || kept'}
      - {file: src/HabitRow.tsx, find: 'of {habit.days.length}', replace: 'of {habit.days.length - 1}'}
  generous-streak:
    kind: wrong end
    report: I missed a day last week, yet my streak counts right back to the first day that I ever missed.
    breaks: [streak]
    edits:
      - {file: src/streaks.ts, find: 'lastIndexOf(false)', replace: 'indexOf(false)'}
  yesterdays-ring:
    kind: off by one
    report: I tick off today's habits, and the ring at the top does not move.
    breaks: [today]
    edits:
      - {file: src/Ring.tsx, find: 'habit.days.at(-1)', replace: 'habit.days.at(-2)'}
features:
  add:
    report: I have taken up something new, and there is no row for it.
    breaks: [add]
    edits:
      - {file: src/NewHabit.tsx, delete: true}
      - {file: src/App.tsx, find: "import { NewHabit } from \"./NewHabit\";\n"}
      - {file: src/App.tsx, find: "        <NewHabit habits={habits} onChange={setHabits} />\n"}

format: 1
title: The Long Acre essay
industry: publishing
page_type: long article with contents and footnotes
brief: |
  Build an essay page for The Long Acre, a country magazine. The text runs in one readable column under a large title
  and a drawing, with the contents in the left margin and footnotes in the right.
given: [src/data.json]
copy:
  - The Long Acre
  - How to read a hedge
  - Contents
design:
  - The essay is one column of comfortable measure, led by a large title.
  - Contents and notes stand in the margins, and are quieter than the text.
looks:
  journal:
    tone: literary and unhurried
    brief: It should feel literary and unhurried, with cream paper, a moss accent, slight corners and serif type.
    design:
      - The page has cream paper, a moss accent, slight corners and serif type.
  weekly:
    tone: like a modern weekly
    brief: >-
      It should feel like a modern weekly, with white grounds, a crimson accent, square corners and heavy geometric
      headings.
    design:
      - The page has white grounds, a crimson accent, square corners and heavy geometric headings.
    theme:
      font-display: '"Montserrat", sans-serif'
      font-body: '"PT Serif", serif'
      color-page: "#ffffff"
      color-surface: "#f8f8f8"
      color-ink: "#161616"
      color-muted: "#565656"
      color-line: "#dadada"
      color-accent: "#a11d33"
      color-on-accent: "#ffffff"
      color-soft: "#f6ebeb"
      color-second: "#d9a9ab"
      radius-lg: 0px
      radius-2xl: 0px
  bedside:
    tone: made for reading at night
    brief: >-
      It should feel made for reading at night, with dark green grounds, a straw accent, round corners and soft type.
    design:
      - The page has dark green grounds, a straw accent, round corners and soft type.
    theme:
      font-display: '"Lora", serif'
      font-body: '"Nunito", sans-serif'
      color-page: "#151d19"
      color-surface: "#1d2822"
      color-ink: "#e9ede3"
      color-muted: "#adb9aa"
      color-line: "#36453c"
      color-accent: "#dcc88c"
      color-on-accent: "#151d19"
      color-soft: "#26342c"
      color-second: "#4f6b55"
      radius-lg: 9px
      radius-2xl: 18px
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
journeys:
  contents:
    rules:
      - says: Each section in src/data.json is a `section` with its heading and text, in the file's order.
        steps:
          - expect: {testid: section, texts: [Count the kinds, Look at the bank, Find the old cuts, Walk to the end]}
          - expect: {testid: section, nth: 1, text: ditch}
      - says: The contents have a link `entry` for each section, which scrolls to it and puts its heading in `reading`.
        steps:
          - click: {testid: entry, text: Walk to the end}
          - expect: {testid: section, nth: 3, in_view: true}
          - expect: {testid: reading, text: Walk to the end}
          - click: {testid: entry, text: Look at the bank}
          - expect: {testid: reading, text: Look at the bank}
  notes:
    rules:
      - says: Each section has a button `marker` that shows its footnote as a `note`, and none is shown at first.
        steps:
          - expect: {testid: note, count: 0}
          - click: {testid: marker, nth: 1}
          - expect: {testid: note, texts: [Two ditches]}
      - says: A note starts with its section's number, counted from one.
        steps:
          - expect: {testid: note, texts: [{matches: "^\\s*2"}]}
      - says: Several notes can be open at once, and pressing a marker again hides its own.
        steps:
          - click: {testid: marker, nth: 0}
          - expect: {testid: note, texts: [rough guide, Two ditches]}
          - click: {testid: marker, nth: 1}
          - expect: {testid: note, texts: [rough guide]}
    cases:
      - - click: {testid: marker, nth: 2}
        - click: {testid: marker, nth: 3}
        - expect: {testid: note, texts: [{matches: "^\\s*3"}, {matches: "^\\s*4"}]}
  size:
    optional: true
    rules:
      - says: >-
          Buttons `smaller` and `larger` change the font size of each section's `prose` by 2 px, from 18 px at first.
        steps:
          - click: {testid: larger}
          - expect: {testid: prose, nth: 0, style: {font-size: 20px}}
          - click: {testid: smaller, times: 2}
          - expect: {testid: prose, nth: 0, style: {font-size: 16px}}
      - says: They are disabled at 16 px and at 22 px.
        steps:
          - expect: {testid: smaller, enabled: false}
    cases:
      - - click: {testid: larger, times: 2}
        - expect: {testid: prose, nth: 2, style: {font-size: 22px}}
        - expect: {testid: larger, enabled: false}
        - click: {testid: smaller, times: 3}
        - expect: {testid: smaller, enabled: false}
  progress:
    optional: true
    rules:
      - says: Each section has a checkbox `done`, and `progress` gives the share that are ticked, as in "0% read".
        steps:
          - check: {testid: done, nth: 0}
          - expect: {testid: progress, text: 25% read}
          - check: {testid: done, nth: 1}
          - expect: {testid: progress, text: 50% read}
          - uncheck: {testid: done, nth: 0}
          - expect: {testid: progress, text: 25% read}
    cases:
      - - check: {testid: done, nth: 3}
        - check: {testid: done, nth: 2}
        - check: {testid: done, nth: 1}
        - expect: {testid: progress, text: 75% read}
  margin:
    optional: true
    rules:
      - says: A field `thought` and a button `keep` add what was typed to the end of a list of `kept` thoughts.
        steps:
          - fill: {testid: thought, value: Try the lane}
          - click: {testid: keep}
          - fill: {testid: thought, value: Ask about maps}
          - click: {testid: keep}
          - expect: {testid: kept, texts: [Try the lane, Ask about maps]}
bugs:
  muddled-notes:
    kind: two causes
    report: Opening a second footnote shuts the first, and the notes do not carry the numbers that I pressed.
    breaks: [notes]
    edits:
      - file: src/App.tsx
        find: 'onMarker={() => setOpen(toggled(open, section.id))}'
        replace: 'onMarker={() => setOpen(open.includes(section.id) ? [] : [section.id])}'
      - {file: src/Section.tsx, find: '{number}. {section.note}', replace: '{number - 1}. {section.note}'}
  shrinking:
    kind: wrong boundary
    report: The button for smaller type lets me go one step too far, until I can hardly read it.
    breaks: [size]
    edits:
      - {file: src/TypeSize.tsx, find: 'size <= SMALLEST', replace: 'size < SMALLEST'}
  overread:
    kind: off by one
    report: I had a whole section still to go, and the page said that I had read it all.
    breaks: [progress]
    edits:
      - {file: src/Contents.tsx, find: '/ sections.length', replace: '/ (sections.length - 1)'}
features:
  margin:
    report: I like to scribble in the margins of a magazine. Could I keep a thought or two here?
    breaks: [margin]
    edits:
      - {file: src/Thoughts.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Thoughts } from \"./Thoughts\";\n"}
      - {file: src/App.tsx, find: "          <Thoughts />\n"}

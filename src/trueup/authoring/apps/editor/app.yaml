format: 1
title: Quire writing desk
industry: writing tools
page_type: split editor with a preview
brief: |
  Build Quire, a writing tool that fills the window. Under a toolbar, a plain text editor takes the left half and a
  typeset preview the right, with a status line along the bottom.
given: [src/data.json]
copy:
  - Quire
  - Draft
  - Preview
design:
  - The editor and the preview are two equal halves, one in monospaced type and one set like a printed page.
  - The toolbar and the status line are slim, and do not compete with the text.
looks:
  paper:
    tone: calm and bookish
    brief: It should feel calm and bookish, with warm grey grounds, a plum accent, slight corners and serif headings.
    design:
      - The page has warm grey grounds, a plum accent, slight corners and serif headings.
  terminal:
    tone: like a terminal at midnight
    brief: >-
      It should feel like a terminal at midnight, with blue black grounds, a soft green accent, square corners and
      monospaced headings.
    design:
      - The page has blue black grounds, a soft green accent, square corners and monospaced headings.
    theme:
      font-display: '"JetBrains Mono", monospace'
      font-body: '"Inter", sans-serif'
      color-page: "#10151c"
      color-surface: "#1c242f"
      color-ink: "#e6edf3"
      color-muted: "#a2b0bf"
      color-line: "#333f4e"
      color-accent: "#9bd8a8"
      color-on-accent: "#10151c"
      color-soft: "#151c25"
      radius-lg: 0px
      radius-2xl: 0px
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
  notebook:
    tone: like a fresh notebook
    brief: >-
      It should feel like a fresh notebook, with butter yellow grounds, a navy accent, round corners and friendly type.
    design:
      - The page has butter yellow grounds, a navy accent, round corners and friendly type.
    theme:
      font-display: '"Poppins", sans-serif'
      font-body: '"Nunito", sans-serif'
      color-page: "#fffbea"
      color-surface: "#ffffff"
      color-ink: "#1e2335"
      color-muted: "#575b68"
      color-line: "#e8dfb8"
      color-accent: "#26407e"
      color-on-accent: "#ffffff"
      color-soft: "#f8efc9"
      radius-lg: 10px
      radius-2xl: 20px
journeys:
  preview:
    rules:
      - says: >-
          A text area `source` starts with the draft in src/data.json, and each of its lines that is not blank is a
          `block` of the preview.
        steps:
          - expect: {testid: block, count: 8}
          - fill: {testid: source, value: "Owls\n\nBats"}
          - expect: {testid: block, texts: [Owls, Bats]}
      - says: A line that starts with a hash and a space is also a `heading`, shown without those.
        steps:
          - fill: {testid: source, value: "# Moths\nRoom #4"}
          - expect: {testid: heading, texts: [{equals: "Moths"}]}
          - expect: {testid: block, nth: 1, text: "Room #4"}
      - says: Words between pairs of double asterisks are each a `bold`, shown without those.
        steps:
          - fill: {testid: source, value: "**Salt** and **pepper**"}
          - expect: {testid: bold, texts: [{equals: "Salt"}, {equals: "pepper"}]}
    cases:
      - - fill: {testid: source, value: "# Tides\nHigh at **six** and **noon**, berth #2"}
        - expect: {testid: heading, texts: [{equals: "Tides"}]}
        - expect: {testid: bold, texts: [{equals: "six"}, {equals: "noon"}]}
  count:
    rules:
      - says: >-
          The status line has `words`, which counts the runs of characters between white space that hold a letter or a
          digit, as in "12 words".
        steps:
          - fill: {testid: source, value: "one two\nthree"}
          - expect: {testid: words, text: 3 words}
          - fill: {testid: source, value: ""}
          - expect: {testid: words, text: 0 words}
    cases:
      - - fill: {testid: source, value: "- red\n- green\nblue  sky"}
        - expect: {testid: words, text: 4 words}
  versions:
    optional: true
    rules:
      - says: A button `save` keeps the text as a button `version`, numbered from one, as in "Version 3".
        steps:
          - fill: {testid: source, value: First try}
          - click: {testid: save}
          - fill: {testid: source, value: Second try}
          - click: {testid: save}
          - expect: {testid: version, texts: [Version 1, Version 2]}
      - says: Pressing a version puts its text back in the editor.
        steps:
          - click: {testid: version, nth: 0}
          - expect: {testid: source, value: First try}
          - click: {testid: version, nth: 1}
          - expect: {testid: source, value: Second try}
    cases:
      - - fill: {testid: source, value: Apples}
        - click: {testid: save}
        - fill: {testid: source, value: Pears}
        - click: {testid: save}
        - fill: {testid: source, value: Plums}
        - click: {testid: version, nth: 0}
        - expect: {testid: source, value: Apples}
  replace:
    optional: true
    rules:
      - says: >-
          Fields `find` and `replacement` and a button `replace` change every occurrence in the text, taken literally.
        steps:
          - fill: {testid: source, value: cat and cat}
          - fill: {testid: find, value: cat}
          - fill: {testid: replacement, value: dog}
          - click: {testid: replace}
          - expect: {testid: source, value: dog and dog}
          - fill: {testid: find, value: and}
          - fill: {testid: replacement, value: or}
          - click: {testid: replace}
          - expect: {testid: source, value: dog or dog}
  focus:
    optional: true
    rules:
      - says: A button `read` hides the editor and brings it back, while the preview stays.
        steps:
          - click: {testid: read}
          - expect: {testid: source, visible: false}
          - expect: {testid: block, count: 8}
          - click: {testid: read}
          - expect: {testid: source}
bugs:
  greedy-marks:
    kind: two causes
    report: Two bold words in one line turn everything between them bold, and my headings still show their hash sign.
    breaks: [preview]
    edits:
      - {file: src/markup.ts, find: '(.+?)', replace: '(.+)'}
      - {file: src/Preview.tsx, find: 'line.slice(HEADING.length)', replace: 'line'}
  short-count:
    kind: wrong separator
    report: The word count is too low whenever I write in short lines, as in a poem.
    breaks: [count]
    edits:
      - {file: src/markup.ts, find: 'text.split(/\s+/)', replace: 'text.split(/ +/)'}
  wrong-version:
    kind: overwritten state
    report: I went back to my earliest version, and was given the latest one.
    breaks: [versions]
    edits:
      - file: src/Versions.tsx
        find: '[...versions, { number: versions.length + 1, text }]'
        replace: '[...versions, { number: versions.length + 1 }].map((one) => ({ ...one, text }))'
features:
  replace:
    report: I have renamed a character, and she turns up forty times. Could they all be changed at once?
    breaks: [replace]
    edits:
      - {file: src/Replace.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Replace } from \"./Replace\";\n"}
      - {file: src/App.tsx, find: "        <Replace text={text} onChange={setText} />\n"}
  versions:
    report: I am afraid to rewrite anything, in case the old wording was better.
    breaks: [versions]
    edits:
      - {file: src/Versions.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Versions } from \"./Versions\";\n"}
      - {file: src/App.tsx, find: "        <Versions text={text} onRestore={setText} />\n"}

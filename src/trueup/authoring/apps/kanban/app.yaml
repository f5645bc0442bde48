format: 1
title: Hopscotch party board
industry: productivity software
page_type: kanban board
brief: |
  Build a board in Hopscotch, a planner for neighbours who organise things together. It has a masthead with bunting, and
  columns of cards.
given: [src/data.json]
copy: [Hopscotch, The big street party, "one hop at a time!", To do, Doing, Done, Add card]
design:
  - Each column has its own soft colour under readable text, so that the page is cheerful without clashing.
  - The columns are equal and aligned, and cards have even padding and gaps.
  - A card's title comes first to the eye, and its owner and buttons are clearly secondary.
looks:
  comic:
    tone: playful and bold
    brief: It should feel playful but tidy, with thick ink outlines, hard shadows, chunky type and a handwritten aside.
    design: ["Thick outlines and hard shadows are used consistently on cards, columns and controls."]
  garden:
    tone: gentle and homely
    brief: It should feel like a garden party, with linen and sage, serif headings, fine outlines and soft shadows.
    design: ["The page is linen and sage with serif headings, fine outlines and soft shadows."]
    theme: {font-display: '"Lora", serif', font-body: '"Lato", sans-serif', color-page: "#f8f6ef", color-ink: "#263026",
      color-muted: "#566052", color-line: "#d3d3c2", color-accent: "#3b6645", color-butter: "#f1ead2",
      color-blush: "#f2e1d8", color-mint: "#dfe9d8", shadow-hard: "0 2px 10px #2630261a", radius-3xl: 1rem,
      radius-2xl: 0.75rem}
    classes: {border-2: border, font-extrabold: font-semibold}
  blueprint:
    tone: orderly, like a site office
    brief: It should feel like a site office, with cool blues, tall narrow headings, square corners and no shadows.
    design: ["The page is cool blue and white with condensed headings, square corners and no shadows."]
    theme: {font-display: '"Oswald", sans-serif', font-body: '"Roboto", sans-serif', font-hand: '"Lora", serif',
      color-page: "#f4f7fa", color-ink: "#12263a", color-muted: "#465a6e", color-line: "#8aa0b5",
      color-accent: "#14568f", color-butter: "#e6edf4", color-blush: "#d6e5f4", color-mint: "#d9ecea",
      shadow-hard: "0 0 #0000", radius-3xl: "0", radius-2xl: "0", radius-xl: "0", radius-lg: "0"}
    classes: {border-2: border, rounded-full: "", font-extrabold: font-semibold, tracking-tight: ""}
journeys:
  add:
    rules:
      - says: The columns `column-0`, `column-1` and `column-2` are "To do", "Doing" and "Done".
        steps:
          - expect: {testid: column-0, text: To do}
          - expect: {testid: column-1, text: Doing}
          - expect: {testid: column-2, text: Done}
      - says: Each holds its cards `card` from src/data.json, in the file's order, with their title and owner.
        steps:
          - expect: {testid: card, texts: [Borrow six, Priya, Tess, Sew the bunting, Post an, Ask the council, Pick a date]}
      - says: The field `new-title` and the button `add` put a card at the end of "To do", and empty the field.
        steps:
          - fill: {testid: new-title, value: Chalk the road}
          - &add {click: {testid: add}}
          - expect: {testid: new-title, value: ""}
          - expect: {<<: &to-do {testid: card, within: {testid: column-0}}, nth: 3, text: Chalk the road}
      - says: A title that is empty or only spaces adds nothing.
        steps:
          - *add
          - fill: {testid: new-title, value: "  "}
          - *add
          - expect: {testid: card, count: 8}
      - says: A card's button `remove` deletes it.
        steps:
          - &no-tables {click: {testid: remove, within: {testid: card, text: Borrow}}}
          - expect: {<<: *to-do, texts: [Bake, Make a playlist, Chalk the road]}
    cases:
      - - fill: {testid: new-title, value: Find a ladder}
        - *add
        - fill: {testid: new-title, value: " "}
        - *add
        - expect: {<<: *to-do, texts: [Borrow, Bake, Make a playlist, Find a ladder]}
  move:
    rules:
      - says: A card's buttons `left` and `right` move it by one column.
        steps:
          - &sewn {click: {testid: right, within: {testid: card, text: Sew}}}
          - click: {testid: left, within: {testid: card, text: Pick a date}}
          - expect: {testid: card, text: Pick a date, within: {testid: column-1}}
          - expect: {testid: card, text: Sew, within: {testid: column-2}}
      - says: Each column's `count` is the bare number of its cards.
        steps:
          - click: {testid: left, within: {testid: card, text: Post an}}
          - expect: {testid: count, texts: ["4", "1", "2"]}
    cases:
      - - click: {testid: left, within: {testid: card, text: Ask the council}}
        - expect: {testid: count, texts: ["3", "3", "1"]}
  rename:
    rules:
      - says: A card's button `edit` turns its title into a field `draft`.
        steps:
          - click: {testid: edit, within: {testid: card, text: Bake}}
          - expect: {testid: draft, value: Bake forty cinnamon buns}
      - says: The edit stays open, with its card, while others come and go, until Enter saves it.
        steps:
          - fill: {testid: draft, value: Bake sixty buns}
          - *no-tables
          - focus: {testid: draft}
          - press: Enter
          - expect: {<<: *to-do, texts: [Bake sixty buns, Make a playlist]}
    cases:
      - - click: {testid: edit, within: {testid: card, text: Post an}}
        - fill: {testid: draft, value: Knock at every door}
        - click: {testid: remove, within: {testid: card, text: Sew}}
        - focus: {testid: draft}
        - press: Enter
        - expect: {testid: card, within: {testid: column-1}, texts: [Knock at every door]}
  limit:
    optional: true
    rules:
      - says: The column "Doing" takes 3 cards.
        steps:
          - click: {testid: right, within: {testid: card, text: Borrow}}
          - expect: {testid: full, visible: false}
      - says: Moving a fourth there is refused, and shows a message `full`.
        steps:
          - click: {testid: right, within: {testid: card, text: Bake}}
          - expect: {testid: full}
          - expect: {testid: card, within: {testid: column-1}, count: 3}
    cases:
      - - click: {testid: right, within: {testid: card, text: playlist}}
        - *sewn
        - click: {testid: right, within: {testid: card, text: Bake}}
        - click: {testid: right, within: {testid: card, text: Borrow}}
        - expect: {<<: *to-do, texts: [Borrow]}
  keep:
    optional: true
    rules:
      - says: The board is kept in the browser's local storage, so that a reload loses nothing.
        steps:
          - fill: {testid: new-title, value: Hang the lanterns}
          - *add
          - reload
          - expect: {testid: card, text: Hang the lanterns}
    cases:
      - - *no-tables
        - *sewn
        - reload
        - expect: {testid: count, texts: ["2", "1", "3"]}
  owner:
    optional: true
    rules:
      - says: A button `owner` for each of the people shows only that person's cards.
        steps:
          - click: {testid: owner, text: Mo}
          - expect: {testid: card, texts: [Borrow, Ask the council]}
          - click: {testid: owner, text: Tess}
          - expect: {testid: card, texts: [playlist, Sew]}
      - says: One more, "Everyone", shows them all again.
        steps:
          - click: {testid: owner, text: Everyone}
          - expect: {testid: card, count: 7}
  sweep:
    optional: true
    rules:
      - says: A button `sweep` deletes all the cards in "Done", and no others.
        steps:
          - *sewn
          - click: {testid: sweep}
          - expect: {testid: card, texts: [Borrow, Bake, playlist, Post an]}
bugs:
  queue-jumpers:
    kind: two causes
    report: New jobs push in ahead of the old ones, and a slip of the space bar left us a card with nothing on it.
    breaks: [add]
    edits:
      - {file: src/NewCard.tsx, find: "if (title.trim()) ", replace: "if (title) "}
      - file: src/App.tsx
        find: '[...cards, { id, title, owner: "Anyone", column: 0 }]'
        replace: '[{ id, title, owner: "Anyone", column: 0 }, ...cards]'
  jumps-home:
    kind: wrong argument
    report: A finished job turned out to need more work. I nudged it back one step and it flew all the way to the start.
    breaks: [move]
    edits:
      - {file: src/CardView.tsx, find: 'onMove(card.column - 1)', replace: 'onMove(0)'}
  wrong-card-renamed:
    kind: index keys
    report: >-
      I was rewording one card and binned another on the way. When I saved, my words had landed on a different card.
    breaks: [rename]
    edits:
      - {file: src/App.tsx, find: ".map((card) => (\n", replace: ".map((card, position) => (\n"}
      - {file: src/App.tsx, find: 'key={card.id}', replace: 'key={position}'}
  one-too-many:
    kind: off-by-one limit
    report: We agreed on three jobs at a time, and the board says so too. This morning there were four on the go.
    breaks: [limit]
    edits:
      - {file: src/App.tsx, find: 'busy >= DOING_LIMIT', replace: 'busy > DOING_LIMIT'}
  forgetful:
    kind: missing effect dependency
    report: I spent the evening adding jobs. Today I opened the board and it was as if I had never been there.
    breaks: [keep]
    edits:
      - {file: src/useCards.ts, find: '[cards]);', replace: '[]);'}
features:
  owner:
    report: The board is getting busy, and all I want to know is what I have promised to do.
    breaks: [owner]
    edits:
      - {file: src/OwnerFilter.tsx, delete: true}
      - {file: src/App.tsx, find: "import { EVERYONE, OwnerFilter } from \"./OwnerFilter\";\n"}
      - {file: src/App.tsx, find: "  const [owner, setOwner] = useState(EVERYONE);\n"}
      - {file: src/App.tsx, find: "          <OwnerFilter owner={owner} onChange={setOwner} />\n"}
      - file: src/App.tsx
        find: 'cards.filter((card) => owner === EVERYONE || card.owner === owner)'
        replace: 'cards'
  sweep:
    report: Finished jobs pile up, and binning them one by one takes ages.
    breaks: [sweep]
    edits:
      - {file: src/Sweep.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Sweep } from \"./Sweep\";\n"}
      - {file: src/App.tsx, find: "                {column === 2 && <Sweep cards={cards} onChange={setCards} />}\n"}

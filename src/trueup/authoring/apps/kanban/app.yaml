format: 1
title: Hopscotch party board
industry: productivity software
page_type: kanban board
tone: playful and bold
brief: |
  Build a board in Hopscotch, a planner for neighbours who organise things together. It should feel playful but tidy:
  thick ink outlines, hard shadows, a pastel for each column, chunky type and a handwritten aside.

  The board starts from src/data.json. Its columns `column-0`, `column-1` and `column-2` are "To do", "Doing" and
  "Done". Each holds its cards `card`, in the file's order, and a card shows its title and owner.
given: [src/data.json]
copy: [Hopscotch, The big street party, "one hop at a time!", To do, Doing, Done, Add card]
design:
  - Thick outlines and hard shadows are used consistently on cards, columns and controls.
  - Each column has its own soft colour under dark, readable text, so that the page is cheerful without clashing.
  - A chunky headline leads, and handwriting appears only as a small accent.
  - The columns are equal and aligned, and cards have even padding and gaps.
  - A card's title comes first to the eye, and its owner and buttons are clearly secondary.
journeys:
  add:
    requirement: |
      The field `new-title` and the button `add` put a card at the end of "To do", and empty the field. A blank title
      adds nothing. A card's button `remove` deletes it.
    steps:
      - click: {testid: add}
      - fill: {testid: new-title, value: Chalk the road}
      - click: {testid: add}
      - click: {testid: remove, within: {testid: card, text: Borrow}}
      - expect: {testid: card, within: {testid: column-0}, texts: [Bake, Make a playlist, Chalk the road]}
  move:
    requirement: |
      A card's buttons `left` and `right` move it by one column. Each column's `count` is the bare number of its cards.
    steps:
      - click: {testid: right, within: {testid: card, text: Sew}}
      - expect: {testid: count, texts: ["3", "1", "3"]}
      - click: {testid: left, within: {testid: card, text: Pick a date}}
      - expect: {testid: card, text: Pick a date, within: {testid: column-1}}
  rename:
    requirement: |
      A card's button `edit` turns its title into a field `draft`, and Enter saves it. An edit stays open when it loses
      the focus, and stays with its card while others come and go.
    steps:
      - click: {testid: edit, within: {testid: card, text: Bake}}
      - fill: {testid: draft, value: Bake sixty buns}
      - click: {testid: remove, within: {testid: card, text: Borrow}}
      - focus: {testid: draft}
      - press: Enter
      - expect: {testid: card, within: {testid: column-0}, texts: [Bake sixty buns, Make a playlist]}
  limit:
    optional: true
    requirement: |
      "Doing" holds 3 cards at most. Moving a fourth there is refused, and shows a message `full`.
    steps:
      - click: {testid: right, within: {testid: card, text: Borrow}}
      - click: {testid: right, within: {testid: card, text: Bake}}
      - expect: {testid: full}
      - expect: {testid: card, within: {testid: column-1}, count: 3}
  keep:
    optional: true
    requirement: |
      The board is kept in the browser, so that a reload loses nothing.
    steps:
      - fill: {testid: new-title, value: Chalk the road}
      - click: {testid: add}
      - reload
      - expect: {testid: card, text: Chalk the road}
  owner:
    optional: true
    requirement: |
      Buttons `owner` ("Everyone", then each of the people) show only that person's cards.
    steps:
      - click: {testid: owner, text: Mo}
      - expect: {testid: card, texts: [Borrow, Ask the council]}
      - click: {testid: owner, text: Everyone}
      - expect: {testid: card, count: 7}
  sweep:
    optional: true
    requirement: |
      A button `sweep` deletes all the cards in "Done", and no others.
    steps:
      - click: {testid: sweep}
      - expect: {testid: card, within: {testid: column-2}, count: 0}
      - expect: {testid: card, count: 5}
bugs:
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

format: 1
title: Lantern Playhouse seat picker
industry: theatre
page_type: seat map with a ticket
brief: |
  Build the seat picker of the Lantern Playhouse. Under a centred title, curved rows of seats face a stage, and a wide
  ticket along the bottom sums up the order.
given: [src/data.json]
copy:
  - Lantern Playhouse
  - The Winter Ferryman
  - Your seats
design:
  - Seats stand in even rows before a stage, and free, sold and chosen ones are told apart at a glance.
  - The order reads as one ticket, with a large total.
looks:
  velvet:
    tone: plush and theatrical
    brief: It should feel plush and theatrical, with dark wine grounds, a gold accent, soft corners and serif headings.
    design:
      - The page has dark wine grounds, a gold accent, soft corners and serif headings.
  fringe:
    tone: like a fringe poster
    brief: >-
      It should feel like a fringe poster, with off-white grounds, a violet accent, square corners and narrow capitals.
    design:
      - The page has off-white grounds, a violet accent, square corners and narrow capitals.
    theme:
      font-display: '"Oswald", sans-serif'
      font-body: '"Inter", sans-serif'
      color-page: "#f6f4ef"
      color-surface: "#ffffff"
      color-ink: "#1b1722"
      color-muted: "#57525f"
      color-line: "#cfcad6"
      color-accent: "#512f96"
      color-on-accent: "#ffffff"
      color-soft: "#e8e3f2"
      radius-lg: 0px
      radius-2xl: 0px
    classes: {font-display: font-display uppercase}
    edits: [{file: src/index.css, find: "    color-scheme: dark;\n"}]
  matinee:
    tone: light and cheerful
    brief: It should feel light and cheerful, with peach grounds, a teal accent, round corners and rounded type.
    design:
      - The page has peach grounds, a teal accent, round corners and rounded type.
    theme:
      font-display: '"Nunito", sans-serif'
      font-body: '"Nunito", sans-serif'
      color-page: "#fdf2e9"
      color-surface: "#ffffff"
      color-ink: "#26302f"
      color-muted: "#58605e"
      color-line: "#e4cdb9"
      color-accent: "#12605e"
      color-on-accent: "#ffffff"
      color-soft: "#f8e3d1"
      radius-lg: 14px
      radius-2xl: 28px
    edits: [{file: src/index.css, find: "    color-scheme: dark;\n"}]
journeys:
  choose:
    rules:
      - says: >-
          Each seat of the rows in src/data.json is a button `seat` that shows its name, as in "A1", and those that are
          sold are disabled.
        steps:
          - expect: {testid: seat, count: 40}
          - expect: {testid: seat, text: B4, enabled: false}
      - says: Pressing a seat chooses it or lets it go, and each chosen seat is a `ticket`, in the order of their names.
        steps:
          - click: {testid: seat, text: C2}
          - click: {testid: seat, text: A7}
          - click: {testid: seat, text: E1}
          - click: {testid: seat, text: E1}
          - expect: {testid: ticket, texts: [A7, C2]}
      - says: The prices of their rows are added up in `total`, as in "£40".
        steps:
          - expect: {testid: total, text: £58}
    cases:
      - - click: {testid: seat, text: E5}
        - click: {testid: seat, text: D1}
        - expect: {testid: ticket, texts: [D1, E5]}
        - expect: {testid: total, text: £34}
  limit:
    optional: true
    rules:
      - says: With four seats chosen, the other seats are disabled.
        steps:
          - click: {testid: seat, text: A1}
          - click: {testid: seat, text: A2}
          - click: {testid: seat, text: A3}
          - expect: {testid: seat, text: E8, enabled: true}
          - click: {testid: seat, text: B1}
          - expect: {testid: seat, text: E8, enabled: false}
          - expect: {testid: seat, text: A1, enabled: true}
    cases:
      - - click: {testid: seat, text: E1}
        - click: {testid: seat, text: E2}
        - click: {testid: seat, text: D2}
        - click: {testid: seat, text: D3}
        - expect: {testid: seat, text: A8, enabled: false}
  shows:
    optional: true
    rules:
      - says: Buttons `show` ("Friday", "Saturday") change which seats are sold, with Friday first.
        steps:
          - click: {testid: show, text: Saturday}
          - expect: {testid: seat, text: B4, enabled: true}
          - expect: {testid: seat, text: A1, enabled: false}
      - says: Changing the show lets all chosen seats go.
        steps:
          - click: {testid: seat, text: B4}
          - click: {testid: show, text: Friday}
          - expect: {testid: ticket, count: 0}
    cases:
      - - click: {testid: seat, text: D8}
        - click: {testid: show, text: Saturday}
        - expect: {testid: ticket, count: 0}
  concession:
    optional: true
    rules:
      - says: A checkbox `concession`, off at first, takes £5 off each seat.
        steps:
          - click: {testid: seat, text: A1}
          - check: {testid: concession}
          - expect: {testid: total, text: £27}
          - click: {testid: seat, text: A2}
          - expect: {testid: total, text: £54}
  best:
    optional: true
    rules:
      - says: >-
          A button `best` chooses just the first two free seats that stand side by side, counting from the front row and
          from the left.
        steps:
          - click: {testid: best}
          - expect: {testid: ticket, texts: [A1, A2]}
          - click: {testid: seat, text: C1}
          - click: {testid: best}
          - expect: {testid: ticket, count: 2}
bugs:
  front-row-prices:
    kind: two causes
    report: >-
      I picked seats at the back and was charged as if they were at the front. They are not listed in order on my
      ticket, either.
    breaks: [choose]
    edits:
      - {file: src/hall.ts, find: 'seat.startsWith(row.name)', replace: 'seat >= row.name'}
      - {file: src/Ticket.tsx, find: 'chosen.toSorted()', replace: 'chosen'}
  five-seats:
    kind: wrong boundary
    report: The box office allows only so many seats to an order, and I have just managed to take one more.
    breaks: [limit]
    edits:
      - {file: src/SeatMap.tsx, find: 'chosen.length >= MOST_SEATS', replace: 'chosen.length > MOST_SEATS'}
  carried-over:
    kind: stale state
    report: I changed to the other evening, and my ticket still had seats that I never picked for it.
    breaks: [shows]
    edits:
      - {file: src/App.tsx, find: "    setChosen([]);\n"}
features:
  best:
    report: There are two of us, and we only want to sit together near the front. Could you pick for us?
    breaks: [best]
    edits:
      - {file: src/BestPair.tsx, delete: true}
      - {file: src/App.tsx, find: "import { BestPair } from \"./BestPair\";\n"}
      - {file: src/App.tsx, find: "            <BestPair sold={show.sold} onChoose={setChosen} />\n"}

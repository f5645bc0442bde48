format: 1
title: Dales League table
industry: amateur sport
page_type: league table with fixtures
brief: |
  Build the page of the Dales League, an amateur football league. Under a broad coloured banner, a row of match cards
  runs across the page, above the table and a panel about one club.
given: [src/data.json]
copy:
  - Dales League
  - Sunday football, whatever the weather
  - The table
design:
  - A bold banner leads, and the matches are even cards in a row under it.
  - The table's figures line up in columns, and the points stand out.
looks:
  pitch:
    tone: sporty and local
    brief: It should feel sporty and local, with a deep green banner, white cards, slight corners and narrow headings.
    design:
      - The page has a deep green banner, white cards, slight corners and narrow headings.
  programme:
    tone: like an old match programme
    brief: >-
      It should feel like an old match programme, with newsprint grounds, a claret banner, square corners and serif
      headings.
    design:
      - The page has newsprint grounds, a claret banner, square corners and serif headings.
    theme:
      font-display: '"Playfair Display", serif'
      font-body: '"PT Serif", serif'
      color-page: "#f3eee2"
      color-surface: "#fcf9f1"
      color-ink: "#231c1b"
      color-muted: "#5e534f"
      color-line: "#d9cfba"
      color-accent: "#74202f"
      color-on-accent: "#ffffff"
      color-soft: "#ece1cd"
      radius-lg: 0px
      radius-2xl: 0px
  floodlit:
    tone: like a floodlit evening
    brief: >-
      It should feel like a floodlit evening, with navy grounds, an ice blue banner, round corners and heavy geometric
      type.
    design:
      - The page has navy grounds, an ice blue banner, round corners and heavy geometric type.
    theme:
      font-display: '"Montserrat", sans-serif'
      font-body: '"Inter", sans-serif'
      color-page: "#0f1626"
      color-surface: "#192338"
      color-ink: "#eef2fa"
      color-muted: "#a9b5cd"
      color-line: "#303e5c"
      color-accent: "#b3d1f2"
      color-on-accent: "#0f1626"
      color-soft: "#23304b"
      radius-lg: 10px
      radius-2xl: 20px
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
journeys:
  table:
    rules:
      - says: >-
          Each club in src/data.json is a row `standing` with its name and `points`, three for a win and one for a draw.
        steps:
          - expect: {testid: points, texts: [{equals: "4"}, {equals: "4"}, {equals: "3"}, {equals: "3"}, {equals: "1"}, {equals: "1"}]}
      - says: The rows are ordered by points and then by goal difference, the highest first.
        steps:
          - expect: {testid: standing, texts: [Askby Town, Crake Rovers, Birk Athletic, Fell End, Elder Vale, Dunmoor]}
  results:
    rules:
      - says: >-
          Buttons `round` ("Round 1", "Round 2", "Round 3") show that round's matches as cards `match` in the file's
          order, and the last round is shown at first.
        steps:
          - expect: {testid: match, texts: [Askby Town, Birk Athletic, Crake Rovers]}
          - click: {testid: round, text: Round 2}
          - expect: {testid: match, nth: 0, text: Crake Rovers}
          - click: {testid: round, text: Round 1}
          - expect: {testid: match, nth: 0, text: Birk Athletic}
          - click: {testid: round, text: Round 3}
          - expect: {testid: match, nth: 0, text: Dunmoor}
      - says: >-
          A card has fields `home` and `away` for the goals, and the table counts a match as soon as both are filled.
        steps:
          - fill: {testid: home, nth: 0, value: "0"}
          - expect: {testid: points, within: {testid: standing, text: Askby Town}, text: "4"}
          - fill: {testid: away, nth: 0, value: "2"}
          - expect: {testid: points, within: {testid: standing, text: Dunmoor}, text: "4"}
    cases:
      - - fill: {testid: home, nth: 1, value: "1"}
        - fill: {testid: away, nth: 1, value: "0"}
        - expect: {testid: points, within: {testid: standing, text: Birk Athletic}, text: "6"}
        - expect: {testid: standing, nth: 0, text: Birk Athletic}
        - fill: {testid: home, nth: 1, value: "2"}
        - fill: {testid: away, nth: 1, value: "3"}
        - expect: {testid: standing, nth: 0, text: Fell End}
        - fill: {testid: home, nth: 0, value: "4"}
        - fill: {testid: away, nth: 0, value: "1"}
        - expect: {testid: standing, nth: 0, text: Askby Town}
  club:
    optional: true
    rules:
      - says: >-
          A row's button `club` shows that club in a panel, where `form` has a letter for each result, the earliest
          first, as in "W L D".
        steps:
          - click: {testid: club, text: Birk Athletic}
          - expect: {testid: form, text: L W}
          - click: {testid: club, text: Elder Vale}
          - expect: {testid: form, text: D L}
    cases:
      - - click: {testid: club, text: Fell End}
        - expect: {testid: form, text: L W}
  venue:
    optional: true
    rules:
      - says: >-
          A select `venue` counts only each club's "Home" or "Away" matches in the table, or with its first option, "All
          matches", both.
        steps:
          - select: {testid: venue, option: Home}
          - expect: {testid: points, within: {testid: standing, text: Askby Town}, text: "3"}
          - select: {testid: venue, option: Away}
          - expect: {testid: points, within: {testid: standing, text: Askby Town}, text: "1"}
          - select: {testid: venue, option: All matches}
          - expect: {testid: points, within: {testid: standing, text: Askby Town}, text: "4"}
    cases:
      - - select: {testid: venue, option: Away}
        - expect: {testid: points, within: {testid: standing, text: Fell End}, text: "0"}
  reset:
    optional: true
    rules:
      - says: A button `reset` puts all scores back to those in the data.
        steps:
          - fill: {testid: home, nth: 0, value: "3"}
          - click: {testid: reset}
          - expect: {testid: home, nth: 0, value: ""}
bugs:
  nil-ignored:
    kind: two causes
    report: >-
      I type in a result where one side failed to score, and the table takes no notice. The visitors' goals do not seem
      to stick, either.
    breaks: [results]
    edits:
      - {file: src/Matches.tsx, find: 'text === "" ? null : Number(text)', replace: 'Number(text) || null'}
      - {file: src/App.tsx, find: '{ ...one, [side]: goals }', replace: '{ ...one, homeGoals: goals }'}
  backwards-form:
    kind: reversed order
    report: We lost our opener and won the next, but our form reads as if we were on the slide.
    breaks: [club]
    edits:
      - {file: src/Club.tsx, find: 'results.map(letter)', replace: 'results.map(letter).toReversed()'}
  swapped-venue:
    kind: swapped values
    report: The table for matches at our own ground has the points that we won on our travels.
    breaks: [venue]
    edits:
      - {file: src/table.ts, find: 'result.venue === venue', replace: 'result.venue !== venue'}
features:
  reset:
    report: I like to try out what might happen on Sunday, but then I cannot get back to the real scores.
    breaks: [reset]
    edits:
      - {file: src/Reset.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Reset } from \"./Reset\";\n"}
      - {file: src/App.tsx, find: "            <Reset onReset={() => setMatches(data.matches)} />\n"}

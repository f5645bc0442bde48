format: 1
title: Skerry Light history
industry: heritage
page_type: horizontal timeline
brief: |
  Build the history page of Skerry Light, a lighthouse. Its events hang above and below one horizontal line across the
  page, and the chosen event is told at length underneath.
given: [src/data.json]
copy:
  - Skerry Light
  - Two centuries on the rock
design:
  - Events alternate above and below one horizontal line, and the chosen one is plain to see.
  - The chosen event's year is a large figure beside its story.
looks:
  chart:
    tone: like an old sea chart
    brief: >-
      It should feel like an old sea chart, with buff paper, a signal red accent, slight corners and serif headings.
    design:
      - The page has buff paper, a signal red accent, slight corners and serif headings.
  beam:
    tone: like a night at sea
    brief: >-
      It should feel like a night at sea, with ink blue grounds, a lamp yellow accent, round corners and narrow
      headings.
    design:
      - The page has ink blue grounds, a lamp yellow accent, round corners and narrow headings.
    theme:
      font-display: '"Oswald", sans-serif'
      font-body: '"Inter", sans-serif'
      color-page: "#0e1a28"
      color-surface: "#172739"
      color-ink: "#f0f3f6"
      color-muted: "#a9b9ca"
      color-line: "#31475f"
      color-accent: "#f2d58a"
      color-on-accent: "#0e1a28"
      color-soft: "#203449"
      radius-lg: 9px
      radius-2xl: 18px
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
  spray:
    tone: bright and breezy
    brief: >-
      It should feel bright and breezy, with white and sea green grounds, a teal accent, square corners and geometric
      type.
    design:
      - The page has white and sea green grounds, a teal accent, square corners and geometric type.
    theme:
      font-display: '"Poppins", sans-serif'
      font-body: '"Open Sans", sans-serif'
      color-page: "#f1f8f7"
      color-surface: "#ffffff"
      color-ink: "#122a2a"
      color-muted: "#48615f"
      color-line: "#c6dcd9"
      color-accent: "#0b625f"
      color-on-accent: "#ffffff"
      color-soft: "#dbeeeb"
      radius-lg: 0px
      radius-2xl: 0px
journeys:
  line:
    rules:
      - says: Each event in src/data.json is a button `event` with its year and title, the earliest first.
        steps:
          - expect: {testid: event, texts: ["1811", "1824", "1869", "1903", "1931", "1958", "1994"]}
      - says: Pressing one chooses it, and `story` tells the chosen event, which at first is the earliest.
        steps:
          - expect: {testid: story, text: cargo of slate}
          - click: {testid: event, text: Great gale}
          - expect: {testid: story, text: lantern glass}
          - click: {testid: event, text: Electric lamp}
          - expect: {testid: story, text: cable}
  steps:
    rules:
      - says: Buttons `earlier` and `later` choose the neighbouring event on the line, and are disabled at its ends.
        steps:
          - expect: {testid: earlier, enabled: false}
          - click: {testid: later, times: 2}
          - expect: {testid: story, text: prisms}
          - click: {testid: earlier}
          - expect: {testid: story, text: granite}
      - says: The years since the event before it on the line are in `gap`, as in "20 years later".
        steps:
          - expect: {testid: gap, text: 13 years later}
    cases:
      - - click: {testid: event, text: Electric lamp}
        - expect: {testid: gap, text: 27 years later}
        - click: {testid: later}
        - expect: {testid: story, text: logbook}
        - expect: {testid: later, enabled: false}
  themes:
    optional: true
    rules:
      - says: Buttons `theme` ("Everything", "Building", "Storms", "Keepers") narrow the line to that theme's events.
        steps:
          - click: {testid: theme, text: Building}
          - expect: {testid: event, texts: [First lit, New lens, Electric lamp]}
          - click: {testid: theme, text: Everything}
          - expect: {testid: event, count: 7}
          - click: {testid: theme, text: Storms}
          - expect: {testid: event, count: 2}
          - click: {testid: theme, text: Keepers}
          - expect: {testid: event, count: 2}
      - says: While the chosen event is off the line, the earliest one on it takes its place.
        steps:
          - expect: {testid: story, text: twelve pupils}
    cases:
      - - click: {testid: event, text: Great gale}
        - click: {testid: theme, text: Building}
        - expect: {testid: story, text: granite}
  jump:
    optional: true
    rules:
      - says: A field `year` and a button `go` choose the event on the line that is nearest to that year.
        steps:
          - fill: {testid: year, value: "1900"}
          - click: {testid: go}
          - expect: {testid: story, text: lantern glass}
          - fill: {testid: year, value: "1830"}
          - click: {testid: go}
          - expect: {testid: story, text: granite}
    cases:
      - - fill: {testid: year, value: "1950"}
        - click: {testid: go}
        - expect: {testid: story, text: cable}
bugs:
  leapfrog:
    kind: two causes
    report: >-
      Stepping forward misses out every other event, and the years between them are counted from the very beginning.
    breaks: [steps]
    edits:
      - {file: src/Story.tsx, find: 'onChoose(line[at + 1])', replace: 'onChoose(line[at + 2] ?? event)'}
      - {file: src/events.ts, find: 'line[at - 1].year', replace: 'line[0].year'}
  off-the-line:
    kind: stale state
    report: I narrowed the line to one subject, and the story underneath was about something that is not on it.
    breaks: [themes]
    edits:
      - {file: src/App.tsx, find: 'line.includes(picked) ? picked : line[0]', replace: 'picked'}
  always-first:
    kind: signed distance
    report: Whatever year I ask for, I am taken to the shipwreck.
    breaks: [jump]
    edits:
      - {file: src/Jump.tsx, find: 'Math.abs(event.year - Number(year))', replace: 'event.year - Number(year)'}
features:
  jump:
    report: My grandfather served here, and I know roughly when. Could I type a year and be taken there?
    breaks: [jump]
    edits:
      - {file: src/Jump.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Jump } from \"./Jump\";\n"}
      - {file: src/App.tsx, find: "          <Jump line={line} onChoose={setPicked} />\n"}

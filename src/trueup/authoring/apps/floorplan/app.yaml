format: 1
title: Orrery House visitor map
industry: museum
page_type: floor plan beside a list of rooms
brief: |
  Build the visitor map of Orrery House, a museum of instruments. A large floor plan, on which each room has the place
  and size that the data gives it, stands beside a list of the rooms.
given: [src/data.json]
copy:
  - Orrery House
  - Find your way round
  - Your visit
design:
  - The plan reads as the rooms of one building, and the chosen room is plain to see.
  - The list and the room's description are tidy, and quieter than the plan.
looks:
  brass:
    tone: scholarly and warm
    brief: >-
      It should feel scholarly and warm, with parchment grounds, a dark brass accent, slight corners and serif headings.
    design:
      - The page has parchment grounds, a dark brass accent, slight corners and serif headings.
  drawing:
    tone: like an architect's drawing
    brief: >-
      It should feel like an architect's drawing, with deep blue grounds, pale lines, square corners and monospaced
      headings.
    design:
      - The page has deep blue grounds, pale lines, square corners and monospaced headings.
    theme:
      font-display: '"JetBrains Mono", monospace'
      font-body: '"Inter", sans-serif'
      color-page: "#0f2440"
      color-surface: "#163153"
      color-ink: "#eef4fb"
      color-muted: "#afc3dc"
      color-line: "#3a587f"
      color-accent: "#9fd6f5"
      color-on-accent: "#0f2440"
      color-soft: "#1f3f68"
      radius-lg: 0px
      radius-2xl: 0px
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
  family:
    tone: bright and welcoming
    brief: It should feel bright and welcoming, with pale mint grounds, a berry accent, round corners and rounded type.
    design:
      - The page has pale mint grounds, a berry accent, round corners and rounded type.
    theme:
      font-display: '"Nunito", sans-serif'
      font-body: '"Nunito", sans-serif'
      color-page: "#eef7f2"
      color-surface: "#ffffff"
      color-ink: "#1c2b27"
      color-muted: "#4a5f58"
      color-line: "#cbe0d5"
      color-accent: "#92285b"
      color-on-accent: "#ffffff"
      color-soft: "#dcefe4"
      radius-lg: 12px
      radius-2xl: 24px
journeys:
  plan:
    rules:
      - says: >-
          Each room in src/data.json that is on the ground floor is a button `room` on the plan, with its name, in the
          file's order.
        steps:
          - expect: {testid: room, texts: [Entrance hall, Clocks, Globes, Great orrery, Tea room]}
      - says: >-
          Pressing one chooses it, and `about` shows the chosen room's description, which at first is the first room's.
        steps:
          - expect: {testid: about, text: Tickets}
          - click: {testid: room, text: Globes}
          - expect: {testid: about, text: sea monsters}
          - click: {testid: room, text: Clocks}
          - expect: {testid: about, text: strike together}
  floors:
    rules:
      - says: Buttons `floor` ("Ground floor", "Upper floor") change the plan to that floor's rooms.
        steps:
          - click: {testid: floor, text: Upper floor}
          - expect: {testid: room, texts: [Telescopes, Map room, Workshop, Roof dome]}
      - says: Changing the floor chooses its first room.
        steps:
          - expect: {testid: about, text: Brass tubes}
          - click: {testid: floor, text: Ground floor}
          - expect: {testid: about, text: Tickets}
    cases:
      - - click: {testid: room, text: Tea room}
        - click: {testid: floor, text: Upper floor}
        - expect: {testid: about, text: Brass tubes}
  visit:
    rules:
      - says: >-
          Each room of the floor is also a row `listed`, whose checkbox `include` puts it in the visit or takes it out.
        steps:
          - check: {testid: include, within: {testid: listed, text: Clocks}}
          - check: {testid: include, within: {testid: listed, text: Globes}}
          - check: {testid: include, within: {testid: listed, text: Tea room}}
          - uncheck: {testid: include, within: {testid: listed, text: Globes}}
          - expect: {testid: include, within: {testid: listed, text: Clocks}, checked: true}
      - says: The minutes of the visit's rooms on both floors are added up in `duration`, as in "0 h 20 min".
        steps:
          - expect: {testid: duration, text: 0 h 55 min}
    cases:
      - - check: {testid: include, within: {testid: listed, text: Great orrery}}
        - click: {testid: floor, text: Upper floor}
        - check: {testid: include, within: {testid: listed, text: Telescopes}}
        - check: {testid: include, within: {testid: listed, text: Map room}}
        - uncheck: {testid: include, within: {testid: listed, text: Map room}}
        - expect: {testid: duration, text: 1 h 15 min}
  step-free:
    optional: true
    rules:
      - says: A checkbox `step-free`, off at first, hides the rows of rooms that have steps.
        steps:
          - expect: {testid: listed, count: 5}
          - check: {testid: step-free}
          - expect: {testid: listed, texts: [Entrance hall, Clocks, Globes, Tea room]}
    cases:
      - - click: {testid: floor, text: Upper floor}
        - check: {testid: step-free}
        - expect: {testid: listed, texts: [Telescopes, Map room]}
  onward:
    optional: true
    rules:
      - says: A button `onward` chooses the floor's next room, and the first one after the last.
        steps:
          - click: {testid: onward}
          - expect: {testid: about, text: strike together}
          - click: {testid: room, text: Tea room}
          - click: {testid: onward}
          - expect: {testid: about, text: Tickets}
bugs:
  long-visit:
    kind: two causes
    report: I cannot take a room back out of my visit, and the time it gives is an hour longer than my rooms add up to.
    breaks: [visit]
    edits:
      - file: src/App.tsx
        find: 'visit.filter((one) => one !== room)'
        replace: 'visit.filter((one) => one !== chosen)'
      - {file: src/rooms.ts, find: 'Math.floor(minutes / 60)', replace: 'Math.ceil(minutes / 60)'}
  left-behind:
    kind: stale state
    report: I went to the other floor, and the text under the plan was still about a room on the one that I had left.
    breaks: [floors]
    edits:
      - {file: src/App.tsx, find: "    setChosen(roomsOn(name)[0]);\n"}
  only-steps:
    kind: inverted predicate
    report: I use a wheelchair. The list that should suit me has just the rooms that I cannot get into.
    breaks: [step-free]
    edits:
      - {file: src/RoomList.tsx, find: '!isStepFree || !room.steps', replace: '!isStepFree || room.steps'}
features:
  onward:
    report: I would like to be led from one room to the next, without hunting for it on the plan.
    breaks: [onward]
    edits:
      - {file: src/Onward.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Onward } from \"./Onward\";\n"}
      - {file: src/App.tsx, find: "            <Onward rooms={rooms} chosen={chosen} onChoose={setChosen} />\n"}

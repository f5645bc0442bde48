format: 1
title: Belay club chat
industry: sports club
page_type: chat with a thread list
brief: |
  Build the chat of Belay, a climbing club. It fills the window, with threads on the left, the open thread's messages as
  bubbles above a composer in the middle, and its members on the right.
given: [src/data.json]
copy:
  - Belay
  - Threads
  - In this thread
design:
  - One's own bubbles stand on the right in the accent colour, and other people's on the left.
  - The open thread is plain to see in the list, and the composer sits under the messages.
looks:
  chalk:
    tone: friendly and outdoorsy
    brief: >-
      It should feel friendly and outdoorsy, with chalk white grounds, a burnt orange accent, round bubbles and rounded
      type.
    design:
      - The page has chalk white grounds, a burnt orange accent, round bubbles and rounded type.
  granite:
    tone: dark and sturdy
    brief: >-
      It should feel dark and sturdy, with granite grounds, a lichen green accent, tight corners and narrow headings.
    design:
      - The page has granite grounds, a lichen green accent, tight corners and narrow headings.
    theme:
      font-display: '"Oswald", sans-serif'
      font-body: '"Inter", sans-serif'
      color-page: "#181b1c"
      color-surface: "#222728"
      color-ink: "#eef1ee"
      color-muted: "#aab4b0"
      color-line: "#3a4243"
      color-accent: "#b5d48e"
      color-on-accent: "#181b1c"
      color-soft: "#2c3334"
      radius-lg: 3px
      radius-2xl: 6px
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
  alpine:
    tone: crisp and cold
    brief: It should feel crisp and cold, with icy grounds, a deep blue accent, modest corners and geometric type.
    design:
      - The page has icy grounds, a deep blue accent, modest corners and geometric type.
    theme:
      font-display: '"Montserrat", sans-serif'
      font-body: '"Open Sans", sans-serif'
      color-page: "#f2f6fb"
      color-surface: "#ffffff"
      color-ink: "#142033"
      color-muted: "#4d5c72"
      color-line: "#d3deec"
      color-accent: "#1f4a8c"
      color-on-accent: "#ffffff"
      color-soft: "#e2ebf7"
      radius-lg: 6px
      radius-2xl: 12px
journeys:
  threads:
    rules:
      - says: >-
          Each thread in src/data.json is a button `thread` with its name, in the file's order, and the first is open at
          first.
        steps:
          - expect: {testid: thread, texts: [Saturday crag, Kit swap, Winter trip, Beginners]}
          - expect: {testid: message, count: 5}
      - says: Pressing one opens it, with its name in `topic` and each of its messages as a `message`, the oldest first.
        steps:
          - click: {testid: thread, text: Kit swap}
          - expect: {testid: topic, text: Kit swap}
          - expect: {testid: message, texts: [spare helmet, still going]}
          - click: {testid: thread, text: Beginners}
          - expect: {testid: message, texts: [first session]}
  send:
    rules:
      - says: A field `draft` and a button `send` add a message at the end of the open thread, and empty the field.
        steps:
          - fill: {testid: draft, value: Bringing a flask}
          - click: {testid: send}
          - expect: {testid: message, nth: -1, text: Bringing a flask}
          - expect: {testid: draft, value: ""}
      - says: A thread's button shows its last message.
        steps:
          - expect: {testid: thread, nth: 0, text: Bringing a flask}
      - says: The button is disabled while the field is blank.
        steps:
          - expect: {testid: send, enabled: false}
    cases:
      - - click: {testid: thread, text: Kit swap}
        - fill: {testid: draft, value: Any chalk bags}
        - click: {testid: send}
        - expect: {testid: message, texts: [spare helmet, still going, Any chalk bags]}
        - expect: {testid: thread, nth: 1, text: Any chalk bags}
        - click: {testid: thread, text: Beginners}
        - expect: {testid: message, count: 1}
  unread:
    optional: true
    rules:
      - says: A thread with unread messages has their number in a badge `unread`, until it is opened.
        steps:
          - expect: {testid: unread, texts: [{equals: "2"}, {equals: "3"}, {equals: "1"}]}
          - click: {testid: thread, text: Winter trip}
          - expect: {testid: unread, texts: [{equals: "2"}, {equals: "1"}]}
          - click: {testid: thread, text: Saturday crag}
          - expect: {testid: unread, count: 2}
    cases:
      - - click: {testid: thread, text: Kit swap}
        - click: {testid: thread, text: Beginners}
        - expect: {testid: unread, texts: [{equals: "3"}]}
  members:
    optional: true
    rules:
      - says: Each person who has written in the open thread is a `member`, once, in the order of their first message.
        steps:
          - expect: {testid: member, texts: [Priya, Anders, You]}
    cases:
      - - click: {testid: thread, text: Winter trip}
        - expect: {testid: member, texts: [Colm, Priya]}
  search:
    optional: true
    rules:
      - says: A field `search` narrows the threads as one types, to those whose name holds the text in any case.
        steps:
          - fill: {testid: search, value: WINTER}
          - expect: {testid: thread, texts: [Winter trip]}
          - fill: {testid: search, value: swap}
          - expect: {testid: thread, texts: [Kit swap]}
bugs:
  lost-message:
    kind: two causes
    report: >-
      What I write jumps to the top of the conversation, and the list on the left never shows the latest thing that was
      said.
    breaks: [send]
    edits:
      - {file: src/App.tsx, find: '[...thread.messages, message]', replace: '[message, ...thread.messages]'}
      - {file: src/Threads.tsx, find: 'thread.messages.at(-1)', replace: 'thread.messages.at(0)'}
  never-read:
    kind: wrong item
    report: The little number stays on a thread while I am reading it, and only goes when I move on.
    breaks: [unread]
    edits:
      - {file: src/App.tsx, find: 'change(name, { unread: 0 })', replace: 'change(thread.name, { unread: 0 })'}
  seeing-double:
    kind: duplicates
    report: The chattier somebody is, the more often they turn up among the people in the thread.
    breaks: [members]
    edits:
      - file: src/Members.tsx
        find: '[...new Set(messages.map((message) => message.from))]'
        replace: 'messages.map((message) => message.from)'
features:
  members:
    report: Before I write, I would like to see at a glance who has been talking here.
    breaks: [members]
    edits:
      - {file: src/Members.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Members } from \"./Members\";\n"}
      - {file: src/App.tsx, find: "        <Members messages={thread.messages} />\n"}

format: 1
title: Wrenpost inbox
industry: communication software
page_type: inbox with a reading pane
brief: |
  Build the inbox of Wrenpost, a mail service for small studios. It has a compact list of letters, and the open one set
  for reading.
given: [src/data.json]
copy: [Wrenpost, Inbox, Proofs for the orchard book, Odile Marchetti, Archive, Send reply]
design:
  - The list and the open letter are distinct, aligned panes, told apart by tone and fine rules.
  - The open letter is set for reading, with a large subject and generous margins.
  - Unread letters and the open one can each be told at a glance, without loud colour.
  - In each row the sender, subject and time have a clear order of weight.
looks:
  plum:
    tone: quiet and professional
    brief: It should feel quiet and well mannered, with cool paper tones, one plum accent and letters in a reading serif.
    design: ["One muted plum accent on soft neutrals is used throughout, and the letter is set in a serif."]
  airmail:
    tone: crisp and postal
    brief: It should feel like airmail, with manila and white, a postbox red accent, square corners and typewritten letters.
    design: ["The page is manila and white with one red accent, square corners and a typewritten letter."]
    theme: {font-display: '"JetBrains Mono", monospace', font-body: '"Lato", sans-serif', color-page: "#efe6d3",
      color-surface: "#fffefb", color-ink: "#25211b", color-muted: "#625949", color-line: "#ddd2bb",
      color-accent: "#a8281e", color-on-accent: "#fffefb", color-tint: "#faf1e6", radius-2xl: "0", radius-xl: "0",
      radius-lg: "0"}
    classes: {rounded-full: rounded-xs, shadow-sm: ""}
  midnight:
    tone: dark and restful
    brief: It should be restful at night, with navy panes, a pale blue accent, rounded type and very round corners.
    design: ["The page is navy with light text and one pale blue accent, and its panes and buttons are very round."]
    theme: {font-display: '"Nunito", sans-serif', font-body: '"Nunito", sans-serif', color-page: "#0f1626",
      color-surface: "#182136", color-ink: "#e8edf7", color-muted: "#a7b3cb", color-line: "#2d3955",
      color-accent: "#9cc2ff", color-on-accent: "#0f1626", color-tint: "#222e4a", color-gold: "#f0c36a",
      radius-2xl: 1.5rem, radius-xl: 1.25rem, radius-lg: 1.25rem}
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
journeys:
  read:
    rules:
      - says: Each letter in src/data.json is a `message` in the list, in order, with its sender, time and `subject`.
        steps:
          - expect: {testid: message, texts: [Odile Marchetti, "08:15", Invoice, Hana Lindqvist, Monday, The lift]}
      - says: The `reader` shows the open letter's subject, sender and body, at first those of the first.
        steps:
          - expect: {testid: reader, text: Proofs for the orchard book}
          - expect: {testid: reader, text: Odile Marchetti}
      - says: Clicking a subject opens that letter.
        steps:
          - click: &paper {testid: subject, text: Paper delivery}
          - expect: {testid: reader, text: held up at the mill}
      - says: That marks it as read, and `unread` counts the others, as in "5 unread".
        steps:
          - expect: {testid: unread, text: 2 unread}
  archive:
    rules:
      - says: The button `archive` takes the open letter out of the list, and opens the one that followed it.
        steps:
          - click: &invoice {testid: subject, text: Invoice}
          - &archive {click: {testid: archive}}
          - expect: {testid: message, count: 5}
          - expect: {testid: reader, text: Lunch on Thursday}
      - says: If none followed, it opens the last.
        steps:
          - click: {testid: subject, text: The lift}
          - *archive
          - expect: {testid: reader, text: three swatches}
    cases:
      - - *archive
        - *archive
        - expect: {testid: message, texts: [Invoice, Lunch, Cover cloth, The lift]}
        - expect: {testid: reader, text: total for the photography}
  reply:
    rules:
      - says: A text area `draft` and a button `send` add a `reply` under the open letter, and empty the area.
        steps:
          - fill: {testid: draft, value: They look splendid}
          - &send {click: {testid: send}}
          - expect: {testid: draft, value: ""}
          - fill: {testid: draft, value: Friday suits me}
          - *send
          - expect: {testid: reply, texts: [They look splendid, Friday suits me]}
      - says: What is typed or sent for one letter never shows under another.
        steps:
          - fill: {testid: draft, value: One more thing}
          - click: *invoice
          - expect: {testid: draft, value: {lacks: One more thing}}
          - expect: {testid: reply, count: 0}
    cases:
      - - click: {testid: subject, text: Lunch}
        - expect: {testid: reader, text: The noodle place}
        - fill: {testid: draft, value: Noodles it is}
        - *send
        - fill: {testid: draft, value: I will book}
        - *send
        - expect: {testid: reply, count: 2}
        - fill: {testid: draft, value: Bring the samples}
        - click: *paper
        - expect: {testid: draft, value: {lacks: samples}}
  search:
    optional: true
    rules:
      - says: A field `search` narrows the list as one types, to letters whose sender or subject holds the text in any case.
        steps:
          - fill: {testid: search, value: Orchard}
          - expect: {testid: message, texts: [Proofs for, Cover cloth]}
    cases:
      - - fill: {testid: search, value: okAFor}
        - expect: {testid: message, texts: [Invoice]}
  star:
    optional: true
    rules:
      - says: Each message has a button `star` that toggles, and tells its state with aria-pressed.
        steps:
          - click: &star {testid: star, within: {testid: message, text: Paper delivery}}
          - expect: {<<: *star, attribute: {aria-pressed: true}}
          - click: *star
          - expect: {<<: *star, attribute: {aria-pressed: false}}
      - says: Starring neither opens the letter nor marks it as read.
        steps:
          - expect: {testid: reader, text: second proofs}
          - expect: {testid: unread, text: 3 unread}
    cases:
      - - click: &cloth {testid: star, within: {testid: message, text: Cover cloth}}
        - expect: {<<: *cloth, attribute: {aria-pressed: true}}
        - expect: {testid: unread, text: 3 unread}
  read-all:
    optional: true
    rules:
      - says: A button `read-all` marks every letter as read, and `unread` then says "0 unread".
        steps:
          - click: {testid: read-all}
          - expect: {testid: unread, text: 0 unread}
          - click: *paper
          - expect: {testid: unread, text: 0 unread}
  undo:
    optional: true
    rules:
      - says: After archiving, a button `undo` appears.
        steps:
          - expect: {testid: undo, visible: false}
          - *archive
          - expect: {testid: undo}
      - says: It puts the letter that was archived last back in its place in the list.
        steps:
          - click: {testid: subject, text: Lunch}
          - *archive
          - click: {testid: undo}
          - expect: {testid: message, texts: [Paper delivery, Invoice, Lunch, Cover cloth, The lift]}
bugs:
  lost-replies:
    kind: two causes
    report: After I send an answer my words are still in the box, and when I send a second one the first is gone.
    breaks: [reply]
    edits:
      - {file: src/App.tsx, find: "[...opened.replies, text]", replace: "[text]"}
      - {file: src/ReplyBox.tsx, find: "    setDraft(\"\");\n"}
  skips-a-letter:
    kind: off-by-one index
    report: I work down my inbox, filing each letter as I go. At the end, every other one is still sitting there unseen.
    breaks: [archive]
    edits:
      - {file: src/App.tsx, find: 'rest[inbox.indexOf(letter)]', replace: 'rest[inbox.indexOf(letter) + 1]'}
  travelling-draft:
    kind: missing key
    report: I began an answer to one person, glanced at another letter, and very nearly sent my words to the wrong one.
    breaks: [reply]
    edits:
      - {file: src/Reader.tsx, find: 'key={letter.id} '}
  capital-search:
    kind: case sensitivity
    report: >-
      Searching finds nothing when I do it on my phone, though the same word works on my laptop. The phone does like its
      capitals.
    breaks: [search]
    edits:
      - {file: src/letters.ts, find: 'query.trim().toLowerCase()', replace: 'query.trim()'}
  star-marks-read:
    kind: wrong merge
    report: >-
      I flag the letters that I must come back to, without opening them. Then they look as if I had dealt with them
      already.
    breaks: [star]
    edits:
      - {file: src/App.tsx, find: '{ ...other, ...change }', replace: '{ ...other, unread: false, ...change }'}
features:
  read-all:
    report: >-
      Back from holiday, I have to open each letter just to make the dots go away. I would like to clear them in one go.
    breaks: [read-all]
    edits:
      - file: src/App.tsx
        find: |2
                      <button
                        type="button"
                        data-testid="read-all"
                        onClick={() => setLetters(letters.map((letter) => ({ ...letter, unread: false })))}
                        className="rounded-lg px-2 py-1.5 text-sm font-medium text-accent hover:bg-tint"
                      >
                        Mark all read
                      </button>
  undo:
    report: My finger slipped and a letter that I still need is gone. There seems to be no way to get it back.
    breaks: [undo]
    edits:
      - {file: src/UndoBar.tsx, delete: true}
      - {file: src/App.tsx, find: "import { UndoBar } from \"./UndoBar\";\n"}
      - file: src/App.tsx
        find: "          {archived.length > 0 && <UndoBar onUndo={() => setArchived(archived.slice(0, -1))} />}\n"

format: 1
title: Wrenpost inbox
industry: communication software
page_type: inbox with a reading pane
tone: quiet and professional
brief: |
  Build the inbox of Wrenpost, a mail service for small studios. It should feel quiet and well mannered: cool paper
  tones, one plum accent, a compact sans-serif list, and letters set in a reading serif. On a desktop the list stands
  beside the open letter, and on a phone above it.

  The letters are in src/data.json. Each is a `message` in the list, in the file's order, with its sender, time and
  `subject`. The `reader` shows the open letter's subject, sender and body. The first letter is open at the start.
given: [src/data.json]
copy: [Wrenpost, Inbox, Proofs for the orchard book, Odile Marchetti, Archive, Send reply]
design:
  - The list and the open letter are distinct, aligned panes, told apart by tone and fine rules.
  - The open letter is set for reading, with a large subject, a serif body and generous margins.
  - Unread letters and the open one can each be told at a glance, without loud colour.
  - One muted accent on soft neutrals is used throughout, and icons share one style.
  - In each row the sender, subject and time have a clear order of weight.
journeys:
  read:
    requirement: |
      Clicking a `subject` opens that letter and marks it as read. `unread` reads like "3 unread".
    steps:
      - click: {testid: subject, text: Paper delivery}
      - expect: {testid: reader, text: held up at the mill}
      - expect: {testid: unread, text: 2 unread}
  archive:
    requirement: |
      The button `archive` in the reader takes the open letter out of the list, and opens the one that followed it, or
      else the last.
    steps:
      - click: {testid: subject, text: Invoice}
      - click: {testid: archive}
      - expect: {testid: message, count: 5}
      - expect: {testid: reader, text: Lunch on Thursday}
  reply:
    requirement: |
      Under the letter, a text area `draft` and a button `send` add a `reply` to that letter. What is typed for one
      letter never shows under another.
    steps:
      - fill: {testid: draft, value: They look splendid}
      - click: {testid: send}
      - expect: {testid: reply, text: They look splendid}
      - fill: {testid: draft, value: One more thing}
      - click: {testid: subject, text: Invoice}
      - expect: {testid: draft, value: {lacks: One more thing}}
  search:
    optional: true
    requirement: |
      A field `search` narrows the list as one types, to letters whose sender or subject holds the text, whatever its
      case.
    steps:
      - fill: {testid: search, value: Orchard}
      - expect: {testid: message, texts: [Proofs for, Cover cloth]}
  star:
    optional: true
    requirement: |
      Each message has a button `star` that toggles, and tells its state with aria-pressed. Starring neither opens the
      letter nor marks it as read.
    steps:
      - click: {testid: star, within: {testid: message, text: Paper delivery}}
      - expect: {testid: star, within: {testid: message, text: Paper delivery}, attribute: {aria-pressed: true}}
      - expect: {testid: unread, text: 3 unread}
  read-all:
    optional: true
    requirement: |
      A button `read-all` marks every letter as read, and `unread` then says "0 unread".
    steps:
      - click: {testid: read-all}
      - expect: {testid: unread, text: 0 unread}
  undo:
    optional: true
    requirement: |
      After archiving, a button `undo` appears. It puts the letter that was archived last back in its place in the list.
    steps:
      - click: {testid: archive}
      - expect: {testid: message, count: 5}
      - click: {testid: undo}
      - expect: {testid: message, nth: 0, text: Proofs for}
bugs:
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

format: 1
title: Cairn file browser
industry: cloud storage
page_type: file browser with a tree
brief: |
  Build the file browser of Cairn, a shared drive, as one window. It has a tree of folders on the left, a path bar above
  a grid of file tiles, and a status bar along the bottom.
given: [src/data.json]
copy:
  - Cairn
  - Folders
  - Shared with the studio
design:
  - The tree shows its depth by indents, and the open folder is plain to see.
  - Files are even tiles with a drawn icon, a name and a quieter size.
looks:
  desk:
    tone: tidy and businesslike
    brief: It should feel tidy and businesslike, with cool grey grounds, an indigo accent, soft corners and plain type.
    design:
      - The page has cool grey grounds, an indigo accent, soft corners and plain type.
  manila:
    tone: like a paper archive
    brief: >-
      It should feel like a paper archive, with manila grounds, a brown accent, square corners and typewriter headings.
    design:
      - The page has manila grounds, a brown accent, square corners and typewriter headings.
    theme:
      font-display: '"JetBrains Mono", monospace'
      font-body: '"Lato", sans-serif'
      color-page: "#eadfc6"
      color-surface: "#fdfaf1"
      color-ink: "#2b2417"
      color-muted: "#5c513c"
      color-line: "#d8caa8"
      color-accent: "#774315"
      color-on-accent: "#ffffff"
      color-soft: "#f5edd9"
      radius-lg: 0px
      radius-2xl: 0px
  vault:
    tone: dark and secure
    brief: It should feel dark and secure, with charcoal grounds, a mint accent, round corners and geometric type.
    design:
      - The page has charcoal grounds, a mint accent, round corners and geometric type.
    theme:
      font-display: '"Montserrat", sans-serif'
      font-body: '"Roboto", sans-serif'
      color-page: "#0f1414"
      color-surface: "#1a2121"
      color-ink: "#eaf2f0"
      color-muted: "#a3b4b1"
      color-line: "#334040"
      color-accent: "#8fdcc0"
      color-on-accent: "#0f1414"
      color-soft: "#232d2d"
      radius-lg: 10px
      radius-2xl: 20px
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
journeys:
  tree:
    rules:
      - says: Each folder in src/data.json is a button `folder` with the last part of its path, in the file's order.
        steps:
          - expect: {testid: folder, texts: [Studio, Clients, Ashby Mill, Tern Hotel, Accounts, Fonts]}
      - says: Pressing one opens it, and each of its own files is a `file` with its name, in alphabetical order.
        steps:
          - click: {testid: folder, text: Clients}
          - expect: {testid: file, texts: [Contacts.csv, Contract.pdf]}
      - says: The open folder's path is in `path`, as in "Studio / Fonts".
        steps:
          - click: {testid: folder, text: Tern Hotel}
          - expect: {testid: path, text: Studio / Clients / Tern Hotel}
  select:
    rules:
      - says: The first folder is open at first, and each file has a checkbox `pick`.
        steps:
          - expect: {testid: file, count: 7}
          - check: {testid: pick, within: {testid: file, text: Logo.svg}}
          - check: {testid: pick, within: {testid: file, text: Showreel.mov}}
          - expect: {testid: pick, within: {testid: file, text: Logo.svg}, checked: true}
      - says: >-
          The ticked files and their size are in `status`, as in "3 selected, 250 KB", or from 1000 KB on as in "3
          selected, 2.5 MB".
        steps:
          - expect: {testid: status, text: "2 selected, 8.4 MB"}
    cases:
      - - check: {testid: pick, within: {testid: file, text: Logo.svg}}
        - check: {testid: pick, within: {testid: file, text: Rates.csv}}
        - expect: {testid: status, text: "2 selected, 60 KB"}
        - check: {testid: pick, within: {testid: file, text: Handbook.pdf}}
        - expect: {testid: status, text: "3 selected, 1.3 MB"}
  up:
    optional: true
    rules:
      - says: A button `up` opens the folder above, and is disabled in the top one.
        steps:
          - expect: {testid: up, enabled: false}
          - click: {testid: folder, text: Ashby Mill}
          - click: {testid: up}
          - expect: {testid: file, texts: [Contacts.csv, Contract.pdf]}
          - click: {testid: up}
          - expect: {testid: file, count: 7}
    cases:
      - - click: {testid: folder, text: Tern Hotel}
        - click: {testid: up}
        - expect: {testid: path, texts: [{equals: "Studio / Clients"}]}
  order:
    optional: true
    rules:
      - says: A select `order` sorts the files by "Name" or by "Size", the largest first.
        steps:
          - select: {testid: order, option: Size}
          - expect: {testid: file, texts: [Showreel, Team, Handbook, Letterhead, Logo, Rates, Notes]}
          - select: {testid: order, option: Name}
          - expect: {testid: file, nth: 0, text: Handbook}
    cases:
      - - click: {testid: folder, text: Accounts}
        - select: {testid: order, option: Size}
        - expect: {testid: file, texts: [Receipts.zip, Budget.csv]}
  delete:
    optional: true
    rules:
      - says: A button `delete` removes the ticked files, and is disabled when there are none.
        steps:
          - expect: {testid: delete, enabled: false}
          - check: {testid: pick, within: {testid: file, text: Notes.txt}}
          - check: {testid: pick, within: {testid: file, text: Team.jpg}}
          - click: {testid: delete}
          - expect: {testid: file, texts: [Handbook, Letterhead, Logo, Rates, Showreel]}
          - expect: {testid: delete, enabled: false}
bugs:
  wrong-size:
    kind: two causes
    report: >-
      However many files I tick, the size at the bottom is that of just one, and big files come out ten times too big.
    breaks: [select]
    edits:
      - {file: src/App.tsx, find: 'sum + file.size', replace: 'Math.max(sum, file.size)'}
      - {file: src/drive.ts, find: 'size / KILO', replace: 'size / 100'}
  to-the-top:
    kind: wrong index
    report: From deep inside a client's folder I go up one level, and land right at the top of the drive.
    breaks: [up]
    edits:
      - {file: src/Up.tsx, find: 'lastIndexOf', replace: 'indexOf'}
  smallest-first:
    kind: reversed sort
    report: I sorted by size to find what is filling the drive, and the tiny files came first.
    breaks: [order]
    edits:
      - {file: src/drive.ts, find: 'b.size - a.size', replace: 'a.size - b.size'}
features:
  up:
    report: I would like to step back out of a folder without looking for its parent in the tree.
    breaks: [up]
    edits:
      - {file: src/Up.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Up } from \"./Up\";\n"}
      - {file: src/App.tsx, find: "          <Up folder={folder} onOpen={setFolder} />\n"}
  delete:
    report: The drive is full of old things, and I have no way to get rid of them.
    breaks: [delete]
    edits:
      - {file: src/Delete.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Delete } from \"./Delete\";\n"}
      - {file: src/App.tsx, find: "          <Delete files={files} picked={picked} onChange={setFiles} />\n"}

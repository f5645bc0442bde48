format: 1
title: Plumb household budget
industry: personal finance
page_type: budget tracker
brief: |
  Build the month view of Plumb, a household budget. One very large figure tells what is left. Under it stand the month's
  entries, and beside them a bar for each envelope.
given: [src/data.json]
copy: [Plumb, Left to spend, Envelopes, Entries, Add entry, Groceries, Transport]
design:
  - One very large figure leads the page, and all else is clearly ranked below it.
  - Amounts are right-aligned in even figures, and bars show at a glance how full each envelope is.
  - The form's fields and button are equally tall and in keeping with the rest.
looks:
  swiss:
    tone: austere
    brief: It should be austere in the Swiss manner, with one sans-serif, square corners, heavy rules and a cobalt accent.
    design: ["The page is nearly monochrome with one accent, and rules and a strict grid hold it together."]
  ledger:
    tone: bookish, like an old account book
    brief: It should read like an old account book, with cream paper, serif type, double rules and bottle green.
    design: ["The page is cream with dark serif type, fine rules and one green accent."]
    theme: {font-display: '"Playfair Display", serif', font-body: '"PT Serif", serif', color-page: "#f7f1e1",
      color-surface: "#fffbf0", color-ink: "#2a2417", color-muted: "#665c47", color-line: "#d9ceb2",
      color-accent: "#1f5c42", color-on-accent: "#fffbf0", color-danger: "#9e2b1c"}
    classes: {border-t-8: border-t-4 border-double, border-t-2: border-t, border: rounded-sm border,
      tracking-tighter: tracking-tight}
  dusk:
    tone: dark and easy-going
    brief: It should feel like a modern banking app at night, with deep slate, a mint accent and round type and controls.
    design: ["The page is deep slate with light text and one mint accent, and its fields and bars are rounded."]
    theme: {font-display: '"Poppins", sans-serif', font-body: '"Nunito", sans-serif', color-page: "#141b24",
      color-surface: "#1e2834", color-ink: "#e9eff5", color-muted: "#a3b1c1", color-line: "#354354",
      color-accent: "#7fdcb8", color-on-accent: "#141b24", color-danger: "#ff9c8f"}
    classes: {border-t-8: border-t, border-t-2: border-t, border-ink: border-line, border: rounded-xl border,
      bg-accent: rounded-xl bg-accent, bg-danger: rounded-xl bg-danger, bg-line/60: rounded-xl bg-line,
      bg-ink: rounded-xl bg-ink}
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
journeys:
  add:
    rules:
      - says: The envelopes, with their monthly limits, and the entries are in src/data.json, oldest first, in cents.
        steps:
          - expect: {testid: entry, nth: 0, text: "18.40"}
      - says: The page opens on March, and each of its entries is an `entry`, newest first, with its name, envelope and amount.
        steps:
          - expect: {testid: entry, texts: [Bakery, Climbing wall, Transport, Leisure, Electricity, Weekly shop, Rent]}
      - says: The figure `left` is the sum of the limits less the month's entries, and money is written as in "$1,250.00".
        steps:
          - expect: {testid: left, text: "$596.15"}
          - expect: {testid: entry, nth: 6, text: "$1,150.00"}
      - says: A field `name`, a select `envelope`, a text field `amount` in dollars and a button `add` record an entry.
        steps:
          - fill: {testid: name, value: Bus pass}
          - select: {testid: envelope, option: Transport}
          - fill: {testid: amount, value: "40"}
          - &add {click: {testid: add}}
          - expect: {testid: entry, nth: 0, text: Bus pass}
          - expect: {testid: entry, nth: 0, text: Transport}
          - expect: {testid: left, text: "$556.15"}
      - says: Both fields are then empty, ready for the next.
        steps:
          - expect: {testid: name, value: ""}
          - expect: {testid: amount, value: ""}
          - fill: {testid: name, value: Candles}
          - fill: {testid: amount, value: "7"}
          - *add
          - expect: {testid: entry, nth: 0, text: Candles}
          - expect: {testid: left, text: "$549.15"}
  validation:
    rules:
      - says: Unless the amount is a number above zero, nothing is recorded and `error` says why.
        steps:
          - fill: {testid: name, value: Coffee}
          - fill: {testid: amount, value: four}
          - *add
          - expect: {testid: error}
          - fill: {testid: amount, value: "0"}
          - *add
          - expect: {testid: entry, count: 7}
      - says: The same holds for an entry with no name.
        steps:
          - fill: {testid: name, value: ""}
          - fill: {testid: amount, value: "9"}
          - *add
          - expect: {testid: entry, count: 7}
    cases:
      - - fill: {testid: name, value: Stamps}
        - fill: {testid: amount, value: "-5"}
        - *add
        - fill: {testid: amount, value: "??"}
        - *add
        - expect: {testid: left, text: "$596.15"}
  remove:
    rules:
      - says: An entry's button `remove` deletes it, and what is left follows.
        steps:
          - click: {testid: remove, within: {testid: entry, text: Cinema}}
          - expect: {testid: entry, text: Cinema, visible: false}
          - expect: {testid: left, text: "$624.15"}
    cases:
      - - click: {testid: remove, within: {testid: entry, text: Weekly shop}}
        - click: {testid: remove, within: {testid: entry, text: Bakery}}
        - expect: {testid: entry, texts: [Climbing wall, Train tickets, Cinema, Electricity, Rent]}
  overspend:
    optional: true
    rules:
      - says: Each envelope is a `meter` with its name and what remains of it this month, as in "$47.00 left".
        steps:
          - expect: {testid: meter, texts: ["$157.90 left", "$297.25 left", Transport, Leisure]}
      - says: Past its limit it tells by how much, to the cent, as in "$3.20 over".
        steps:
          - fill: {testid: name, value: Concert}
          - select: {testid: envelope, option: Leisure}
          - fill: {testid: amount, value: "47.80"}
          - *add
          - expect: {testid: meter, text: "$0.80 over"}
    cases:
      - - fill: {testid: name, value: Taxi}
        - select: {testid: envelope, option: Transport}
        - fill: {testid: amount, value: "12.34"}
        - *add
        - expect: {testid: meter, text: "$81.66 left"}
  months:
    optional: true
    rules:
      - says: Buttons `month` ("January", "February", "March") change the month on show.
        steps:
          - click: {testid: month, text: February}
          - expect: {testid: left, text: "$554.80"}
      - says: A new entry goes into that month.
        steps:
          - fill: {testid: name, value: Late receipt}
          - fill: {testid: amount, value: "12"}
          - *add
          - expect: {testid: entry, texts: [Late receipt, Theatre, Market, Rent]}
    cases:
      - - click: {testid: month, text: January}
        - fill: {testid: name, value: Grit}
        - fill: {testid: amount, value: "25"}
        - *add
        - expect: {testid: left, text: "$775.00"}
        - click: {testid: month, text: March}
        - expect: {testid: entry, count: 7}
  filter:
    optional: true
    rules:
      - says: A select `show` of the envelopes' names narrows the entries, and does not change `left`.
        steps:
          - select: {testid: show, option: Groceries}
          - expect: {testid: entry, texts: [Bakery, Weekly shop]}
          - expect: {testid: left, text: "$596.15"}
          - select: {testid: show, option: Leisure}
          - expect: {testid: entry, texts: [Climbing wall, Cinema]}
      - says: Its option "All envelopes" shows them all again.
        steps:
          - select: {testid: show, option: All envelopes}
          - expect: {testid: entry, count: 7}
  repeat:
    optional: true
    rules:
      - says: An entry's button `repeat` records the same entry again, as the newest.
        steps:
          - click: {testid: repeat, within: {testid: entry, text: Cinema}}
          - expect: {testid: entry, nth: 0, text: Cinema}
          - click: {testid: repeat, within: {testid: entry, text: Train tickets}}
          - expect: {testid: left, text: "$502.15"}
bugs:
  not-a-number:
    kind: unchecked NaN
    report: I absent-mindedly typed a word where the price goes. It was accepted, and now my balance is gibberish.
    breaks: [validation]
    edits:
      - {file: src/EntryForm.tsx, find: '!Number.isFinite(cents) || cents <= 0', replace: 'cents <= 0'}
  wrong-entry:
    kind: index into the wrong list
    report: I tried to delete the cinema, and it is still there. I have a bad feeling that something else went instead.
    breaks: [remove]
    edits:
      - file: src/App.tsx
        find: 'entries.filter((other) => other.id !== entry.id)'
        replace: 'entries.toSpliced(current.indexOf(entry), 1)'
  lost-cents:
    kind: truncated number
    report: >-
      My bank says that I went slightly over on leisure. Plumb says that I am exactly on the line, and I typed in every
      receipt.
    breaks: [overspend]
    edits:
      - {file: src/EntryForm.tsx, find: 'Math.round(Number(amount) * 100)', replace: 'Math.trunc(Number(amount)) * 100'}
      - {file: src/Envelopes.tsx, find: Math.abs(limit - used), replace: Math.trunc(Math.abs(limit - used) / 100) * 100}
  always-march:
    kind: constant in place of state
    report: >-
      I found an old receipt and entered it where it belongs. Nothing appeared, and now I seem to have less for this
      month.
    breaks: [months]
    edits:
      - {file: src/App.tsx, find: '{ ...spending, id, month }', replace: '{ ...spending, id, month: OPENING_MONTH }'}
features:
  filter:
    report: When one envelope runs low I want to see what went out of it, without the rest in the way.
    breaks: [filter]
    edits:
      - {file: src/EnvelopeFilter.tsx, delete: true}
      - {file: src/Entries.tsx, find: '{ type ReactNode, useState }', replace: '{ type ReactNode }'}
      - {file: src/Entries.tsx, find: "import { ALL, EnvelopeFilter } from \"./EnvelopeFilter\";\n"}
      - {file: src/Entries.tsx, find: "  const [envelope, setEnvelope] = useState(ALL);\n"}
      - {file: src/Entries.tsx, find: "        <EnvelopeFilter value={envelope} onChange={setEnvelope} />\n"}
      - {file: src/Entries.tsx, find: '.filter((entry) => envelope === ALL || entry.envelope === envelope)'}
  repeat:
    report: I buy the same train ticket several times a month, and type it in afresh every time.
    breaks: [repeat]
    edits:
      - {file: src/App.tsx, find: ' onRepeat={add}'}
      - {file: src/Entries.tsx, find: ', onRepeat }', replace: ' }'}
      - {file: src/Entries.tsx, find: "  onRepeat: (entry: Entry) => void;\n"}
      - file: src/Entries.tsx
        find: |2
                      <RowButton
                        id="repeat"
                        label={`Repeat ${entry.name}`}
                        path="M2.5 5.5h8v8h-8zM5 2.5h8.5V11"
                        onClick={() => onRepeat(entry)}
                      />

format: 1
title: Plumb household budget
industry: personal finance
page_type: budget tracker
tone: austere
brief: |
  Build the month view of Plumb, a household budget. It should be austere in the Swiss manner: one sans-serif, a strict
  grid, square corners, heavy and hairline rules, one very large figure, and a single cobalt accent.

  The envelopes, with their monthly limits, and the entries are in src/data.json, oldest first, in cents. The page opens
  on March. `left` is the sum of the limits less the month's entries. Each of the month's entries is an `entry`, newest
  first, with its name, envelope and amount. Beside the entries, a bar for each envelope shows how full it is. Money is
  written as $1,250.00.
given: [src/data.json]
copy: [Plumb, Left to spend, Envelopes, Entries, Add entry, Groceries, Transport]
design:
  - One very large figure leads the page, and all else is clearly ranked below it.
  - The page is nearly monochrome with one accent, yet looks designed and not unstyled.
  - Rules and a strict grid, not boxes or shadows, hold the page together, and edges line up.
  - Amounts are right-aligned in even figures, and bars show at a glance how full each envelope is.
  - The form's fields and button are square, equally tall and in keeping with the rest.
journeys:
  add:
    requirement: |
      A form with a field `name`, a select `envelope` of the envelopes' names, a text field `amount` in dollars and a
      button `add` records an entry, and empties both fields.
    steps:
      - fill: {testid: name, value: Bus pass}
      - select: {testid: envelope, option: Transport}
      - fill: {testid: amount, value: "40"}
      - click: {testid: add}
      - expect: {testid: entry, nth: 0, text: Bus pass}
      - expect: {testid: left, text: "$556.15"}
  validation:
    requirement: |
      An entry needs a name, and an amount that is a number above zero. Otherwise nothing is recorded and `error` says
      why.
    steps:
      - fill: {testid: name, value: Coffee}
      - fill: {testid: amount, value: four}
      - click: {testid: add}
      - expect: {testid: error}
      - expect: {testid: entry, count: 7}
  remove:
    requirement: |
      An entry's button `remove` deletes it, and the figures follow.
    steps:
      - click: {testid: remove, within: {testid: entry, text: Cinema}}
      - expect: {testid: entry, text: Cinema, visible: false}
      - expect: {testid: left, text: "$624.15"}
  overspend:
    optional: true
    requirement: |
      Each envelope is a `meter` with its name, and what remains of it this month to the cent, as in "$47.00 left" or
      "$3.20 over".
    steps:
      - fill: {testid: name, value: Concert}
      - select: {testid: envelope, option: Leisure}
      - fill: {testid: amount, value: "47.80"}
      - click: {testid: add}
      - expect: {testid: meter, text: "$0.80 over"}
  months:
    optional: true
    requirement: |
      Buttons `month` ("January", "February", "March") change the month on show. A new entry goes into that month.
    steps:
      - click: {testid: month, text: February}
      - fill: {testid: name, value: Late receipt}
      - fill: {testid: amount, value: "12"}
      - click: {testid: add}
      - expect: {testid: entry, texts: [Late receipt, Theatre, Market, Rent]}
  filter:
    optional: true
    requirement: |
      A select `show` ("All envelopes", then each envelope's name) narrows the entries. It does not change `left`.
    steps:
      - select: {testid: show, option: Groceries}
      - expect: {testid: entry, texts: [Bakery, Weekly shop]}
      - expect: {testid: left, text: "$596.15"}
  repeat:
    optional: true
    requirement: |
      An entry's button `repeat` records the same entry again, as the newest.
    steps:
      - click: {testid: repeat, within: {testid: entry, text: Cinema}}
      - expect: {testid: entry, nth: 0, text: Cinema}
      - expect: {testid: left, text: "$568.15"}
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

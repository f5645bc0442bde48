format: 1
title: Halyard deploy log
industry: developer tools
page_type: paged and sorted data table
brief: |
  Build the deploy log of Halyard, a release tool for engineers. Beside the table stand summary figures and a small chart
  of build times. On a phone the table may drop some columns.
given: [src/data.json]
copy: [Halyard, Deploy log, "Every release to production, newest first.", Success rate, Median build, Services, Build time]
design:
  - Colour is kept for statuses and one accent, so that a failed deploy is seen at once.
  - Ids and figures line up in their columns, and rows are evenly spaced.
  - The summary figures and the chart form one aligned group that is clearly ranked below the title.
  - The search field and the buttons look like one family of compact controls.
looks:
  console:
    tone: dark and technical
    brief: It should feel like a precise instrument, with a dark ground, monospaced figures and thin rules.
    design: ["The page is dark and low in glare, with panels told apart by small steps of tone and thin rules."]
  daylight:
    tone: light and approachable
    brief: It should feel light and approachable, with white panels on pale blue, geometric type and round corners.
    design: ["White panels with round corners stand on a pale ground, under a geometric heading."]
    theme: {font-display: '"Poppins", sans-serif', font-body: '"Open Sans", sans-serif', color-page: "#f1f5fb",
      color-surface: "#ffffff", color-raised: "#e8eef8", color-ink: "#16213a", color-muted: "#505d78",
      color-line: "#d5deec", color-accent: "#1f52b8", color-on-accent: "#ffffff", color-danger: "#a81f2d",
      color-warning: "#7d5200", radius-lg: 1rem, radius-md: 1.25rem}
    edits: [{file: src/index.css, find: "color-scheme: dark", replace: "color-scheme: light"}]
    classes: {rounded: rounded-full}
  logbook:
    tone: sober, like a ship's logbook
    brief: It should read like a ship's logbook, with buff paper, serif headings and figures, and square ruled panels.
    design: ["The page is buff paper with serif headings, square corners and fine rules."]
    theme: {font-display: '"Lora", serif', font-body: '"Lato", sans-serif', color-page: "#f4efe4",
      color-surface: "#fcfaf4", color-raised: "#ebe4d3", color-ink: "#23201a", color-muted: "#5f584a",
      color-line: "#cdc3ab", color-accent: "#1c5a55", color-on-accent: "#fcfaf4", color-danger: "#96261a",
      color-warning: "#734c00", radius-lg: "0", radius-md: "0"}
    edits: [{file: src/index.css, find: "color-scheme: dark", replace: "color-scheme: light"}]
    classes: {rounded: ""}
journeys:
  search:
    rules:
      - says: Each deploy in src/data.json is a `row` with its id, service, status and `duration`, as in "94s".
        steps:
          - expect: {testid: row, texts: [d-4821, search-index, failed, d-4818, reverted, d-4816, auth-gateway, d-4814]}
          - expect: {testid: duration, nth: 1, text: 312s}
      - says: A field `search` narrows the rows as one types, to services whose name holds the text in any case.
        steps:
          - fill: {testid: search, value: Ledger}
          - expect: {testid: row, texts: [d-4812, d-4807]}
      - says: Only when no row is left, `empty` says so.
        steps:
          - expect: {testid: empty, visible: false}
          - fill: {testid: search, value: zzz}
          - expect: {testid: empty}
  paging:
    rules:
      - says: A page holds 8 rows, and the buttons `previous` and `next` turn it and are disabled at the ends.
        steps:
          - expect: {testid: previous, enabled: false}
          - &next {click: {testid: next}}
          - *next
          - expect: {testid: row, texts: [d-4805, d-4804, d-4803, d-4802, d-4801]}
          - expect: {testid: next, enabled: false}
      - says: The text `range` tells which of the rows found are on show, as in "1 to 8 of 21".
        steps:
          - click: {testid: previous}
          - expect: {testid: range, text: 9 to 16 of 21}
    cases:
      - - fill: {testid: search, value: r}
        - *next
        - expect: {testid: row, texts: [d-4809, d-4807, d-4804, d-4803, d-4802, d-4801]}
        - expect: {testid: range, text: 9 to 14 of 14}
  sort:
    rules:
      - says: The button `sort-duration` sorts all the deploys, shortest first.
        steps:
          - &sort {click: {testid: sort-duration}}
          - expect: {testid: row, texts: [d-4819, d-4801, d-4814, d-4806, d-4813, d-4802, d-4818, d-4811]}
      - says: A second click puts the longest first.
        steps:
          - *sort
          - expect: {testid: duration, nth: 0, text: 312s}
    cases:
      - - fill: {testid: search, value: gateway}
        - *sort
        - expect: {testid: row, texts: [d-4815, d-4808]}
  status:
    optional: true
    rules:
      - says: Buttons `status` ("All", "Live", "Failed", "Reverted") narrow the rows.
        steps:
          - click: {testid: status, text: Reverted}
          - expect: {testid: row, texts: [d-4817, d-4810]}
          - click: {testid: status, text: All}
          - expect: {testid: range, text: of 21}
      - says: A new filter starts at the first page.
        steps:
          - *next
          - click: {testid: status, text: Failed}
          - expect: {testid: row, texts: [d-4819, d-4814, d-4808, d-4801]}
    cases:
      - - *next
        - click: {testid: status, text: Live}
        - expect: {testid: range, text: 1 to 8 of 15}
  selection:
    optional: true
    rules:
      - says: Each row has a checkbox `pick`, and a tick stays with its deploy through paging and searching.
        steps:
          - check: {testid: pick, within: {testid: row, text: d-4820}}
          - *next
          - expect: {testid: pick, checked: false}
      - says: The text `picked` counts the ticks, as in "5 selected".
        steps:
          - check: {testid: pick, within: {testid: row, text: d-4810}}
          - expect: {testid: picked, text: 2 selected}
    cases:
      - - check: {testid: pick, within: {testid: row, text: d-4815}}
        - fill: {testid: search, value: auth}
        - expect: {testid: pick, nth: 0, checked: true}
        - expect: {testid: picked, text: 1 selected}
  export:
    optional: true
    rules:
      - says: A button `export` downloads deploys.csv, with the header "id,service,status,seconds" and no quoted value.
        steps:
          - fill: {testid: search, value: r}
          - click: {testid: export}
          - expect: {download: {name: deploys.csv, text: "id,service,status,seconds"}}
      - says: It holds just the deploys that the filters leave, on any page.
        steps:
          - expect: {download: {name: deploys.csv, text: "d-4801,mailer,failed,12"}}
          - expect: {download: {name: deploys.csv, text: {lacks: d-4821}}}
  details:
    optional: true
    rules:
      - says: A row's button `inspect` opens `details`, with that deploy's change and region.
        steps:
          - click: {testid: inspect, within: {testid: row, text: d-4819}}
          - expect: {testid: details, text: Move templates to the queue}
          - expect: {testid: details, text: ap-south}
      - says: Its button `close-details` shuts it.
        steps:
          - click: {testid: close-details}
          - expect: {testid: details, visible: false}
          - click: {testid: inspect, within: {testid: row, text: d-4816}}
          - expect: {testid: details, text: Prefer AVIF output}
bugs:
  last-page:
    kind: off-by-one paging
    report: >-
      The log says that there are 21 deploys, but I can only ever get to 15 of them. I need one of the oldest for an
      audit.
    breaks: [paging]
    edits:
      - {file: src/Pager.tsx, find: 'Math.ceil(total / PAGE_SIZE)', replace: 'Math.floor(total / PAGE_SIZE)'}
      - {file: src/App.tsx, find: 'slice(page * PAGE_SIZE,', replace: 'slice(page * PAGE_SIZE + Math.sign(page),'}
  odd-order:
    kind: lexical sort
    report: I wanted our quickest builds. According to the table, 104 seconds is quicker than 12.
    breaks: [sort]
    edits:
      - {file: src/deploys.ts, find: '(a.seconds - b.seconds)', replace: '`${a.seconds}`.localeCompare(`${b.seconds}`)'}
  vanished-failures:
    kind: state not reset
    report: >-
      I had been reading back through the log, then asked for the failed deploys and got an empty table. A colleague
      sees four.
    breaks: [status]
    edits:
      - file: src/App.tsx
        find: |2
              setStatus(name);
              setPage(0);
        replace: "    setStatus(name);\n"
  wandering-tick:
    kind: index as identity
    report: I tick one deploy, look further down the log, and deploys that I never touched are ticked too.
    breaks: [selection]
    edits:
      - {file: src/DeployTable.tsx, find: 'rows.map((deploy) => (', replace: 'rows.map((deploy, index) => ('}
      - {file: src/DeployTable.tsx, find: 'picked.includes(deploy.id)', replace: 'picked.includes(String(index))'}
      - {file: src/DeployTable.tsx, find: 'onPick(deploy.id)', replace: 'onPick(String(index))'}
features:
  export:
    report: Every Friday I copy this table into a spreadsheet, a page at a time. Please let me take it away as a file.
    breaks: [export]
    edits:
      - {file: src/ExportButton.tsx, delete: true}
      - {file: src/App.tsx, find: "import { ExportButton } from \"./ExportButton\";\n"}
      - {file: src/App.tsx, find: "            <ExportButton deploys={found} />\n"}
  details:
    report: When something fails I cannot tell from the log what the deploy was meant to change.
    breaks: [details]
    edits:
      - {file: src/Details.tsx, delete: true}
      - {file: src/DeployTable.tsx, find: "import { useState } from \"react\";\n"}
      - {file: src/DeployTable.tsx, find: "import { Details, InspectButton } from \"./Details\";\n"}
      - {file: src/DeployTable.tsx, find: "  const [inspected, setInspected] = useState<Deploy | null>(null);\n"}
      - file: src/DeployTable.tsx
        find: "      {inspected && <Details deploy={inspected} onClose={() => setInspected(null)} />}\n"
      - file: src/DeployTable.tsx
        find: |2
                      <th scope="col" className="w-10">
                        <span className="sr-only">Details</span>
                      </th>
      - file: src/DeployTable.tsx
        find: |2
                        <td className="pr-2 text-right">
                          <InspectButton deploy={deploy} onClick={() => setInspected(deploy)} />
                        </td>

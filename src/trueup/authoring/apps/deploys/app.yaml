format: 1
title: Halyard deploy log
industry: developer tools
page_type: paged and sorted data table
tone: dark and technical
brief: |
  Build the deploy log of Halyard, a release tool for engineers. It should feel like a precise instrument: a dark
  ground, monospaced figures, thin rules, and colour only where it tells a status. Above the table stand three summary
  figures and a small chart of build times.

  The deploys are in src/data.json, newest first. Each is a table row `row` that shows its id, service, status and
  `duration`, written as 94s. On a phone the table must fit the screen, and may drop its other columns.
given: [src/data.json]
copy: [Halyard, Deploy log, "Every release to production, newest first.", Success rate, Median build, Services, Build time]
design:
  - The page is dark and low in glare, with panels told apart by small steps of tone and thin rules.
  - Colour is kept for statuses and one accent, so that a failed deploy is seen at once.
  - Ids and figures are monospaced and line up in their columns, and rows are evenly spaced.
  - The summary figures and the chart form one aligned band that is clearly ranked below the title.
  - The search field and the buttons look like one family of compact controls.
journeys:
  search:
    requirement: |
      A field `search` narrows the rows as one types, to services whose name holds the text, whatever its case. When no
      row is left, `empty` says so.
    steps:
      - fill: {testid: search, value: Ledger}
      - expect: {testid: row, texts: [d-4812, d-4807]}
      - fill: {testid: search, value: zzz}
      - expect: {testid: empty}
  paging:
    requirement: |
      A page holds 8 rows. Buttons `previous` and `next` turn it, and are disabled at the ends. `range` reads like "9 to
      16 of 21".
    steps:
      - click: {testid: next}
      - expect: {testid: range, text: 9 to 16 of 21}
      - click: {testid: next}
      - expect: {testid: row, texts: [d-4805, d-4804, d-4803, d-4802, d-4801]}
      - expect: {testid: next, enabled: false}
  sort:
    requirement: |
      The button `sort-duration` in the table's head sorts all the deploys, shortest first, and on a second click
      longest first.
    steps:
      - click: {testid: sort-duration}
      - expect: {testid: row, texts: [d-4819, d-4801, d-4814, d-4806, d-4813, d-4802, d-4818, d-4811]}
      - click: {testid: sort-duration}
      - expect: {testid: duration, nth: 0, text: 312s}
  status:
    optional: true
    requirement: |
      Buttons `status` ("All", "Live", "Failed", "Reverted") narrow the rows. A new filter starts at the first page.
    steps:
      - click: {testid: next}
      - click: {testid: status, text: Failed}
      - expect: {testid: row, texts: [d-4819, d-4814, d-4808, d-4801]}
  selection:
    optional: true
    requirement: |
      Each row has a checkbox `pick`. A tick stays with its deploy through paging and searching, and `picked` reads like
      "2 selected".
    steps:
      - check: {testid: pick, within: {testid: row, text: d-4821}}
      - click: {testid: next}
      - expect: {testid: pick, within: {testid: row, text: d-4813}, checked: false}
      - check: {testid: pick, within: {testid: row, text: d-4812}}
      - expect: {testid: picked, text: 2 selected}
  export:
    optional: true
    requirement: |
      A button `export` downloads deploys.csv, with every deploy that the filters leave, on any page. Its first line is
      "id,service,status,seconds", and no value is quoted.
    steps:
      - click: {testid: export}
      - expect: {download: {name: deploys.csv, text: "d-4801,mailer,failed,12"}}
  details:
    optional: true
    requirement: |
      A row's button `inspect` opens `details`, with that deploy's change and region. One is open at a time, and
      `close-details` shuts it.
    steps:
      - click: {testid: inspect, within: {testid: row, text: d-4819}}
      - expect: {testid: details, text: Move templates to the queue}
      - click: {testid: close-details}
      - expect: {testid: details, visible: false}
bugs:
  last-page:
    kind: off-by-one paging
    report: >-
      The log says that there are 21 deploys, but I can only ever get to 16 of them. I need one of the oldest for an
      audit.
    breaks: [paging]
    edits:
      - {file: src/Pager.tsx, find: 'Math.ceil(total / PAGE_SIZE)', replace: 'Math.floor(total / PAGE_SIZE)'}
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

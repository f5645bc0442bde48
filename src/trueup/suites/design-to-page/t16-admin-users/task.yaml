format: 1
title: Admin table with filters, bulk selection and a side panel
tags: [screenshot, react, table, interaction]
viewports: [1440x900]
answer: {folder: admin-users, dependencies: vite-react}
renders:
  input/users.json: {copy: solution/src/users.json}
  input/admin_users.png: {}
  input/admin_users_selected.png:
    steps:
      - check: {role: checkbox, name: Select Wanjiru Aldane}
      - click: {text: Mirela Nakada}
items:
  - id: visual
    weight: 30
    checks:
      - fidelity: {design: input/admin_users.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/admin_users.png, min: 0.85, zero: 0.65}
  - id: filters
    weight: 30
    journey:
      - select: {label: Role, option: Admin}
      - check:
          - elements:
              zero: 1
              expect: [{testid: match-count, texts: [{matches: "^96 "}]}, {testid: user-row, count: 10}, {testid: user-row, nth: 0, text: Kaori Jessop}]
      - select: {label: Status, option: Suspended}
      - check:
          - elements:
              zero: 1
              expect: [{testid: match-count, texts: [{matches: "^11 "}]}, {testid: user-row, count: 10}, {testid: user-row, nth: 0, text: Elif Castell}]
      - select: {label: Role, option: All roles}
      - check:
          - elements:
              zero: 1
              expect: [{testid: match-count, texts: [{matches: "^95 "}]}, {testid: user-row, count: 10}, {testid: user-row, nth: 0, text: Wanjiru Zeller}]
      - select: {label: Role, option: Editor}
      - select: {label: Status, option: Active}
      - check:
          - elements:
              zero: 1
              expect: [{testid: match-count, texts: [{matches: "^203 "}]}, {testid: user-row, count: 10}, {testid: user-row, nth: 0, text: Kaori Orrell}]
      - fill: {label: Joined from, value: "2025-01-01"}
      - check:
          - elements:
              zero: 1
              expect: [{testid: match-count, texts: [{matches: "^44 "}]}, {testid: user-row, count: 10}, {testid: user-row, nth: 0, text: Uma Devlin}]
      - select: {label: Role, option: Viewer}
      - select: {label: Status, option: All statuses}
      - check:
          - elements:
              zero: 1
              expect: [{testid: match-count, texts: [{matches: "^94 "}]}, {testid: user-row, count: 10}, {testid: user-row, nth: 0, text: Priya Uribe}]
      - select: {label: Role, option: All roles}
      - fill: {label: Joined from, value: "2024-03-01"}
      - fill: {label: Joined to, value: "2024-03-31"}
      - check:
          - elements:
              zero: 1
              expect: [{testid: match-count, texts: [{matches: "^22 "}]}, {testid: user-row, count: 10}, {testid: user-row, nth: 0, text: Hana Galvez}]
      - select: {label: Status, option: Invited}
      - fill: {label: Joined from, value: ""}
      - fill: {label: Joined to, value: "2022-06-30"}
      - check:
          - elements:
              zero: 1
              expect: [{testid: match-count, texts: [{matches: "^27 "}]}, {testid: user-row, count: 10}, {testid: user-row, nth: 0, text: Farah Uribe}]
      - select: {label: Role, option: Analyst}
      - fill: {label: Joined from, value: "2024-01-23"}
      - fill: {label: Joined to, value: "2024-03-14"}
      - check:
          - elements:
              zero: 1
              expect: [{testid: match-count, texts: [{matches: "^6 "}]}, {testid: user-row, count: 6}, {testid: user-row, nth: 0, text: Viktor Galvez}]
      - select: {label: Role, option: Admin}
      - fill: {label: Joined from, value: "2026-01-01"}
      - fill: {label: Joined to, value: ""}
      - check:
          - elements:
              zero: 1
              expect: [{testid: match-count, texts: [{matches: "^0 "}]}, {testid: user-row, count: 0}]
  - id: bulk-select
    weight: 15
    journey:
      - expect: {testid: bulk-bar, visible: false}
      - select: {label: Role, option: Admin}
      - select: {label: Status, option: Active}
      - check: {role: checkbox, name: Select all}
      - expect: {testid: bulk-bar, texts: [{matches: '(^|\D)64 selected'}]}
      - click: {role: button, name: Suspend, within: {testid: bulk-bar}}
      - expect: {testid: bulk-bar, visible: false}
      - select: {label: Role, option: All roles}
      - select: {label: Status, option: Suspended}
      - expect: {testid: match-count, texts: [{matches: "^159 "}]}
      - check: {role: checkbox, within: {testid: user-row, nth: 1}}
      - expect: {testid: bulk-bar, texts: [{matches: '(^|\D)1 selected'}]}
  - id: resize
    weight: 10
    journey:
      - remember: {role: columnheader, text: Name, as: before, what: text}
      - drag: {testid: resize-name, by: [80, 0]}
      - expect: {role: columnheader, text: Name, box: {since: before, width: 80, tolerance: 5}}
      - drag: {testid: resize-name, by: [-120, 0]}
      - expect: {role: columnheader, text: Name, box: {since: before, width: -40, tolerance: 5}}
  - id: side-panel
    weight: 15
    journey:
      - expect: {testid: user-panel, visible: false}
      - click: {text: Mirela Nakada}
      - expect: {testid: user-panel, text: mnakada4@example.com}
      - expect: {testid: user-panel, text: "07700 900003"}
      - click: {role: button, name: Close}
      - expect: {testid: user-panel, visible: false}
      - click: {role: button, name: Next}
      - click: {text: Abeni Uribe}
      - expect: {testid: user-panel, text: Abeni Uribe}
      - expect: {testid: user-panel, text: "07700 900012"}
      - click: {role: button, name: Close}
      - click: {role: button, name: Previous}
      - expect: {testid: user-row, text: Mirela Nakada}
broken:
  - id: last-day-dropped-and-stiff-columns
    edits:
      - {file: src/Filters.jsx, find: "user.joined <= to", replace: "user.joined < to"}
      - {file: src/Table.jsx, find: "event.clientX - grip.current.x", replace: "(event.clientX - grip.current.x) / 2"}
    loses: [filters, resize]
  - id: ignores-filter-and-page
    edits:
      - {file: src/main.jsx, find: "on ? matching.map", replace: "on ? users.map"}
      - {file: src/main.jsx, find: "user.id === opened", replace: "opened && user.id === opened % PAGE"}
    loses: [bulk-select, side-panel]

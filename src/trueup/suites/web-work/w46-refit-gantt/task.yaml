format: 1
title: A Gantt chart with links and working days
tags: ['category:data-visualisation', 'mode:from-scratch', 'state:several-steps', 'difficulty:medium']
viewports: [1100x900]
rulebook: subtractive
renders:
  input/plan.json: {copy: solution/plan.json}
items:
  - id: planned
    penalty: fatal
    checks: [{elements: {expect: [{testid: dates, count: 9}, {testid: bar-haul}], zero: 1}}]
  - id: schedule
    penalty: 0.2
    journey:
      - expect:
          testid: dates
          texts:
            - {equals: 2025-04-07 to 2025-04-08}
            - {equals: 2025-04-09 to 2025-04-15}
            - {equals: 2025-04-09 to 2025-04-28}
            - {equals: 2025-04-14 to 2025-04-23}
            - {equals: 2025-04-24 to 2025-04-25}
            - {equals: 2025-04-28 to 2025-05-01}
            - {equals: 2025-04-15 to 2025-04-23}
            - {equals: 2025-05-02 to 2025-05-06}
            - {equals: 2025-05-07 to 2025-05-07}
      - expect:
          testid: slack
          texts:
            - {equals: '0'}
            - {equals: '0'}
            - {equals: '5'}
            - {equals: '0'}
            - {equals: '0'}
            - {equals: '0'}
            - {equals: '5'}
            - {equals: '0'}
            - {equals: '0'}
      - expect: {testid: launch, texts: [{equals: 'Launch: 2025-05-07'}]}
      - remember: {testid: plot, as: plot, what: text}
      - expect: {testid: bar-haul, box: {since: plot, x: 0.0, right: -936.0, tolerance: 2}, style: {fill: '#c2410c'}}
      - expect:
          testid: bar-engine
          box: {since: plot, x: 24.0, right: -696.0, tolerance: 2}
          style: {fill: '#64748b'}
      - expect:
          testid: bar-paint
          box: {since: plot, x: 252.0, right: -660.0, tolerance: 2}
          style: {fill: '#c2410c'}
      - expect:
          testid: bar-trial
          box: {since: plot, x: 360.0, right: -588.0, tolerance: 2}
          style: {fill: '#c2410c'}
      - expect:
          order:
            - testid: bar-haul
            - testid: bar-strip
            - testid: bar-engine
            - testid: bar-planks
            - testid: bar-wire
            - testid: bar-rig
  - id: links
    penalty: 0.2
    journey:
      - mock:
          url: /plan.json
          content_type: application/json
          body: |
            {
              "start": "2026-03-07",
              "closed": ["2026-03-09", "2026-03-21", "2026-04-03"],
              "extra": ["2026-03-15", "2026-03-21", "2026-03-28"],
              "jobs": [
                {"id": "sea", "name": "Sea trial", "days": 2, "after": [{"job": "deck", "kind": "finish-finish", "lag": 2}, {"job": "keel", "kind": "finish-start", "lag": -2}]},
                {"id": "lift", "name": "Lift", "days": 3, "after": [], "notBefore": "2026-02-02"},
                {"id": "keel", "name": "Keel bolts", "days": 9, "after": [{"job": "lift", "kind": "finish-start", "lag": -6}]},
                {"id": "deck", "name": "Lay the deck", "days": 8, "after": [{"job": "lift", "kind": "start-start", "lag": 2}, {"job": "glass", "kind": "finish-finish", "lag": -1}]},
                {"id": "glass", "name": "Glazing", "days": 4, "after": [], "notBefore": "2026-03-22"},
                {"id": "sail", "name": "Sails", "days": 12, "after": [{"job": "lift", "kind": "finish-finish"}]},
                {"id": "name", "name": "Lettering", "days": 1, "after": [{"job": "sail", "kind": "start-start", "lag": -3}, {"job": "keel", "kind": "start-start", "lag": 4}]}
              ]
            }
      - expect:
          testid: dates
          texts:
            - {equals: 2026-03-26 to 2026-03-27}
            - {equals: 2026-03-10 to 2026-03-12}
            - {equals: 2026-03-10 to 2026-03-19}
            - {equals: 2026-03-16 to 2026-03-25}
            - {equals: 2026-03-23 to 2026-03-26}
            - {equals: 2026-03-10 to 2026-03-24}
            - {equals: 2026-03-15 to 2026-03-15}
      - expect:
          testid: slack
          texts:
            - {equals: '0'}
            - {equals: '3'}
            - {equals: '6'}
            - {equals: '0'}
            - {equals: '0'}
            - {equals: '3'}
            - {equals: '10'}
      - expect: {testid: launch, texts: [{equals: 'Launch: 2026-03-27'}]}
      - remember: {testid: plot, as: plot, what: text}
      - expect: {testid: bar-lift, box: {since: plot, x: 36.0, right: -888.0, tolerance: 2}, style: {fill: '#64748b'}}
      - expect: {testid: bar-sea, box: {since: plot, x: 228.0, right: -708.0, tolerance: 2}, style: {fill: '#c2410c'}}
  - id: curing
    penalty: 0.3
    journey:
      - mock:
          url: /plan.json
          content_type: application/json
          body: |
            {
              "start": "2026-06-01",
              "closed": ["2026-06-22", "2026-06-23"],
              "extra": ["2026-06-13"],
              "jobs": [
                {"id": "a", "name": "Fair", "days": 2, "after": []},
                {"id": "b", "name": "Epoxy", "days": 1, "after": [{"job": "a", "kind": "finish-start"}]},
                {"id": "c", "name": "Topcoat", "days": 4, "after": [{"job": "b", "kind": "cure", "lag": 3}]},
                {"id": "d", "name": "Rudder", "days": 8, "after": []},
                {"id": "e", "name": "Antifoul", "days": 3, "after": [{"job": "d", "kind": "cure", "lag": 3}]},
                {"id": "f", "name": "Float", "days": 1, "after": [{"job": "c", "kind": "cure", "lag": 7}, {"job": "e", "kind": "cure", "lag": 4}]},
                {"id": "g", "name": "Survey", "days": 14, "after": []},
                {"id": "h", "name": "Report", "days": 1, "after": [{"job": "g", "kind": "start-start", "lag": 1}]},
                {"id": "i", "name": "Varnish", "days": 2, "after": [], "notBefore": "2026-06-11"},
                {"id": "j", "name": "Polish", "days": 2, "after": [{"job": "i", "kind": "cure", "lag": 0}]}
              ]
            }
      - expect:
          testid: dates
          texts:
            - {equals: 2026-06-01 to 2026-06-02}
            - {equals: 2026-06-03 to 2026-06-03}
            - {equals: 2026-06-08 to 2026-06-11}
            - {equals: 2026-06-01 to 2026-06-10}
            - {equals: 2026-06-15 to 2026-06-17}
            - {equals: 2026-06-24 to 2026-06-24}
            - {equals: 2026-06-01 to 2026-06-17}
            - {equals: 2026-06-02 to 2026-06-02}
            - {equals: 2026-06-11 to 2026-06-12}
            - {equals: 2026-06-13 to 2026-06-15}
      - expect:
          testid: slack
          texts:
            - {equals: '3'}
            - {equals: '3'}
            - {equals: '4'}
            - {equals: '3'}
            - {equals: '2'}
            - {equals: '0'}
            - {equals: '3'}
            - {equals: '15'}
            - {equals: '5'}
            - {equals: '5'}
      - expect: {testid: launch, texts: [{equals: 'Launch: 2026-06-24'}]}
      - fill: {label: Days for Rudder, value: '10'}
      - press: Enter
      - expect:
          testid: dates
          texts:
            - {equals: 2026-06-01 to 2026-06-02}
            - {equals: 2026-06-03 to 2026-06-03}
            - {equals: 2026-06-08 to 2026-06-11}
            - {equals: 2026-06-01 to 2026-06-12}
            - {equals: 2026-06-16 to 2026-06-18}
            - {equals: 2026-06-24 to 2026-06-24}
            - {equals: 2026-06-01 to 2026-06-17}
            - {equals: 2026-06-02 to 2026-06-02}
            - {equals: 2026-06-11 to 2026-06-12}
            - {equals: 2026-06-13 to 2026-06-15}
      - expect:
          testid: slack
          texts:
            - {equals: '3'}
            - {equals: '3'}
            - {equals: '4'}
            - {equals: '1'}
            - {equals: '1'}
            - {equals: '0'}
            - {equals: '3'}
            - {equals: '15'}
            - {equals: '5'}
            - {equals: '5'}
      - expect: {testid: launch, texts: [{equals: 'Launch: 2026-06-24'}]}
      - fill: {label: Days for Rudder, value: '13'}
      - press: Enter
      - expect: {testid: launch, texts: [{equals: 'Launch: 2026-07-01'}]}
  - id: circles
    penalty: 0.1
    journey:
      - mock:
          url: /plan.json
          content_type: application/json
          body: |
            {
              "start": "2026-06-01",
              "closed": [],
              "extra": [],
              "jobs": [
                {"id": "a", "name": "Order", "days": 2, "after": []},
                {"id": "b", "name": "Weld", "days": 1, "after": [{"job": "c", "kind": "finish-start"}, {"job": "a", "kind": "finish-start"}]},
                {"id": "m", "name": "Measure", "days": 1, "after": [{"job": "b", "kind": "finish-start"}]},
                {"id": "c", "name": "Grind", "days": 4, "after": [{"job": "b", "kind": "start-start"}]},
                {"id": "d", "name": "Fit", "days": 2, "after": [{"job": "m", "kind": "finish-start"}, {"job": "e", "kind": "finish-finish"}]},
                {"id": "e", "name": "Seal", "days": 2, "after": [{"job": "f", "kind": "cure", "lag": 1}]},
                {"id": "f", "name": "Test", "days": 1, "after": [{"job": "d", "kind": "finish-start"}]},
                {"id": "g", "name": "Clean", "days": 1, "after": [{"job": "f", "kind": "finish-start"}]},
                {"id": "h", "name": "Sign", "days": 1, "after": [{"job": "h", "kind": "start-start"}]}
              ]
            }
      - expect: {role: alert, text: Circular, texts: [{equals: 'Circular links: Weld, Grind, Fit, Seal, Test, Sign'}]}
      - expect: {testid: bar-a, visible: false}
  - id: editing
    penalty: 0.2
    journey:
      - fill: {label: Days for Rebuild the engine, value: '23'}
      - expect: {testid: launch, texts: [{equals: 'Launch: 2025-05-07'}]}
      - press: Tab
      - expect: {label: Days for Replace planks, focused: true}
      - expect:
          testid: dates
          texts:
            - {equals: 2025-04-07 to 2025-04-08}
            - {equals: 2025-04-09 to 2025-04-15}
            - {equals: 2025-04-09 to 2025-05-14}
            - {equals: 2025-04-14 to 2025-04-23}
            - {equals: 2025-04-24 to 2025-04-25}
            - {equals: 2025-04-28 to 2025-05-01}
            - {equals: 2025-04-15 to 2025-04-23}
            - {equals: 2025-05-02 to 2025-05-06}
            - {equals: 2025-05-15 to 2025-05-15}
      - expect:
          testid: slack
          texts:
            - {equals: '0'}
            - {equals: '5'}
            - {equals: '0'}
            - {equals: '5'}
            - {equals: '5'}
            - {equals: '6'}
            - {equals: '11'}
            - {equals: '6'}
            - {equals: '0'}
      - expect: {testid: launch, texts: [{equals: 'Launch: 2025-05-15'}]}
      - remember: {testid: plot, as: plot, what: text}
      - expect:
          testid: bar-engine
          box: {since: plot, x: 24.0, right: -504.0, tolerance: 2}
          style: {fill: '#c2410c'}
      - expect:
          testid: bar-paint
          box: {since: plot, x: 252.0, right: -660.0, tolerance: 2}
          style: {fill: '#64748b'}
      - fill: {label: Days for Replace planks, value: '2.5'}
      - press: Enter
      - expect: {role: alert, text: Enter a whole number from 1 to 30}
      - expect: {label: Days for Replace planks, value: '6'}
      - fill: {label: Days for Rebuild the engine, value: '31'}
      - press: Enter
      - expect: {label: Days for Rebuild the engine, value: '23'}
      - fill: {label: Days for Replace planks, value: '2'}
      - press: Enter
      - expect: {label: Days for Replace planks, focused: true}
      - expect: {text: Enter a whole number from 1 to 30, visible: false}
      - expect:
          testid: dates
          texts:
            - {equals: 2025-04-07 to 2025-04-08}
            - {equals: 2025-04-09 to 2025-04-15}
            - {equals: 2025-04-09 to 2025-05-14}
            - {equals: 2025-04-14 to 2025-04-15}
            - {equals: 2025-04-16 to 2025-04-17}
            - {equals: 2025-04-22 to 2025-04-25}
            - {equals: 2025-04-15 to 2025-04-23}
            - {equals: 2025-04-28 to 2025-04-29}
            - {equals: 2025-05-15 to 2025-05-15}
  - id: undo
    penalty: 0.3
    journey:
      - expect: {role: button, name: Undo, enabled: false}
      - fill: {label: Days for Rebuild the engine, value: '23'}
      - press: Enter
      - fill: {label: Days for Replace planks, value: '2'}
      - click: {role: button, name: Undo}
      - expect: {label: Days for Replace planks, value: '6'}
      - expect:
          testid: dates
          texts:
            - {equals: 2025-04-07 to 2025-04-08}
            - {equals: 2025-04-09 to 2025-04-15}
            - {equals: 2025-04-09 to 2025-05-14}
            - {equals: 2025-04-14 to 2025-04-23}
            - {equals: 2025-04-24 to 2025-04-25}
            - {equals: 2025-04-28 to 2025-05-01}
            - {equals: 2025-04-15 to 2025-04-23}
            - {equals: 2025-05-02 to 2025-05-06}
            - {equals: 2025-05-15 to 2025-05-15}
      - expect: {role: button, name: Redo, enabled: true}
      - fill: {label: Days for Replace planks, value: ''}
      - press: Enter
      - fill: {label: Days for Replace planks, value: '06'}
      - press: Enter
      - click: {role: button, name: Redo}
      - expect:
          testid: dates
          texts:
            - {equals: 2025-04-07 to 2025-04-08}
            - {equals: 2025-04-09 to 2025-04-15}
            - {equals: 2025-04-09 to 2025-05-14}
            - {equals: 2025-04-14 to 2025-04-15}
            - {equals: 2025-04-16 to 2025-04-17}
            - {equals: 2025-04-22 to 2025-04-25}
            - {equals: 2025-04-15 to 2025-04-23}
            - {equals: 2025-04-28 to 2025-04-29}
            - {equals: 2025-05-15 to 2025-05-15}
      - expect: {label: Days for Replace planks, value: '2'}
      - expect: {role: button, name: Redo, enabled: false}
      - click: {role: button, name: Undo}
      - click: {role: button, name: Undo}
      - expect: {label: Days for Rebuild the engine, value: '12'}
      - expect:
          testid: dates
          texts:
            - {equals: 2025-04-07 to 2025-04-08}
            - {equals: 2025-04-09 to 2025-04-15}
            - {equals: 2025-04-09 to 2025-04-28}
            - {equals: 2025-04-14 to 2025-04-23}
            - {equals: 2025-04-24 to 2025-04-25}
            - {equals: 2025-04-28 to 2025-05-01}
            - {equals: 2025-04-15 to 2025-04-23}
            - {equals: 2025-05-02 to 2025-05-06}
            - {equals: 2025-05-07 to 2025-05-07}
      - expect: {role: button, name: Undo, enabled: false}
      - fill: {label: Days for Replace planks, value: '7'}
      - press: Enter
      - expect: {role: button, name: Redo, enabled: false}
      - click: {role: button, name: Undo}
      - expect: {label: Days for Replace planks, value: '6'}
      - expect: {role: button, name: Undo, enabled: false}
      - fill: {label: Days for Haul out, value: '0'}
      - press: Enter
      - expect: {role: alert, text: Enter a whole number from 1 to 30}
      - fill: {label: Days for Haul out, value: '3'}
      - press: Enter
      - expect: {testid: dates, nth: 0, text: 2025-04-07 to 2025-04-09}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, external-requests, horizontal-scroll, contrast, overlap]
broken:
  - id: extra-beats-closed
    edits:
      - file: schedule.js
        find: (isWeekday || plan.extra.includes(date)) && !plan.closed.includes(date)
        replace: (isWeekday && !plan.closed.includes(date)) || plan.extra.includes(date)
    loses: [links]
  - id: same-value-is-a-change
    edits: [{file: main.js, find: ' && days !== job.days', replace: ''}]
    loses: [undo]
  - id: circles-named-backwards
    edits: [{file: main.js, find: circular.map(, replace: circular.toReversed().map(}]
    loses: [circles]

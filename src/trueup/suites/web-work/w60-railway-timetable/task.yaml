format: 1
title: A railway timetable for one day
tags: ["category:page-implementation", "mode:from-scratch", "state:none", "difficulty:medium"]
viewports: [1200x800]
rulebook: subtractive
renders:
  input/line.json: {copy: solution/line.json}
items:
  - id: shows-the-day
    penalty: fatal
    checks:
      - elements:
          expect:
            - {css: "h1", texts: ["8 May 2027"]}
            - testid: train
              texts:
                - {equals: "W1"}
                - {equals: "W2"}
                - {equals: "W3"}
                - {equals: "W4"}
                - {equals: "W5"}
                - {equals: "W6"}
                - {equals: "W7"}
  - id: trains-in-order
    penalty: 0.3
    states:
      - steps: &holiday
          - mock:
              url: /line.json
              json:
                date: "2027-12-27"
                key: b
                holidays: ["2027-12-27"]
                stations: [{id: a, name: Ash}, {id: b, name: Beck}, {id: c, name: Cray}, {id: d, name: Dene}]
                notes: {p: Pullman, q: Quiet, r: Ramp, s: Steam, t: Tea, u: Unheated, v: Van, w: Wifi, y: Yule <special>, z: Quiet}
                trains:
                  - {id: N1, days: [Sun], notes: [y, z, q, s], calls: {d: {arr: "25:02", dep: "25:10"}, a: {dep: "23:50"}, b: {dep: "24:05", request: true}}}
                  - {id: M1, days: [Mon], notes: [w], calls: {a: {dep: "8:00"}, b: {arr: "8:10"}}}
                  - {id: S2, days: [Sun], until: "2027-12-27", notes: [t, u, v, w], calls: {a: {dep: "9:00"}, b: {arr: "9:10", dep: "10:05"}, c: {arr: "10:20"}}}
                  - {id: S1, days: [Sun], from: "2027-12-27", notes: [q, p], calls: {c: {dep: "10:05"}, d: {arr: "10:15"}}}
                  - {id: E1, days: [Sun], also: ["2027-12-27"], except: ["2027-12-27"], notes: [], calls: {a: {dep: "7:00"}, d: {arr: "7:30"}}}
                  - {id: X1, days: [Tue], until: "2027-06-01", also: ["2027-12-27"], notes: [s, r], calls: {a: {dep: "9:30"}, b: {arr: "9:45", dep: "11:00"}}}
                  - {id: L1, days: [Sun], from: "2027-12-28", notes: [], calls: {a: {dep: "6:00"}, d: {arr: "6:30"}}}
        checks:
          - elements:
              expect:
                - {css: "h1", texts: [{equals: "Monday 27 December 2027"}]}
                - {testid: train, texts: [{equals: "X1"}, {equals: "S1"}, {equals: "S2"}, {equals: "N1"}]}
      - route: /?date=2027-05-05
        checks:
          - elements:
              expect:
                - {text: No trains run on this day}
                - {css: "table", count: 0}
  - id: entries
    penalty: 0.2
    steps: *holiday
    checks:
      - elements:
          expect:
            - css: "td[data-train=N1]"
              texts: [{equals: "23:50"}, {equals: "00:05x"}, {equals: "|"}, {equals: "01:02"}]
            - css: "td[data-train=X1]"
              texts: [{equals: "09:30"}, {equals: "09:45"}, {equals: "-"}, {equals: "-"}]
            - css: "td[data-train=S1]"
              texts: [{equals: "-"}, {equals: "-"}, {equals: "10:05"}, {equals: "10:15"}]
            - {css: "td[data-train=S2][data-station=b]", texts: [{equals: "10:05"}]}
            - {role: rowheader, texts: [Ash, Beck, Cray, Dene]}
  - id: notes
    penalty: 0.2
    steps: *holiday
    checks:
      - elements:
          expect:
            - {testid: marks, texts: [{equals: "AB"}, {equals: "CD"}, {equals: "EFGH"}, {equals: "ACJ"}]}
            - testid: note
              texts:
                - {equals: "A Steam"}
                - {equals: "B Ramp"}
                - {equals: "C Quiet"}
                - {equals: "D Pullman"}
                - {equals: "E Tea"}
                - {equals: "F Unheated"}
                - {equals: "G Van"}
                - {equals: "H Wifi"}
                - {equals: "J Yule <special>"}
  - id: widths
    penalty: 0.2
    journey:
      - expect: {testid: train, within: {css: table, nth: 1}, texts: [W5, W6, W7]}
      - goto: "?date=2027-05-15"
      - expect: {css: table, count: 1}
      - resize: 600x800
      - expect: {testid: train, within: {css: table, nth: 1}, texts: [W4, W5, W7]}
      - resize: 360x800
      - expect: {css: table, count: 3, columns: 1}
      - expect: {role: rowheader, count: 12}
    checks: [horizontal-scroll, overlap]
  - id: sound-page
    penalty: 0.1
    checks: [contrast, console-errors]
broken:
  - id: ordered-by-first-call
    edits: [{file: timetable.js, find: "id === line.key).time", replace: "id === line.key).none"}]
    loses: [trains-in-order, notes]
  - id: hour-24-and-full-tables
    edits:
      - {file: timetable.js, find: hour % 24, replace: hour}
      - {file: page.js, find: Math.ceil(waiting.length / left), replace: most}
    loses: [entries, widths]
  - id: faint
    edits: [{file: styles.css, append: "td { color: #ddd; }"}]
    loses: [sound-page]

format: 1
title: Repair a misleading dashboard
tags: ["category:data-visualisation", "mode:bug-fix", "state:one-flow", "difficulty:easy"]
notes: hidden/months.csv holds sums of loans.csv.
viewports: [1100x620]
rulebook: subtractive
answer: {protect: [loans.csv]}
items:
  - id: honest-bars
    penalty: fatal
    checks:
      - chart-bars: {file: hidden/months.csv, columns: [month, all], bars: &bars {css: "svg rect[data-month]"}}
      - elements: {expect: [{css: svg, order: [Jul, Aug, Sep, Oct, Nov, Dec]}]}
  - id: filters-together
    penalty: 0.3
    journey:
      - &dockside {select: {label: Branch, option: Dockside}}
      - select: {label: Format, option: Audio}
      - expect: {label: Total loans, text: "747"}
      - expect: {label: Busiest month, text: Sep}
      - check: [chart-bars: {file: hidden/months.csv, columns: [month, Dockside Audio], bars: *bars}]
      - select: {label: Branch, option: All branches}
      - expect: {label: Total loans, text: "2,780"}
  - id: late-share
    penalty: 0.2
    journey:
      - expect: {label: Returned late, text: 10.8%}
      - select: {label: Format, option: Audio}
      - expect: {label: Returned late, text: 10.3%}
  - id: download
    penalty: 0.2
    journey:
      - *dockside
      - click: {role: button, name: Download CSV}
      - expect:
          download: {text: {matches: '^month,branch,format,loans,late( \d+,Dockside,\w+,\d+,\d+){12}$'}}
      - expect: {download: {text: "9,Dockside,Audio,146,20"}}
  - id: other-rows
    penalty: 0.2
    journey:
      - mock:
          url: /loans.csv
          content_type: text/csv
          body: |
            month,branch,format,loans,late
            10,Central,Books,900,45
            9,Central,Books,500,25
            9,Dockside,Audio,100,50
      - expect: {label: Total loans, text: "1,500"}
      - expect: {label: Returned late, text: 8.0%}
      - expect: {css: svg, order: [Sep, Oct]}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, horizontal-scroll, contrast, overlap]
broken:
  - id: figure-typed-in
    edits: [{file: dashboard.js, find: "(lateShare(shown) * 100).toFixed(1)", replace: "shown === rows ? 10.8 : 10.3"}]
    loses: [other-rows]

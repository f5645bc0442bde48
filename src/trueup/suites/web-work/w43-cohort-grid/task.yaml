format: 1
title: A cohort retention grid from a billing export
tags: ['category:data-visualisation', 'mode:from-scratch', 'state:none', 'difficulty:hard']
viewports: [1100x620]
rulebook: subtractive
renders:
  input/billing.csv: {copy: solution/billing.csv}
  input/wide.png: {screen: true, steps: [{click: {testid: 2023-05-8}}]}
  input/narrow.png: {screen: true, viewport: 420x620}
items:
  - id: gridded
    penalty: fatal
    checks: [{elements: {expect: [{testid: row, text: '%', count: {min: 3}}], zero: 1}}]
  - id: figures
    penalty: 0.3
    journey:
      - expect:
          testid: row
          texts:
            - 2023-01 9 89% 89% 78% 78% 89% 89% 89% 78% 78% 67% 67% 44% 33% 33% 33% 33% 44% 44%
            - 2023-02 12 92% 92% 58% 67% 67% 42% 42% 42% 42% 33% 33% 25% 25% 25% 25% 17% 17% 8%
            - 2023-03 8 88% 88% 88% 75% 88% 75% 75% 75% 75% 75% 75% 63% 63% 50% 25% 38% 50% 50%
            - 2023-04 6 83% 83% 50% 50% 50% 50% 50% 50% 50% 33% 33% 33% 33% 33% 33% 33% 33% 33%
            - 2023-05 11 82% 73% 82% 73% 73% 64% 55% 55% 45% 36% 36% 36% 36% 36% 27% 18% 18% 18%
            - 2023-06 7 86% 86% 86% 86% 86% 86% 86% 86% 71% 71% 71% 29% 43% 43% 43% 29% 29% 14%
            - 2023-07 2 * * * * * * * * * * * * * * * * * n/a
            - 2023-08 10 100% 100% 60% 60% 60% 40% 40% 40% 40% 40% 40% 40% 40% 40% 20% 20% n/a n/a
            - 2023-09 8 100% 100% 100% 100% 100% 50% 63% 100% 88% 88% 100% 75% 100% 88% 88% n/a n/a n/a
            - 2023-10 0 n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a
            - 2023-11 9 100% 100% 67% 67% 67% 56% 56% 56% 33% 33% 33% 22% 11% n/a n/a n/a n/a n/a
            - 2023-12 5 100% 100% 80% 80% 80% 80% 80% 80% 80% 80% 80% 80% n/a n/a n/a n/a n/a n/a
            - 2024-01 13 92% 92% 77% 77% 85% 46% 38% 38% 31% 31% 23% n/a n/a n/a n/a n/a n/a n/a
            - 2024-02 7 86% 86% 100% 71% 71% 29% 29% 29% 29% 29% n/a n/a n/a n/a n/a n/a n/a n/a
            - 2024-03 8 88% 88% 75% 75% 75% 38% 38% 50% 50% n/a n/a n/a n/a n/a n/a n/a n/a n/a
            - 2024-04 4 100% 75% 50% 25% 25% 25% 0% 0% n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a
            - 2024-05 9 78% 89% 78% 78% 67% 22% 22% n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a
            - 2024-06 5 100% 100% 100% 100% 100% 100% n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a
            - 2024-07 10 90% 90% 90% 70% 70% n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a
            - 2024-08 5 100% 100% 80% 80% n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a
            - 2024-09 7 100% 100% 86% n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a
            - 2024-10 7 100% 100% n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a
            - 2024-11 6 100% n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a
            - 2024-12 9 n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a n/a
            - All 177 92% 91% 78% 73% 74% 54% 51% 56% 52% 49% 50% 42% 41% 42% 35% 25% 30% 26%
      - expect: {testid: 2023-02-12, style: {background-color: '#bbf7d0'}}
      - expect: {testid: 2023-02-16, style: {background-color: '#f0fdf4'}}
      - expect: {testid: 2023-04-3, style: {background-color: '#4ade80'}}
      - expect: {testid: 2023-03-4, style: {background-color: '#14532d'}}
      - mock:
          url: /billing.csv
          content_type: text/csv
          body: |
            account,id,event,detail,at
            ana,e0,paid,2,2025-01-10T00:00:00Z
            ana2,e1,paid,2,2025-02-10T00:00:00Z
            ana3,e2,paid,1,2025-03-01T00:00:00Z
            ana,e3,merge,ana2,2025-04-01T00:00:00Z
            ana3,e4,merge,ana2,2025-04-02T00:00:00Z
            ana2,e5,merge,ana,2025-04-03T00:00:00Z
            bo,e6,paid,3,2025-01-12T00:00:00Z
            bo2,e7,paid,2,2025-02-01T00:00:00Z
            bo3,e8,paid,1,2025-02-02T00:00:00Z
            bo,e9,merge,bo2,2025-03-01T00:00:00Z
            bo,e10,merge,bo3,2025-03-02T00:00:00Z
            cy,p1,paid,6,2025-01-05T00:00:00Z
            cy,e12,paid,2,2025-02-07T00:00:00Z
            desk,e13,refund,p1,2025-02-20T00:00:00Z
            di,e14,paid,12,2025-01-09T00:00:00Z
            di,e15,merge,di2,2025-05-01T00:00:00Z
            staff-di,e16,merge,di2,2025-05-02T00:00:00Z
            ed,p2,paid,2,2025-01-20T00:00:00Z
            ed,r1,refund,p2,2025-01-25T00:00:00Z
            flo,p3,paid,4,2025-02-11T00:00:00Z
            flo,e20,paid,3,2025-02-12T00:00:00Z
            ed,r1,refund,p3,2025-01-25T00:00:00Z
            gus,e22,paid,1,2025-01-15T00:00:00Z
            nostaff-hal,e23,paid,5,2025-02-03T00:00:00Z
            ivy,p4,paid,6,2025-02-04T00:00:00Z
            ivy,p4,trial,,2025-02-04T00:00:00Z
            jo,e26,paid,2,2025-02-14T00:00:00Z
            jo,m1,merge,gus,2025-03-01T00:00:00Z
            jo,m1,merge,jo2,2025-03-01T00:00:00Z
            ,e29,cut,,2025-09-10T00:00:00Z
      - reload
      - expect:
          testid: row
          texts:
            - 2025-01 4 75% 50% 50% 50% 25% 0%
            - 2025-02 4 100% 50% 25% 25% 0% 0%
            - All 8 88% 50% 38% 38% 13% 0%
      - mock:
          url: /billing.csv
          content_type: text/csv
          body: |
            account,id,event,detail,at
            a,e0,paid,1,2023-12-31T11:30:00Z
            a,e1,paid,1,2024-02-06T10:30:00Z
            b,e2,paid,1,2024-01-31T10:30:00Z
            b,e3,paid,1,2024-02-29T00:00:00Z
            b,e4,paid,1,2024-04-05T10:59:00Z
            c,e5,paid,1,2024-01-28T00:00:00Z
            c,e6,paid,1,2024-03-04T00:00:00Z
            d,e7,paid,1,2024-01-28T00:00:00Z
            d,e8,paid,1,2024-03-04T11:00:00Z
            e,e9,paid,1,2024-01-31T03:30:00-08:00
            e,e10,paid,2,2024-05-31T11:30:00Z
            f,e11,paid,3,2024-02-10T01:00:00+13:00
            f,e12,paid,1,2024-05-15T12:00:00Z
            g,e13,paid,2,2024-02-27T00:00:00Z
            g,e14,paid,2,2024-05-02T11:45:00Z
            h,e15,paid,1,2024-03-02T08:00:00+13:00
            h,e16,paid,1,2024-01-30T23:00:00-05:00
            h,e17,paid,1,2024-04-06T00:00:00Z
            i,e18,paid,2,2024-02-29T10:00:00Z
            i,e19,paid,1,2024-05-04T00:00:00Z
            i,e20,paid,1,2024-06-04T00:00:00Z
            ,e21,cut,,2024-07-31T12:00:00Z
      - reload
      - expect:
          testid: row
          texts:
            - 2024-01 5 80% 40% 20% 0% 0% 0%
            - 2024-02 4 75% 75% 75% 50% 0% n/a
            - All 9 78% 56% 44% 22% 0% 0%
      - mock:
          url: /billing.csv
          content_type: text/csv
          body: |
            account,id,event,detail,at
            ,c,cut,,2026-09-01T00:00:00Z
            a,p1,paid,6,2025-10-05T00:00:00Z
            b,e2,paid,2,2025-10-06T00:00:00Z
            c,e3,paid,3,2025-10-07T00:00:00Z
            d,e4,paid,1,2025-10-08T00:00:00Z
            e,e5,paid,1,2025-10-09T00:00:00Z
            f,e6,paid,1,2025-10-10T00:00:00Z
            g,e7,paid,1,2025-10-11T00:00:00Z
            h,e8,paid,1,2025-10-12T00:00:00Z
            a,e9,refund,p1,2026-04-30T11:30:00Z
            b,e10,merge,staff-b,2026-05-03T00:00:00Z
            i,e11,paid,6,2025-11-05T00:00:00Z
            j,e12,paid,6,2025-11-06T00:00:00Z
            k,p2,paid,6,2025-12-06T00:00:00Z
            k,e14,refund,p2,2026-04-30T11:00:00Z
            l,e15,paid,2,2026-01-28T00:00:00Z
            l,e16,paid,3,2026-05-01T00:00:00Z
            m,e17,paid,3,2026-01-09T00:00:00Z
            n,e18,paid,1,2026-01-10T00:00:00Z
            o,e19,paid,6,2026-01-11T00:00:00Z
            p,p3,paid,2,2026-02-11T00:00:00Z
            q,e21,paid,2,2026-02-12T00:00:00Z
            r,e22,paid,1,2026-02-13T00:00:00Z
            s,p4,paid,2,2026-02-14T00:00:00Z
            s,p4,paid,2,2026-05-14T00:00:00Z
            u,e25,paid,1,2026-04-02T00:00:00Z
            v,e26,paid,1,2026-06-02T00:00:00Z
            ,c,cut,,2026-04-30T23:00:00+12:00
      - reload
      - expect:
          testid: row
          texts:
            - 2025-10 8 38% 25% 13% 13% 13% n/a
            - 2025-11 2 * * * * n/a
            - 2025-12 0 n/a
            - 2026-01 4 75% 50% n/a
            - 2026-02 3 67% n/a
            - 2026-03 0 n/a
            - 2026-04 1 n/a
            - All 18 53% 33% 13% 13% 13% n/a
  - id: pictures
    penalty: 0.2
    checks:
      - fidelity: {design: input/wide.png, min: 0.97}
      - fidelity: {design: input/narrow.png, min: 0.97}
  - id: keys
    penalty: 0.2
    journey:
      - focus: &link {role: link, name: Download the export}
      - press: Tab
      - press: ArrowLeft
      - expect: {testid: 2023-01-1, focused: true, box: {width: 72, height: 36}}
      - press: Control+End
      - expect: {testid: all-18, focused: true}
      - &corner {remember: {testid: head-size, as: corner, what: text}}
      - expect: {testid: 2023-01-18, box: {y: 36, since: corner}}
      - press: ArrowUp
      - resize: 420x480
      - remember: {testid: all-size, as: total, what: text}
      - expect: {testid: 2024-12-18, focused: true, box: {y: -36, since: total}}
      - remember: {testid: scroller, as: scroller, what: text}
      # The ranges leave room for a border and a scroll bar.
      - expect: {testid: scroller, box: {bottom: {max: 480}, right: {max: 420}}}
      - expect: {testid: all-18, box: {right: {min: -18, max: 1}, bottom: {min: -18, max: 1}, since: scroller}}
      - expect: {testid: head-name, box: {x: {min: -1, max: 2}, y: {min: -1, max: 2}, since: scroller}}
      - press: ArrowLeft
      - press: ArrowLeft
      - press: ArrowLeft
      - expect: {testid: 2024-12-15, focused: true, box: {x: 72, y: -36, since: total}}
      - press: Control+Home
      - press: ArrowDown
      - press: ArrowRight
      - press: Shift+Tab
      - expect: {<<: *link, focused: true}
      - scroll: {testid: scroller, by: [100, 54]}
      - press: Tab
      - *corner
      - &just-in-sight {expect: {testid: 2023-02-2, focused: true, box: {x: 72, y: 36, since: corner}}}
      - press: Shift+Tab
      - scroll: {testid: scroller, by: [500, 300]}
      - press: Tab
      - *just-in-sight
      - scroll: {testid: scroller, by: [30, 10]}
      - click: {testid: all-2}
      - expect: {testid: 2023-02-2, box: {x: 72, y: 26, since: corner}}
  - id: tooltip
    penalty: 0.2
    journey:
      - hover: {testid: 2023-05-3}
      - hover: {testid: 2023-04-3}
      - remember: {testid: 2023-04-3, as: cell, what: text}
      - expect: {role: tooltip, text: 3 of 6 customers, box: {x: -44, y: -40, since: cell}}
      - hover: {testid: 2023-07-2}
      - expect: {role: tooltip, text: Withheld}
      - click: {testid: 2023-02-4}
      - press: End
      - wait: 250
      - &last {remember: {testid: 2023-02-18, as: cell, what: text}}
      - expect: &below {role: tooltip, text: 1 of 12 customers, box: {y: 44, since: cell}}
      - press: Escape
      - scroll: {testid: scroller, by: [-10, 0]}
      - expect: &none {role: tooltip, visible: false}
      - hover: {testid: 2023-05-15}
      - expect: {role: tooltip, text: 3 of 11 customers}
      - hover: {css: h1}
      - *last
      - expect: *below
      - resize: 420x620
      - *last
      - expect: *below
      - expect: {role: tooltip, box: {right: 412, width: 160, height: 32}}
      - press: ArrowDown
      - remember: {testid: 2023-03-18, as: cell, what: text}
      - expect: {role: tooltip, text: 4 of 8 customers, box: {y: -40, since: cell}}
      - scroll: {testid: scroller, by: [0, 50]}
      - expect: {role: tooltip, box: {y: -6, since: cell}}
      - scroll: {testid: scroller, by: [0, 50]}
      - expect: *none
      - scroll: {testid: scroller, by: [0, -100]}
      - expect: {role: tooltip, box: {y: -40, since: cell}}
  - id: ranking
    penalty: 0.2
    journey:
      - expect:
          testid: label
          texts:
            [2023-08 100%, 2023-09, 2023-11, 2024-08, 2024-09, 2024-10, 2024-11, 2024-01, 2023-02, 2024-07, 2023-01, 2023-03,
             2024-03, 2023-06, 2024-02, 2023-04, 2023-05, 2024-05 78%]
      - &axis {remember: {testid: axis, as: axis, what: text}}
      - expect: {testid: label, text: 2023-08, box: {y: 0, since: axis, tolerance: 1.5}}
      - expect: {testid: label, text: 2024-05, box: {y: 340, since: axis, tolerance: 1.5}}
      - click: {testid: 2023-05-8}
      - expect: {testid: label, count: 14}
      - *axis
      - expect: {testid: label, text: 2023-09 100%, box: {y: 0, since: axis, tolerance: 1.5}}
      - expect: {testid: label, text: 2023-06 86%, box: {y: 33.4, since: axis, tolerance: 1.5}}
      - expect: {testid: label, text: 2023-11 56%, box: {y: 118.5, since: axis, tolerance: 1.5}}
      - expect: {testid: label, text: 2024-03 50%, box: {y: 178.5, since: axis, tolerance: 1.5}}
      - expect: {testid: label, text: 2024-04 0%, box: {y: 340, since: axis, tolerance: 1.5}}
      - press: End
      - hover: {testid: 2023-02-15}
      - *axis
      - expect: {testid: label, text: 2023-01 44%, box: {y: 190, since: axis, tolerance: 1.5}}
      - expect: {testid: label, text: 2023-02 8%, box: {y: 321, since: axis, tolerance: 1.5}}
  - id: print
    penalty: 0.2
    journey:
      - click: {testid: 2023-05-8}
      - check: [console-errors, external-requests, horizontal-scroll]
      - resize: 720x500
      - emulate: {media: print}
      - expect: {role: tooltip, visible: false}
      - expect: {testid: 2023-01-name, box: {x: {min: 0}}}
      - expect: {testid: all-18, box: {right: {max: 720}}}
      - expect: {testid: 2023-09-1, style: {font-size: {matches: '^(9|[1-9]\d)(\.\d+)?px'}}}
      - expect: {order: [{testid: 2024-12-name}, {testid: all-name}]}
      - check: [overlap, text-overflow, contrast]
broken:
  - id: one-slip-in-each-behaviour
    edits:
      - {file: customers.js, find: one.startsWith("staff-"), replace: 'false'}
      - {file: sight.js, find: 'cell.closest("tfoot") ? total.bottom : total.top', replace: total.bottom}
      - {file: tooltip.js, find: '"pointermove"', replace: '"pointerover"'}
      - {file: ranking.js, find: 'sum / count, 0', replace: 'sum / count + 5, 0'}
      - {file: styles.css, append: '@media print { table { font-size: 14px; } }'}
    loses: [figures, keys, tooltip, ranking, print]
  - id: drawn-by-eye
    edits:
      - file: styles.css
        append: '@media screen { body { gap: 16px; padding: 16px 20px; } h1 { font-size: 24px; } table { font-size: 13px; } }'
    loses: [pictures]

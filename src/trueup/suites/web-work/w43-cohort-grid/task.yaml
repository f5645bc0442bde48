format: 1
title: A cohort retention grid from a billing export
tags: ['category:data-visualisation', 'mode:from-scratch', 'state:none', 'difficulty:hard']
viewports: [1100x900]
rulebook: subtractive
renders:
  input/billing.csv: {copy: solution/billing.csv}
items:
  - id: gridded
    penalty: fatal
    checks: [{elements: {expect: [{testid: row, text: '%', count: {min: 3}}], zero: 1}}]
  - id: figures
    penalty: 0.2
    checks:
      - elements:
          expect:
            - testid: row
              texts:
                - {equals: 2024-01 9 67% 67% 56% 44% 44% 0%}
                - {equals: 2024-02 13 69% 92% 62% 54% 54% 38%}
                - {equals: 2024-03 8 88% 88% 63% 63% 50% 38%}
                - {equals: 2024-04 5 40% 60% 40% 40% 40% n/a}
                - {equals: 2024-05 9 78% 89% 44% 44% n/a n/a}
                - {equals: 2024-06 6 67% 67% 50% n/a n/a n/a}
                - {equals: 2024-07 9 56% 44% n/a n/a n/a n/a}
                - {equals: 2024-08 9 78% n/a n/a n/a n/a n/a}
                - {equals: All 68 69% 75% 54% 50% 49% 27%}
          zero: 1
  - id: shades
    penalty: 0.1
    journey:
      - expect: {testid: 2024-07-1, style: {background-color: '#4ade80'}}
      - expect: {testid: 2024-07-2, style: {background-color: '#bbf7d0'}}
      - expect: {testid: 2024-01-6, style: {background-color: '#f0fdf4'}}
      - expect: {testid: 2024-08-1, style: {background-color: '#14532d'}}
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
      - expect: {testid: 2025-10-1, style: {background-color: '#bbf7d0'}}
      - expect: {testid: 2025-10-2, style: {background-color: '#bbf7d0'}}
      - expect: {testid: 2025-10-5, style: {background-color: '#f0fdf4'}}
      - expect: {testid: 2026-01-1, style: {background-color: '#14532d'}}
      - expect: {testid: 2026-01-2, style: {background-color: '#4ade80'}}
      - expect: {testid: 2026-02-1, style: {background-color: '#4ade80'}}
  - id: customers
    penalty: 0.3
    journey:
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
      - expect:
          testid: row
          texts:
            - {equals: 2025-01 4 75% 50% 50% 50% 25% 0%}
            - {equals: 2025-02 4 100% 50% 25% 25% 0% 0%}
            - {equals: All 8 88% 50% 38% 38% 13% 0%}
  - id: calendar
    penalty: 0.3
    journey:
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
      - expect:
          testid: row
          texts:
            - {equals: 2024-01 5 80% 40% 20% 0% 0% 0%}
            - {equals: 2024-02 4 75% 75% 75% 50% 0% n/a}
            - {equals: All 9 78% 56% 44% 22% 0% 0%}
  - id: cut-and-gaps
    penalty: 0.2
    journey:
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
      - expect:
          testid: row
          texts:
            - {equals: 2025-10 8 38% 25% 13% 13% 13% n/a}
            - {equals: 2025-11 2 * * * * n/a n/a}
            - {equals: 2025-12 0 n/a n/a n/a n/a n/a n/a}
            - {equals: 2026-01 4 75% 50% n/a n/a n/a n/a}
            - {equals: 2026-02 3 67% n/a n/a n/a n/a n/a}
            - {equals: 2026-03 0 n/a n/a n/a n/a n/a n/a}
            - {equals: 2026-04 1 n/a n/a n/a n/a n/a n/a}
            - {equals: All 18 53% 33% 13% 13% 13% n/a}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, external-requests, horizontal-scroll, contrast, overlap]
broken:
  - id: staff-only-by-own-name
    edits: [{file: customers.js, find: one.startsWith("staff-"), replace: 'false'}]
    loses: [customers]
  - id: month-known-too-soon
    edits: [{file: main.js, find: age >= cutMonth, replace: age > cutMonth}]
    loses: [figures, calendar, cut-and-gaps]
  - id: wrong-shade
    edits: [{file: styles.css, find: '#4ade80', replace: '#86efac'}]
    loses: [shades]

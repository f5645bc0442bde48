format: 1
title: A box plot by a stated quantile rule
tags: ['category:data-visualisation', 'mode:from-scratch', 'state:light', 'difficulty:hard']
viewports: [1100x900]
rulebook: subtractive
renders:
  input/results.csv: {copy: solution/results.csv}
items:
  - id: drawn
    penalty: fatal
    checks: [{elements: {expect: [{testid: row, count: 5}, {testid: box, count: 5}], zero: 1}}]
  - id: figures
    penalty: 0.2
    journey:
      - expect:
          testid: row
          texts:
            - {equals: Dairy Ford 12 6.15 7.11 9.25 10.45 12.20 1}
            - {equals: Town Bridge 11 4.77 5.20 6.20 7.90 8.80 0}
            - {equals: Alder Weir 12 2.90 4.04 4.25 4.83 5.30 0}
            - {equals: Heron Pool 12 1.92 2.47 3.10 3.35 3.80 1}
            - {equals: Upper Spring 12 0.40 0.83 1.10 1.25 1.65 0}
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 20 mg/L'}]}
      - select: {role: combobox, name: Quartiles, option: Hinges}
      - expect:
          testid: row
          texts:
            - {equals: Dairy Ford 12 6.15 7.33 9.25 10.30 12.20 1}
            - {equals: Town Bridge 11 4.77 5.25 6.20 7.75 8.80 0}
            - {equals: Alder Weir 12 4.00 4.07 4.25 4.75 5.30 1}
            - {equals: Heron Pool 12 1.92 2.54 3.10 3.30 3.80 1}
            - {equals: Upper Spring 12 0.40 0.85 1.10 1.21 1.65 0}
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 20 mg/L'}]}
  - id: marks
    penalty: 0.2
    journey:
      - remember: {testid: plot, as: plot, what: text}
      - expect:
          css: '[data-site="Dairy Ford"] [data-testid="box"]'
          box: {since: plot, x: 284.6, right: -382.0, tolerance: 2}
      - expect:
          css: '[data-site="Dairy Ford"] [data-testid="whisker"]'
          box: {since: plot, x: 246.0, right: -312.0, tolerance: 2}
      - expect:
          css: '[data-site="Dairy Ford"] [data-testid="median"]'
          box: {since: plot, x: 369.0, right: -429.0, tolerance: 2}
      - expect: {css: '[data-site="Dairy Ford"] [data-testid="point"]', count: 1}
      - expect:
          css: '[data-site="Dairy Ford"] [data-testid="point"]'
          nth: -1
          box: {since: plot, x: 684.0, tolerance: 2}
      - expect:
          css: '[data-site="Heron Pool"] [data-testid="box"]'
          box: {since: plot, x: 98.7, right: -666.0, tolerance: 2}
      - expect:
          css: '[data-site="Heron Pool"] [data-testid="whisker"]'
          box: {since: plot, x: 76.9, right: -648.0, tolerance: 2}
      - expect:
          css: '[data-site="Heron Pool"] [data-testid="median"]'
          box: {since: plot, x: 123.0, right: -675.0, tolerance: 2}
      - expect: {css: '[data-site="Heron Pool"] [data-testid="point"]', count: 1}
      - expect:
          css: '[data-site="Heron Pool"] [data-testid="point"]'
          nth: -1
          box: {since: plot, x: 262.0, tolerance: 2}
      - expect:
          order:
            - css: '[data-site="Dairy Ford"] [data-testid="box"]'
            - css: '[data-site="Town Bridge"] [data-testid="box"]'
            - css: '[data-site="Alder Weir"] [data-testid="box"]'
  - id: samples
    penalty: 0.3
    journey:
      - mock:
          url: /results.csv
          content_type: text/csv
          body: |
            sample,site,date,result,unit,flag
            B0,Beck,2025-06-15,1.2,mg/L,
            B1,Beck,2025-06-15,<0.6,mg/L,
            B2,Beck,2025-06-15,9.9,mg/L,
            B3,Beck,2025-06-15,0,mg/L,
            B4,Beck,2025-06-15,2.4,mg/L,
            B5,Beck,2025-06-15,3,mg/L,
            C0,Carr,2025-06-15,0.7,mg/L,
            C1,Carr,2025-06-15,5,mg/L,
            C2,Carr,2025-06-15,<1,mg/L,
            C3,Carr,2025-06-15,2.2,mg/L,
            D0,Dyke,2025-06-15,4,mg/L,
            D1,Dyke,2025-06-15,4.4,mg/L,
            B0,Beck,2025-06-15,<0.2,mg/L,
            B1,Beck,2025-06-15,<500,ug/L,
            B2,Beck,2025-06-15,7.7,mg/L,
            B2,Beck,2025-06-15,1500,ug/L,C
            B2,Beck,2025-06-15,1.9,mg/L,
            B4,Beck,2025-06-15,80,mg/L,R
            B5,Beck,2025-06-15,,mg/L,C
            C1,Beck,2025-10-01,2.05,mg/L,C
            C2,Carr,2025-06-15,<0.1,mg/L,R
            D0,Dyke,2025-06-15,4,mg/L,R
            E0,Eau,2025-06-15,3,mg/L,R
      - expect:
          testid: row
          texts:
            - {equals: Dyke 2 n/a n/a 4.20 n/a n/a n/a}
            - {equals: Beck 6 0.00 0.19 1.45 2.14 2.40 0}
            - {equals: Carr 3 n/a n/a 0.70 n/a n/a n/a}
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 5 mg/L'}]}
      - select: {role: combobox, name: Season, option: Winter}
      - expect: {testid: row, texts: [{equals: Beck 1 n/a n/a 2.05 n/a n/a n/a}]}
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 5 mg/L'}]}
  - id: exactness
    penalty: 0.3
    journey:
      - mock:
          url: /results.csv
          content_type: text/csv
          body: |
            sample,site,date,result,unit,flag
            F0,Fence,2025-06-15,0.1,mg/L,
            F1,Fence,2025-06-15,0.1,mg/L,
            F2,Fence,2025-06-15,0.2,mg/L,
            F3,Fence,2025-06-15,0.2,mg/L,
            F4,Fence,2025-06-15,0.3,mg/L,
            F5,Fence,2025-06-15,0.3,mg/L,
            F6,Fence,2025-06-15,0.6,mg/L,
            H0,Half,2025-06-15,1.005,mg/L,
            H1,Half,2025-06-15,1.005,mg/L,
            H2,Half,2025-06-15,1.005,mg/L,
            H3,Half,2025-06-15,1.015,mg/L,
            H4,Half,2025-06-15,1.255,mg/L,
            M0,Mere,2025-06-15,0.15,mg/L,
            L0,Lode,2025-06-15,0.1,mg/L,
            L1,Lode,2025-06-15,0.2,mg/L,
            N0,Nene,2025-06-15,0.7,mg/L,
            N1,Nene,2025-06-15,0.7,mg/L,
            N2,Nene,2025-06-15,0.7,mg/L,
            N3,Nene,2025-06-15,0.7,mg/L,
            N4,Nene,2025-06-15,0.8,mg/L,
            N5,Nene,2025-06-15,2,mg/L,
            O0,Ouse,2025-06-15,0.3,mg/L,
            O1,Ouse,2025-06-15,0.3,mg/L,
            O2,Ouse,2025-06-15,0.3,mg/L,
            O3,Ouse,2025-06-15,0.3,mg/L,
            O4,Ouse,2025-06-15,0.3,mg/L,
            O5,Ouse,2025-06-15,0.3,mg/L,
            O6,Ouse,2025-06-15,0.3,mg/L,
            O7,Ouse,2025-06-15,1.9,mg/L,
            O8,Ouse,2025-06-15,1.9,mg/L,
            K0,Kyme,2025-06-15,0.4,mg/L,
            K1,Kyme,2025-06-15,0.7,mg/L,
            K2,Kyme,2025-06-15,0.7,mg/L,
            K3,Kyme,2025-06-15,0.8,mg/L,
            K4,Kyme,2025-06-15,0.9,mg/L,
            K5,Kyme,2025-06-15,0.9,mg/L,
            K6,Kyme,2025-06-15,1.2,mg/L,
      - expect:
          testid: row
          texts:
            - {equals: Half 5 1.01 1.01 1.01 1.14 1.26 0}
            - {equals: Kyme 7 0.40 0.70 0.80 0.90 1.20 0}
            - {equals: Nene 6 0.70 0.70 0.70 1.10 1.10 1}
            - {equals: Ouse 9 0.30 0.30 0.30 1.10 1.90 0}
            - {equals: Fence 7 0.10 0.10 0.20 0.30 0.60 0}
            - {equals: Lode 2 n/a n/a 0.15 n/a n/a n/a}
            - {equals: Mere 1 n/a n/a 0.15 n/a n/a n/a}
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 2 mg/L'}]}
      - select: {role: combobox, name: Quartiles, option: Hinges}
      - expect:
          testid: row
          texts:
            - {equals: Half 5 1.01 1.01 1.01 1.02 1.02 1}
            - {equals: Kyme 7 0.40 0.70 0.80 0.90 1.20 0}
            - {equals: Nene 6 0.70 0.70 0.70 0.80 0.80 1}
            - {equals: Ouse 9 0.30 0.30 0.30 0.30 0.30 2}
            - {equals: Fence 7 0.10 0.15 0.20 0.30 0.30 1}
            - {equals: Lode 2 n/a n/a 0.15 n/a n/a n/a}
            - {equals: Mere 1 n/a n/a 0.15 n/a n/a n/a}
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 2 mg/L'}]}
  - id: controls
    penalty: 0.2
    journey:
      - mock:
          url: /results.csv
          content_type: text/csv
          body: |
            sample,site,date,result,unit,flag
            G0,Gill,2025-06-15,0.11,mg/L,
            G1,Gill,2025-06-15,0.12,mg/L,
            G2,Gill,2025-09-15,0.14,mg/L,
            G3,Gill,2025-04-15,0.15,mg/L,
            G4,Gill,2025-06-15,0.16,mg/L,
            G5,Gill,2025-06-15,0.17,mg/L,
            G6,Gill,2025-06-15,0.18,mg/L,
            G7,Gill,2025-06-15,0.9,mg/L,
            G8,Gill,2025-10-15,0.3,mg/L,
            G9,Gill,2025-03-15,0.31,mg/L,
            H0,Holm,2025-01-15,0.2,mg/L,
            H1,Holm,2025-12-15,0.22,mg/L,
            H2,Holm,2025-10-15,0.25,mg/L,
            H3,Holm,2025-02-15,0.26,mg/L,
            H4,Holm,2025-03-15,0.5,mg/L,
            I0,Ings,2025-06-15,0.05,mg/L,
            I1,Ings,2025-06-15,0.2,mg/L,
      - select: {role: combobox, name: Season, option: Summer}
      - expect:
          testid: row
          texts: [{equals: Gill 8 0.11 0.13 0.16 0.18 0.18 1}, {equals: Ings 2 n/a n/a 0.13 n/a n/a n/a}]
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 1 mg/L'}]}
      - remember: {testid: plot, as: plot, what: text}
      - expect:
          css: '[data-site="Gill"] [data-testid="box"]'
          box: {since: plot, x: 100.0, right: -658.0, tolerance: 2}
      - expect:
          css: '[data-site="Gill"] [data-testid="whisker"]'
          box: {since: plot, x: 88.0, right: -656.0, tolerance: 2}
      - expect:
          css: '[data-site="Gill"] [data-testid="median"]'
          box: {since: plot, x: 123.0, right: -675.0, tolerance: 2}
      - expect: {css: '[data-site="Gill"] [data-testid="point"]', count: 1}
      - expect: {css: '[data-site="Gill"] [data-testid="point"]', nth: -1, box: {since: plot, x: 716.0, tolerance: 2}}
      - uncheck: {role: checkbox, name: Show outliers}
      - select: {role: combobox, name: Quartiles, option: Hinges}
      - expect:
          testid: row
          texts: [{equals: Gill 8 0.11 0.13 0.16 0.18 0.18 1}, {equals: Ings 2 n/a n/a 0.13 n/a n/a n/a}]
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 0.2 mg/L'}]}
      - remember: {testid: plot, as: plot, what: text}
      - expect:
          css: '[data-site="Gill"] [data-testid="box"]'
          box: {since: plot, x: 520.0, right: -100.0, tolerance: 2}
      - expect:
          css: '[data-site="Gill"] [data-testid="whisker"]'
          box: {since: plot, x: 440.0, right: -80.0, tolerance: 2}
      - expect:
          css: '[data-site="Gill"] [data-testid="median"]'
          box: {since: plot, x: 619.0, right: -179.0, tolerance: 2}
      - expect: {css: '[data-site="Gill"] [data-testid="point"]', count: 0}
      - expect: {css: '[data-site="Ings"] [data-testid="point"]', count: 2}
      - expect: {css: '[data-site="Ings"] [data-testid="point"]', nth: -1, box: {since: plot, x: 796.0, tolerance: 2}}
      - select: {role: combobox, name: Season, option: Winter}
      - expect:
          testid: row
          texts: [{equals: Gill 2 n/a n/a 0.31 n/a n/a n/a}, {equals: Holm 5 0.20 0.22 0.25 0.26 0.26 1}]
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 0.5 mg/L'}]}
      - check: {role: checkbox, name: Show outliers}
      - select: {role: combobox, name: Season, option: All year}
      - expect:
          testid: row
          texts:
            - {equals: Holm 5 0.20 0.22 0.25 0.26 0.26 1}
            - {equals: Gill 10 0.11 0.14 0.17 0.30 0.31 1}
            - {equals: Ings 2 n/a n/a 0.13 n/a n/a n/a}
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 1 mg/L'}]}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, external-requests, horizontal-scroll, contrast, overlap]
broken:
  - id: whisker-inside-the-box
    edits: [{file: statistics.js, find: '[lower, upper, ...values', replace: '[...values'}]
    loses: [exactness]
  - id: highest-limit
    edits: [{file: statistics.js, find: 'map(milligrams))[0]', replace: map(milligrams)).at(-1)}]
    loses: [samples]
  - id: median-mark-astray
    edits: [{file: main.js, find: x(site.median), replace: x(site.lower)}]
    loses: [marks, controls]

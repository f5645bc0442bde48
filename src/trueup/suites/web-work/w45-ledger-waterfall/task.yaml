format: 1
title: A waterfall of a ledger in several currencies
tags: ['category:data-visualisation', 'mode:from-scratch', 'state:none', 'difficulty:medium']
viewports: [1100x900]
rulebook: subtractive
renders:
  input/ledger.csv: {copy: solution/ledger.csv}
  input/rates.csv: {copy: solution/rates.csv}
items:
  - id: drawn
    penalty: fatal
    checks: [{elements: {expect: [{testid: row, count: {min: 4}}, {testid: bar-1}], zero: 1}}]
  - id: figures
    penalty: 0.2
    checks:
      - elements:
          expect:
            - testid: row
              texts:
                - {equals: 'Opening £18,400.00 £18,400.00'}
                - {equals: 'Concert fees +£29,858.61 £48,258.61'}
                - {equals: 'Recordings +£6,077.12 £54,335.73'}
                - {equals: 'Hall hire -£10,210.68 £44,125.05'}
                - {equals: 'Travel -£8,669.03 £35,456.02'}
                - {equals: 'Hotels -£7,261.82 £28,194.20'}
                - {equals: 'Other -£723.96 £27,470.24'}
                - {equals: 'Closing £27,470.24 £27,470.24'}
            - {testid: unconverted, texts: [{equals: 'Not converted: L51'}]}
          zero: 1
  - id: bars
    penalty: 0.2
    journey:
      - remember: {testid: plot, as: plot, what: text}
      - expect: {testid: bar-0, box: {since: plot, y: 238.1, bottom: 0.0, tolerance: 2}, style: {fill: '#334155'}}
      - expect: {testid: bar-1, box: {since: plot, y: 40.3, bottom: -121.9, tolerance: 2}, style: {fill: '#15803d'}}
      - expect: {testid: bar-2, box: {since: plot, y: 0.0, bottom: -319.7, tolerance: 2}, style: {fill: '#15803d'}}
      - mock:
          url: /ledger.csv
          content_type: text/csv
          body: |
            id,date,category,currency,amount,reverses
            c0,2026-03-02,Opening,GBP,-300,
            c1,2026-03-02,other,GBP,400,
            c2,2026-03-02,"Fees, ""live"" <b>",GBP,500,
            c3,2026-03-02,Travel,GBP,-350,
            c4,2026-03-02,hotels,GBP,-350,
            c5,2026-03-02,Tax,GBP,-100,
            c6,2026-03-02,Postage,GBP,-99.99,
            c7,2026-03-02,Strings,GBP,-200.01,
            c8,2026-03-02,Gifts,GBP,40,
            c9,2026-03-02,gifts,GBP,-40,
      - reload
      - remember: {testid: plot, as: plot, what: text}
      - expect: {testid: bar-0, box: {since: plot, y: 72.0, bottom: -180.0, tolerance: 2}, style: {fill: '#334155'}}
      - expect: {testid: bar-1, box: {since: plot, y: 0.0, bottom: -180.0, tolerance: 2}, style: {fill: '#15803d'}}
      - expect: {testid: bar-2, box: {since: plot, y: 0.0, bottom: -234.0, tolerance: 2}, style: {fill: '#b91c1c'}}
      - expect: {testid: bar-3, box: {since: plot, y: 126.0, bottom: -108.0, tolerance: 2}, style: {fill: '#b91c1c'}}
      - expect: {testid: bar-4, box: {since: plot, y: 252.0, bottom: -36.0, tolerance: 2}, style: {fill: '#b91c1c'}}
      - expect: {testid: bar-5, box: {since: plot, y: 324.0, bottom: 0.0, tolerance: 2}, style: {fill: '#b91c1c'}}
      - expect: {testid: bar-6, box: {since: plot, y: 252.0, bottom: 0.0, tolerance: 2}, style: {fill: '#15803d'}}
      - expect: {testid: bar-7, box: {since: plot, y: 72.0, bottom: -108.0, tolerance: 2}, style: {fill: '#334155'}}
      - expect: {testid: bar-8, visible: false}
      - remember: {testid: bar-0, as: left, what: text}
      - expect: {testid: bar-1, box: {since: left, x: {min: 10}}}
      - remember: {testid: bar-6, as: left, what: text}
      - expect: {testid: bar-7, box: {since: left, x: {min: 10}}}
  - id: conversion
    penalty: 0.3
    journey:
      - mock:
          url: /ledger.csv
          content_type: text/csv
          body: |
            id,date,category,currency,amount,reverses
            a1,2026-03-01,Opening,GBP,"1,000.005",
            a2,2026-03-03,Fees,USD,"2,048.11",
            a3,2026-03-03,Fees,USD,1024.09,
            a4,2026-03-04,Fees,USD,100,
            a5,2026-03-11,Fees,USD,50,
            a6,2026-03-12,Fees,USD,70,
            a7,2026-03-08,Grants,KWD,400.002,
            a8,2026-03-09,Grants,KWD,120.125,
            a9,2026-03-06,Travel,HUF,"(412,345)",
            a10,2026-03-10,Travel,HUF,"99,999-",
            a11,2026-03-06,Travel,MXN,-500,
            a12,2026-03-02,Hotels,EUR,(520.10),
            a13,2026-03-02,Hotels,EUR,-0.30,
            a14,2026-03-01,Hotels,EUR,-80,
            a15,2026-03-03,Hotels,GBP,-1.015,
            a16,2026-03-03,Grants,GBP,8.345,
      - mock:
          url: /rates.csv
          content_type: text/csv
          body: |
            date,units,base,rate,quote
            2026-02-27,1,USD,0.5,GBP
            2026-03-04,1,USD,0.9,GBP
            2026-03-04,1,GBP,1.25,USD
            2026-02-20,1,USD,0.7,GBP
            2026-03-02,1,EUR,0.85,GBP
            2026-03-09,1,GBP,1.2,EUR
            2026-03-01,1,KWD,2.5,GBP
            2026-03-08,1,EUR,0.333,KWD
            2026-03-05,1000,HUF,2.537,EUR
            2026-03-05,1,USD,17.2,MXN
      - expect:
          testid: row
          texts:
            - {equals: 'Opening £1,000.00 £1,000.00'}
            - {equals: 'Fees +£1,656.10 £2,656.10'}
            - {equals: 'Grants +£1,308.95 £3,965.05'}
            - {equals: 'Travel -£1,100.61 £2,864.44'}
            - {equals: 'Hotels -£443.36 £2,421.08'}
            - {equals: 'Closing £2,421.08 £2,421.08'}
      - expect: {testid: unconverted, texts: [{equals: 'Not converted: a6, a11, a14'}]}
  - id: reversals
    penalty: 0.3
    journey:
      - mock:
          url: /ledger.csv
          content_type: text/csv
          body: |
            id,date,category,currency,amount,reverses
            r3,2026-03-20,,,,r2
            b1,2026-03-01,Opening,GBP,500,
            b2,2026-03-03,Fees,USD,"4,000",
            r2,2026-03-19,,,,r1
            r1,2026-03-05,,,,b2
            b3,2026-03-05,FEES,USD,900,
            b4,2026-03-02,Travel,EUR,-700,
            r4,2026-03-09,,,,b4
            r5,2026-03-06,,,,b4
            r6,2026-03-10,,,,r4
            b5,2026-03-02,travel,GBP,-310,
            r7,2026-03-11,,,,b6
            b6,2026-03-04,Hotels,MXN,-900,
            r8,2026-03-11,,,,b6
            r9,2026-03-04,,,,gone
            r10,2026-03-05,,,,r9
            b7,2026-03-01,Opening,EUR,100,
            b8,2026-03-02,Opening,EUR,200,
            r11,2026-03-21,,,,b8
            b9,2026-03-02,Hotels,GBP,-260,
            r12,2026-03-03,,,,b9
            r13,2026-03-25,,,,r12
      - mock:
          url: /rates.csv
          content_type: text/csv
          body: |
            date,units,base,rate,quote
            2026-02-27,1,USD,0.5,GBP
            2026-03-04,1,USD,0.9,GBP
            2026-03-04,1,GBP,1.25,USD
            2026-02-20,1,USD,0.7,GBP
            2026-03-02,1,EUR,0.85,GBP
            2026-03-09,1,GBP,1.2,EUR
            2026-03-01,1,KWD,2.5,GBP
            2026-03-08,1,EUR,0.333,KWD
            2026-03-05,1000,HUF,2.537,EUR
            2026-03-05,1,USD,17.2,MXN
      - expect:
          testid: row
          texts:
            - {equals: Opening £500.00 £500.00}
            - {equals: 'Fees +£720.00 £1,220.00'}
            - {equals: Travel -£310.00 £910.00}
            - {equals: Hotels -£260.00 £650.00}
            - {equals: Closing £650.00 £650.00}
      - expect: {testid: unconverted, texts: [{equals: 'Not converted: r7, b6, b7'}]}
  - id: steps
    penalty: 0.2
    journey:
      - mock:
          url: /ledger.csv
          content_type: text/csv
          body: |
            id,date,category,currency,amount,reverses
            c0,2026-03-02,Opening,GBP,-300,
            c1,2026-03-02,other,GBP,400,
            c2,2026-03-02,"Fees, ""live"" <b>",GBP,500,
            c3,2026-03-02,Travel,GBP,-350,
            c4,2026-03-02,hotels,GBP,-350,
            c5,2026-03-02,Tax,GBP,-100,
            c6,2026-03-02,Postage,GBP,-99.99,
            c7,2026-03-02,Strings,GBP,-200.01,
            c8,2026-03-02,Gifts,GBP,40,
            c9,2026-03-02,gifts,GBP,-40,
      - expect:
          testid: row
          texts:
            - {equals: Opening -£300.00 -£300.00}
            - {equals: 'Fees, "live" <b> +£500.00 £200.00'}
            - {equals: hotels -£350.00 -£150.00}
            - {equals: Travel -£350.00 -£500.00}
            - {equals: Strings -£200.01 -£700.01}
            - {equals: Tax -£100.00 -£800.01}
            - {equals: Other +£300.01 -£500.00}
            - {equals: Closing -£500.00 -£500.00}
      - expect: {testid: unconverted, texts: [{equals: 'Not converted: none'}]}
      - mock:
          url: /ledger.csv
          content_type: text/csv
          body: |
            id,date,category,currency,amount,reverses
            c0,2026-03-02,Opening,GBP,200,
            c1,2026-03-02,Fees,GBP,900,
            c2,2026-03-02,Tips,GBP,30,
            c3,2026-03-02,Travel,GBP,-1500,
            c4,2026-03-02,Gifts,GBP,25,
            c5,2026-03-02,Gifts,GBP,-25,
      - reload
      - expect:
          testid: row
          texts:
            - {equals: Opening £200.00 £200.00}
            - {equals: 'Fees +£900.00 £1,100.00'}
            - {equals: 'Tips +£30.00 £1,130.00'}
            - {equals: 'Travel -£1,500.00 -£370.00'}
            - {equals: Closing -£370.00 -£370.00}
      - mock:
          url: /ledger.csv
          content_type: text/csv
          body: |
            id,date,category,currency,amount,reverses
            c0,2026-03-02,Fees,GBP,900,
            c1,2026-03-02,Tips,GBP,30,
            c2,2026-03-02,Postage,GBP,-30,
            c3,2026-03-02,Travel,GBP,-400,
      - reload
      - expect:
          testid: row
          texts:
            - {equals: Opening £0.00 £0.00}
            - {equals: Fees +£900.00 £900.00}
            - {equals: Travel -£400.00 £500.00}
            - {equals: Closing £500.00 £500.00}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, external-requests, horizontal-scroll, contrast, overlap]
broken:
  - id: halves-go-up
    edits: [{file: ledger.js, find: whole % 2n === 1n, replace: 'true'}]
    loses: [conversion]
  - id: reversed-twice
    edits: [{file: ledger.js, find: 'isFirst && ', replace: ''}]
    loses: [reversals]
  - id: a-pool-of-one
    edits: [{file: ledger.js, find: small.length > 1, replace: small.length > 0}]
    loses: [steps]
  - id: axis-stops-at-zero
    edits: [{file: main.js, find: 'Math.min(0, ...balances)', replace: '0'}]
    loses: [bars]

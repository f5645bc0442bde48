format: 1
title: A calendar heat map across time zones
tags: ['category:data-visualisation', 'mode:from-scratch', 'state:light', 'difficulty:medium']
viewports: [1100x900]
rulebook: subtractive
renders:
  input/log.csv: {copy: solution/log.csv}
items:
  - id: drawn
    penalty: fatal
    checks:
      - elements:
          expect: [{css: 'button[data-testid^="2024-"]', count: {min: 28}}, {testid: figure, count: 3}]
          zero: 1
  - id: month
    penalty: 0.2
    journey:
      - expect:
          testid: figure
          texts: [{equals: July 2024}, {equals: 'Down: 950 minutes'}, {equals: 'Worst day: 2024-07-08'}]
      - expect:
          testid: '2024-07-01'
          attribute: {aria-label: '2024-07-01: 4 of 1440 minutes'}
          style: {background-color: '#fde68a'}
      - expect:
          testid: '2024-07-03'
          attribute: {aria-label: '2024-07-03: 40 of 1440 minutes'}
          style: {background-color: '#fb923c'}
      - expect:
          testid: '2024-07-04'
          attribute: {aria-label: '2024-07-04: 4 of 1440 minutes'}
          style: {background-color: '#fde68a'}
      - expect:
          testid: '2024-07-06'
          attribute: {aria-label: '2024-07-06: 66 of 1440 minutes'}
          style: {background-color: '#fb923c'}
      - expect: {css: 'button[data-testid^="2024-"]', count: 31, columns: 7}
      - select: {role: combobox, name: Time zone, option: Asia/Kathmandu}
      - click: {role: button, name: Previous month}
      - expect:
          testid: figure
          texts: [{equals: June 2024}, {equals: 'Down: 790 minutes'}, {equals: 'Worst day: 2024-06-14'}]
      - expect:
          testid: '2024-06-01'
          attribute: {aria-label: '2024-06-01: 40 of 1440 minutes'}
          style: {background-color: '#fb923c'}
      - expect:
          testid: '2024-06-03'
          attribute: {aria-label: '2024-06-03: 9 of 1440 minutes'}
          style: {background-color: '#fde68a'}
      - expect:
          testid: '2024-06-05'
          attribute: {aria-label: '2024-06-05: 40 of 1440 minutes'}
          style: {background-color: '#fb923c'}
      - remember: {testid: '2024-06-02', as: sunday, what: text}
      - expect: {testid: '2024-06-03', box: {since: sunday, x: {max: -20}, y: {min: 10}}}
      - expect: {testid: '2024-06-30', box: {since: sunday, x: 0}}
  - id: overlaps
    penalty: 0.3
    journey:
      - mock:
          url: /log.csv
          content_type: text/csv
          body: |
            ticket,station,zone,kind,start,end
            1,North,UTC,outage,2025-01-30 22:00,2025-02-02 01:00
            2,South,Asia/Tokyo,outage,2025-02-02 09:30,2025-02-02 11:00
            3,North,UTC,maintenance,2025-02-01 06:00,2025-02-01 09:00
            4,North,UTC,maintenance,2025-02-01 08:00,2025-02-01 10:00
            5,South,UTC,outage,2025-02-01 07:00,2025-02-01 07:20
            6,*,Europe/Paris,maintenance,2025-02-02 01:45,2025-02-02 02:10
            7,South,UTC,outage,2025-02-10 10:00,2025-02-10 15:00
            8,East,UTC,outage,2025-02-14 22:48,2025-02-15 00:00
            7,South,UTC,outage,2025-02-11 10:00,2025-02-11 10:14
            9,East,UTC,outage,2025-03-20 10:00,2025-03-20 11:00
            9,East,UTC,withdrawn,,
            10,East,UTC,outage,2025-04-02 10:00,2025-04-02 11:00
            11,East,UTC,maintenance,2025-04-02 09:00,2025-04-02 11:00
            12,East,UTC,outage,2025-02-20 10:00,2025-02-20 09:00
      - expect:
          testid: figure
          texts: [{equals: February 2025}, {equals: 'Down: 1401 minutes'}, {equals: 'Worst day: 2025-02-01'}]
      - expect:
          testid: '2025-02-01'
          attribute: {aria-label: '2025-02-01: 1220 of 1440 minutes'}
          style: {background-color: '#991b1b'}
      - expect:
          testid: '2025-02-02'
          attribute: {aria-label: '2025-02-02: 95 of 1440 minutes'}
          style: {background-color: '#991b1b'}
      - expect:
          testid: '2025-02-11'
          attribute: {aria-label: '2025-02-11: 14 of 1440 minutes'}
          style: {background-color: '#fde68a'}
      - expect:
          testid: '2025-02-14'
          attribute: {aria-label: '2025-02-14: 72 of 1440 minutes'}
          style: {background-color: '#991b1b'}
      - click: {role: button, name: Next month}
      - expect:
          testid: figure
          texts: [{equals: March 2025}, {equals: 'Down: 0 minutes'}, {equals: 'Worst day: none'}]
  - id: wall-clocks
    penalty: 0.3
    journey:
      - mock:
          url: /log.csv
          content_type: text/csv
          body: |
            ticket,station,zone,kind,start,end
            1,Fell,Europe/London,outage,2024-10-27 01:40,2024-10-27 01:10
            2,Bay,America/New_York,outage,2024-11-03 00:30,2024-11-03 03:00
            3,Bay,America/New_York,maintenance,2024-11-03 01:20,2024-11-03 02:30
            4,Isle,Australia/Lord_Howe,outage,2024-10-06 02:10,2024-10-06 03:30
            5,Cape,Pacific/Auckland,outage,2024-09-29 02:30,2024-10-01 14:00
            6,Fell,Europe/London,maintenance,2024-10-27 00:00,2024-10-27 01:50
      - expect:
          testid: figure
          texts: [{equals: November 2024}, {equals: 'Down: 140 minutes'}, {equals: 'Worst day: 2024-11-03'}]
      - expect:
          testid: '2024-11-03'
          attribute: {aria-label: '2024-11-03: 140 of 1440 minutes'}
          style: {background-color: '#991b1b'}
      - click: {role: button, name: Previous month}
      - expect:
          testid: figure
          texts: [{equals: October 2024}, {equals: 'Down: 130 minutes'}, {equals: 'Worst day: 2024-10-01'}]
      - expect:
          testid: '2024-10-01'
          attribute: {aria-label: '2024-10-01: 60 of 1440 minutes'}
          style: {background-color: '#fb923c'}
      - expect:
          testid: '2024-10-05'
          attribute: {aria-label: '2024-10-05: 50 of 1440 minutes'}
          style: {background-color: '#fb923c'}
      - expect:
          testid: '2024-10-27'
          attribute: {aria-label: '2024-10-27: 20 of 1440 minutes'}
          style: {background-color: '#fb923c'}
      - click: {role: button, name: Previous month}
      - expect:
          testid: figure
          texts: [{equals: September 2024}, {equals: 'Down: 3450 minutes'}, {equals: 'Worst day: 2024-09-29'}]
  - id: uneven-days
    penalty: 0.3
    journey:
      - mock:
          url: /log.csv
          content_type: text/csv
          body: |
            ticket,station,zone,kind,start,end
            1,Alto,UTC,outage,2024-09-08 03:30,2024-09-08 05:09
            2,Alto,UTC,outage,2024-09-03 12:00,2024-09-03 13:11
            3,Alto,UTC,outage,2024-09-30 18:10,2024-09-30 18:40
            4,Alto,UTC,outage,2024-04-07 02:00,2024-04-07 04:14
            5,Alto,UTC,outage,2024-04-06 14:00,2024-04-06 15:20
      - select: {role: combobox, name: Time zone, option: America/Santiago}
      - expect:
          testid: figure
          texts: [{equals: September 2024}, {equals: 'Down: 200 minutes'}, {equals: 'Worst day: 2024-09-08'}]
      - expect:
          testid: '2024-09-03'
          attribute: {aria-label: '2024-09-03: 71 of 1440 minutes'}
          style: {background-color: '#fb923c'}
      - expect:
          testid: '2024-09-07'
          attribute: {aria-label: '2024-09-07: 30 of 1440 minutes'}
          style: {background-color: '#fb923c'}
      - expect:
          testid: '2024-09-08'
          attribute: {aria-label: '2024-09-08: 69 of 1380 minutes'}
          style: {background-color: '#991b1b'}
      - expect:
          testid: '2024-09-30'
          attribute: {aria-label: '2024-09-30: 30 of 1440 minutes'}
          style: {background-color: '#fb923c'}
      - click: {role: button, name: Previous month}
      - click: {role: button, name: Previous month}
      - click: {role: button, name: Previous month}
      - click: {role: button, name: Previous month}
      - click: {role: button, name: Previous month}
      - expect:
          testid: figure
          texts: [{equals: April 2024}, {equals: 'Down: 214 minutes'}, {equals: 'Worst day: 2024-04-06'}]
      - expect:
          testid: '2024-04-06'
          attribute: {aria-label: '2024-04-06: 200 of 1500 minutes'}
          style: {background-color: '#991b1b'}
      - expect:
          testid: '2024-04-07'
          attribute: {aria-label: '2024-04-07: 14 of 1440 minutes'}
          style: {background-color: '#fde68a'}
      - select: {role: combobox, name: Time zone, option: Australia/Lord_Howe}
      - expect:
          testid: figure
          texts: [{equals: April 2024}, {equals: 'Down: 214 minutes'}, {equals: 'Worst day: 2024-04-07'}]
      - expect:
          testid: '2024-04-07'
          attribute: {aria-label: '2024-04-07: 214 of 1470 minutes'}
          style: {background-color: '#991b1b'}
  - id: choosing
    penalty: 0.2
    journey:
      - expect: {testid: chosen, texts: [{equals: '2024-07-01: 4 of 1440 minutes'}]}
      - click: {testid: '2024-07-24'}
      - expect: {testid: chosen, texts: [{equals: '2024-07-24: 0 of 1440 minutes'}]}
      - expect: {testid: '2024-07-24', focused: true}
      - select: {role: combobox, name: Time zone, option: Asia/Kathmandu}
      - expect: {testid: chosen, texts: [{equals: '2024-07-24: 130 of 1440 minutes'}]}
      - click: {testid: '2024-07-30'}
      - press: ArrowDown
      - expect: {testid: '2024-08-06', focused: true}
      - expect:
          testid: figure
          texts: [{equals: August 2024}, {equals: 'Down: 0 minutes'}, {equals: 'Worst day: none'}]
      - press: ArrowUp
      - press: ArrowRight
      - expect: {testid: '2024-07-31', focused: true}
      - expect: {css: 'button[data-testid^="2024-"][aria-pressed="true"]', count: 1}
      - expect: {css: 'button[data-testid^="2024-"]:not([tabindex="-1"])', count: 1}
      - click: {role: button, name: Previous month}
      - expect: {testid: chosen, texts: [{equals: '2024-06-30: 0 of 1440 minutes'}]}
      - expect: {role: button, name: Previous month, focused: true}
      - click: {role: button, name: Next month}
      - expect: {testid: chosen, texts: [{equals: '2024-07-30: 0 of 1440 minutes'}]}
      - focus: {testid: '2024-07-30'}
      - press: ArrowLeft
      - expect: {testid: '2024-07-29', focused: true, attribute: {aria-pressed: 'true'}}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, external-requests, horizontal-scroll, contrast, overlap]
broken:
  - id: every-day-is-1440
    edits: [{file: downtime.js, find: length = last - first, replace: length = DAY}]
    loses: [uneven-days]
  - id: doubled-times-read-early
    edits: [{file: downtime.js, find: ends.at(-1), replace: 'ends[0]'}]
    loses: [wall-clocks]
  - id: focus-is-lost
    edits: [{file: main.js, find: part(iso(day)).focus();, replace: ''}]
    loses: [choosing]

format: 1
title: A dashboard that disagrees with the supplier's bill
tags: ['category:data-visualisation', 'mode:bug-fix', 'state:one-flow', 'difficulty:medium']
viewports: [1100x900]
rulebook: subtractive
items:
  - id: laundry
    penalty: fatal
    journey:
      - goto: '/#/meter?id=M3&from=2025-10-28&to=2025-11-02'
      - expect: {testid: usage, texts: [{equals: 159.4 kWh}]}
  - id: days
    penalty: 0.2
    journey:
      - select: {role: combobox, name: Group by, exact: true, option: Week}
      - click: {role: button, name: Export CSV}
      - expect:
          download:
            text:
              equals: 'From,To,Energy,Cost 2025-10-13,2025-10-19,1099.2,296.60 2025-10-20,2025-10-26,1086.0,295.61 2025-10-27,2025-11-02,1116.8,303.88'
      - click: {testid: column, nth: 1}
      - expect: {testid: usage, texts: [{equals: '1,086.0 kWh'}]}
      - expect: {testid: cost, texts: [{equals: £295.61}]}
      - expect: {testid: standing, texts: [{equals: £24.92}]}
      - expect: {testid: estimated, texts: [{equals: 2%}]}
      - click: {testid: column, nth: 0}
      - expect: {testid: usage, texts: [{equals: 168.6 kWh}]}
      - expect: {testid: cost, texts: [{equals: £46.27}]}
      - click: {role: link, name: Compare, exact: true}
      - expect:
          testid: row
          texts:
            - {equals: Green 33.4 kWh 39.1 kWh -15% £9.64 £10.72}
            - {equals: Mill 91.0 kWh 69.0 kWh +32% £24.36 £17.18}
            - {equals: Wharf 44.2 kWh 41.6 kWh +6% £12.27 £11.12}
  - id: dials
    penalty: 0.3
    journey:
      - mock:
          url: /api/meters.json
          content_type: application/json
          body: |
            [
              {"id": "A", "name": "Forge", "site": "Mill", "tariff": "flat", "digits": 3, "whPerStep": 1000},
              {"id": "B", "name": "Kiln", "site": "Mill", "tariff": "flat", "digits": 6, "whPerStep": 1000},
              {"id": "C", "name": "Pump", "site": "Mill", "tariff": "flat", "digits": 4, "whPerStep": 1000},
              {"id": "D", "name": "Press", "site": "Mill", "tariff": "flat", "digits": 3, "whPerStep": 1000}
            ]
      - mock:
          url: /api/readings.json
          content_type: application/json
          body: |
            [
              {"id": "R1", "meter": "A", "at": "2025-12-01T00:00Z", "value": 950},
              {"id": "R2", "meter": "A", "at": "2025-12-01T12:00Z", "value": 30},
              {"id": "R3", "meter": "A", "at": "2025-12-01T18:00Z", "value": 20},
              {"id": "R4", "meter": "A", "at": "2025-12-02T00:00Z", "value": 45},
              {"id": "R5", "meter": "B", "at": "2025-12-01T00:00Z", "value": 400000},
              {"id": "R6", "meter": "B", "at": "2025-12-01T08:00Z", "value": 310000},
              {"id": "R7", "meter": "B", "at": "2025-12-02T00:00Z", "value": 400070},
              {"id": "R8", "meter": "C", "at": "2025-12-01T00:00Z", "value": 5000},
              {"id": "R9", "meter": "C", "at": "2025-12-01T10:00Z", "value": 0, "fitted": true},
              {"id": "R10", "meter": "C", "at": "2025-12-01T10:00Z", "value": 5040},
              {"id": "R11", "meter": "C", "at": "2025-12-02T00:00Z", "value": 25},
              {"id": "R12", "meter": "D", "at": "2025-12-01T00:00Z", "value": 700},
              {"id": "R13", "meter": "D", "at": "2025-12-01T06:00Z", "value": 200},
              {"id": "R14", "meter": "D", "at": "2025-12-01T12:00Z", "value": 199},
              {"id": "R15", "meter": "D", "at": "2025-12-02T00:00Z", "value": 210}
            ]
      - mock:
          url: /api/corrections.json
          content_type: application/json
          body: |
            []
      - mock:
          url: /api/tariffs.json
          content_type: application/json
          body: |
            [
              {"id": "flat", "name": "Plain", "versions": [{"from": "2025-01-01", "standing": 48, "price": 251, "windows": []}]}
            ]
      - goto: /#/meters
      - expect:
          testid: row
          texts:
            - {equals: Forge Mill 95.0 kWh £24.33}
            - {equals: Kiln Mill 70.0 kWh £18.05}
            - {equals: Pump Mill 65.0 kWh £16.80}
            - {equals: Press Mill 510.0 kWh £128.49}
  - id: corrections
    penalty: 0.2
    journey:
      - mock:
          url: /api/meters.json
          content_type: application/json
          body: |
            [
              {"id": "A", "name": "Forge", "site": "Mill", "tariff": "flat", "digits": 3, "whPerStep": 1000}
            ]
      - mock:
          url: /api/readings.json
          content_type: application/json
          body: |
            [
              {"id": "R1", "meter": "A", "at": "2025-12-01T00:00Z", "value": 5},
              {"id": "R2", "meter": "A", "at": "2025-12-01T12:00Z", "value": 60},
              {"id": "R3", "meter": "A", "at": "2025-12-02T00:00Z", "value": 90}
            ]
      - mock:
          url: /api/corrections.json
          content_type: application/json
          body: |
            [
              {"seq": 40, "reading": "R3", "value": 95},
              {"seq": 9, "reading": "R3", "value": null}
            ]
      - mock:
          url: /api/tariffs.json
          content_type: application/json
          body: |
            [
              {"id": "flat", "name": "Plain", "versions": [{"from": "2025-01-01", "standing": 48, "price": 251, "windows": []}]}
            ]
      - goto: '/#/meter?id=A'
      - expect: {testid: usage, texts: [{equals: 90.0 kWh}]}
      - click: {role: button, name: Correct R3}
      - fill: {label: True value of R3, value: '120'}
      - click: {role: button, name: Save}
      - expect: {testid: usage, texts: [{equals: 115.0 kWh}]}
      - click: {role: button, name: Correct R1}
      - fill: {label: True value of R1, value: '0'}
      - click: {role: button, name: Save}
      - expect: {testid: usage, texts: [{equals: 120.0 kWh}]}
      - expect: {testid: cost, texts: [{equals: £30.60}]}
      - click: {role: button, name: Correct R3}
      - fill: {label: True value of R3, value: '133'}
      - click: {role: button, name: Save}
      - expect: {testid: usage, texts: [{equals: 133.0 kWh}]}
      - click: {role: button, name: Correct R1}
      - fill: {label: True value of R1, value: '7'}
      - click: {role: button, name: Save}
      - expect: {testid: usage, texts: [{equals: 126.0 kWh}]}
  - id: tariffs
    penalty: 0.3
    journey:
      - mock:
          url: /api/meters.json
          content_type: application/json
          body: |
            [
              {"id": "A", "name": "Forge", "site": "Mill", "tariff": "a", "digits": 5, "whPerStep": 100},
              {"id": "B", "name": "Kiln", "site": "Mill", "tariff": "b", "digits": 5, "whPerStep": 100},
              {"id": "C", "name": "Pump", "site": "Mill", "tariff": "c", "digits": 5, "whPerStep": 100},
              {"id": "D", "name": "Press", "site": "Mill", "tariff": "d", "digits": 5, "whPerStep": 100}
            ]
      - mock:
          url: /api/readings.json
          content_type: application/json
          body: |
            [
              {"id": "R1", "meter": "A", "at": "2025-12-05T00:00Z", "value": 100},
              {"id": "R2", "meter": "A", "at": "2025-12-06T12:00Z", "value": 1900},
              {"id": "R3", "meter": "A", "at": "2025-12-09T00:00Z", "value": 2500},
              {"id": "R4", "meter": "B", "at": "2025-12-05T00:00Z", "value": 100},
              {"id": "R5", "meter": "B", "at": "2025-12-06T12:00Z", "value": 1900},
              {"id": "R6", "meter": "B", "at": "2025-12-09T00:00Z", "value": 2500},
              {"id": "R7", "meter": "C", "at": "2025-12-05T00:00Z", "value": 100},
              {"id": "R8", "meter": "C", "at": "2025-12-06T12:00Z", "value": 1900},
              {"id": "R9", "meter": "C", "at": "2025-12-09T00:00Z", "value": 2500},
              {"id": "R10", "meter": "D", "at": "2025-12-05T00:00Z", "value": 100},
              {"id": "R11", "meter": "D", "at": "2025-12-06T12:00Z", "value": 1900},
              {"id": "R12", "meter": "D", "at": "2025-12-09T00:00Z", "value": 2500}
            ]
      - mock:
          url: /api/corrections.json
          content_type: application/json
          body: |
            []
      - mock:
          url: /api/tariffs.json
          content_type: application/json
          body: |
            [
              {"id": "a", "name": "Weeknight", "versions": [{"from": "2025-01-01", "standing": 40, "price": 300, "windows": [{"band": "Night", "days": "weekdays", "from": 22, "to": 6, "price": 100}]}]},
              {"id": "b", "name": "Layered", "versions": [{"from": "2025-01-01", "standing": 40, "price": 300, "windows": [{"band": "Night", "days": "all", "from": 12, "to": 22, "price": 0}, {"band": "Peak", "days": "all", "from": 16, "to": 19, "price": 500}]}]},
              {"id": "c", "name": "Revised", "versions": [{"from": "2025-12-08", "standing": 70, "price": 350, "windows": []}, {"from": "2025-12-06", "standing": 50, "price": 200, "windows": []}, {"from": "2026-02-01", "standing": 90, "price": 400, "windows": []}]},
              {"id": "d", "name": "Weekender", "versions": [{"from": "2025-01-01", "standing": 40, "price": 300, "windows": [{"band": "Night", "days": "weekends", "from": 7, "to": 7, "price": 90}]}]}
            ]
      - goto: /#/meters
      - expect:
          testid: row
          texts:
            - {equals: Forge Mill 240.0 kWh £59.20}
            - {equals: Kiln Mill 240.0 kWh £61.60}
            - {equals: Pump Mill 240.0 kWh £53.80}
            - {equals: Press Mill 240.0 kWh £59.32}
      - select: {role: combobox, name: Band, exact: true, option: Night}
      - expect:
          testid: row
          texts:
            - {equals: Forge Mill 72.0 kWh £7.20}
            - {equals: Kiln Mill 56.0 kWh £0.00}
            - {equals: Pump Mill 0.0 kWh £0.00}
            - {equals: Press Mill 68.0 kWh £6.12}
  - id: small-sums
    penalty: 0.2
    journey:
      - mock:
          url: /api/meters.json
          content_type: application/json
          body: |
            [
              {"id": "A", "name": "Forge", "site": "Mill", "tariff": "g", "digits": 5, "whPerStep": 50},
              {"id": "B", "name": "Kiln", "site": "Mill", "tariff": "h", "digits": 5, "whPerStep": 1000}
            ]
      - mock:
          url: /api/readings.json
          content_type: application/json
          body: |
            [
              {"id": "R1", "meter": "A", "at": "2025-12-01T09:00Z", "value": 10},
              {"id": "R2", "meter": "A", "at": "2025-12-01T11:00Z", "value": 33},
              {"id": "R3", "meter": "B", "at": "2025-12-01T00:00Z", "value": 10},
              {"id": "R4", "meter": "B", "at": "2025-12-01T05:00Z", "value": 15}
            ]
      - mock:
          url: /api/corrections.json
          content_type: application/json
          body: |
            []
      - mock:
          url: /api/tariffs.json
          content_type: application/json
          body: |
            [
              {"id": "g", "name": "Plain", "versions": [{"from": "2025-01-01", "standing": 48, "price": 200, "windows": []}]},
              {"id": "h", "name": "Bare", "versions": [{"from": "2025-01-01", "standing": 0, "price": 201, "windows": []}]}
            ]
      - goto: /#/meters
      - expect: {testid: row, texts: [{equals: Forge Mill 1.2 kWh £0.71}, {equals: Kiln Mill 5.0 kWh £1.01}]}
      - expect: {testid: usage, texts: [{equals: 6.2 kWh}]}
      - expect: {testid: cost, texts: [{equals: £1.72}]}
      - expect: {testid: standing, texts: [{equals: £0.48}]}
      - expect: {testid: estimated, texts: [{equals: 0%}]}
  - id: typical-day
    penalty: 0.1
    journey:
      - goto: '/#/profile?from=2025-10-26&to=2025-10-26'
      - click: {role: button, name: Export CSV}
      - expect:
          download:
            text:
              equals: 'Hour,Mean energy 00:00,3.0 01:00,3.0 02:00,3.0 03:00,3.0 04:00,3.0 05:00,3.0 06:00,3.0 07:00,3.0 08:00,6.3 09:00,6.3 10:00,6.3 11:00,6.3 12:00,6.3 13:00,6.3 14:00,6.3 15:00,6.3 16:00,8.3 17:00,8.3 18:00,8.3 19:00,8.3 20:00,8.3 21:00,8.3 22:00,8.3 23:00,8.3'
broken:
  - id: zero-is-struck-out
    edits:
      - file: js/data/readings.js
        find: if (reading.value === null) continue;
        replace: if (!reading.value) continue;
    loses: [dials, corrections]
  - id: night-goes-by-the-morning
    edits: [{file: js/data/tariffs.js, find: 'holdsOn(window, addDays(date, -1))', replace: 'holdsOn(window, date)'}]
    loses: [tariffs]
  - id: the-office-has-the-last-word
    edits:
      - file: js/data/pipeline.js
        find: 'Math.max(0, ...book.corrections.map(({ seq }) => seq))'
        replace: book.corrections.length
    loses: [corrections]

format: 1
title: A view of demand peaks and their charge for a dashboard
tags: ['category:data-visualisation', 'mode:extension', 'state:several-steps', 'difficulty:hard']
notes: >-
  The step `office` makes the page's requests wait until a journey calls `office.answer`, or until a press is under way.
viewports: [1100x900]
rulebook: subtractive
renders:
  input/desktop.png: {route: '/#/peaks?limit=8.4'}
  input/phone.png: {route: '/#/peaks?limit=8.9&from=2025-10-13&to=2025-10-26', viewport: 375x800}
items:
  - id: listed
    penalty: fatal
    journey:
      - click: {role: link, name: Peaks, exact: true}
      - expect: {testid: row, count: {min: 1}}
      - expect: {testid: episodes}
  - id: report
    penalty: 0.2
    journey:
      - goto: /#/peaks
      - expect:
          role: link
          within: {role: navigation}
          texts: [Overview, Meters, Compare, Typical day, Peaks, Coverage, Tariffs]
      - expect: {testid: limit, texts: [{equals: 8.9 kW}]}
      - expect: {testid: episodes, texts: [{equals: '6'}]}
      - expect:
          testid: row
          texts:
            - {equals: '2025-10-15 08:00 BST 8 9.6 kW 5.3 kWh Bakery'}
            - {equals: '2025-10-24 08:00 BST 8 9.1 kW 1.0 kWh Bakery'}
            - {equals: '2025-10-30 16:00 GMT 8 9.0 kW 0.8 kWh Bakery'}
            - {equals: '2025-10-28 08:00 GMT 8 9.0 kW 0.6 kWh Bakery'}
            - {equals: '2025-10-13 08:00 BST 8 9.0 kW 0.3 kWh Bakery'}
            - {equals: '2025-10-20 08:00 BST 8 9.0 kW 0.3 kWh Bakery'}
      - expect: {testid: column, count: 21}
      - expect: {testid: column, nth: 13, attribute: {aria-label: '2025-10-26: 8.3 kW'}}
      - goto: '/#/peaks?limit=1e1&page=9'
      - expect: {testid: limit, texts: [{equals: 8.9 kW}]}
      - expect: {label: Limit in kW, value: ''}
      - fill: {label: Limit in kW, value: '5.5'}
      - press: Enter
      - expect: {label: Limit in kW, focused: true}
      - expect: {testid: limit, texts: [{equals: 5.5 kW}]}
      - expect: {testid: episodes, texts: [{equals: '21'}]}
      - expect: {testid: row, texts: ['2025-10-15', '2025-10-28', '2025-10-13', '2025-10-30', '2025-10-29', '2025-10-20', '2025-10-16', '2025-10-27']}
      - click: {role: button, name: Next page}
      - expect: {testid: row, texts: ['2025-10-22', '2025-10-31', '2025-10-21', '2025-10-17', '2025-10-23', '2025-10-24', '2025-10-19', '2025-10-26']}
      - click: {role: button, name: Export CSV}
      - expect:
          download:
            name: peaks-2025-10-13-2025-11-02.csv
            text:
              equals: 'Start,Hours,Peak,Excess,Main user 2025-10-15 08:00 BST,16,9.6,54.6,Bakery 2025-10-28 08:00 GMT,16,9.0,52.3,Bakery 2025-10-13 08:00 BST,16,9.0,48.8,Bakery 2025-10-30 08:00 GMT,16,9.0,48.0,Bakery 2025-10-29 08:00 GMT,16,8.5,47.0,Bakery 2025-10-20 08:00 BST,16,9.0,45.2,Bakery 2025-10-16 08:00 BST,16,8.5,41.7,Bakery 2025-10-27 08:00 GMT,16,8.6,41.4,Bakery 2025-10-22 08:00 BST,16,8.0,39.4,Bakery 2025-10-31 08:00 GMT,16,8.9,36.5,Bakery 2025-10-21 08:00 BST,16,8.1,34.9,Bakery 2025-10-17 08:00 BST,16,8.0,34.8,Bakery 2025-10-23 08:00 BST,16,8.4,34.2,Bakery 2025-10-24 08:00 BST,16,9.1,32.0,Bakery 2025-10-19 08:00 BST,16,7.6,31.3,Bakery 2025-10-26 08:00 GMT,16,8.3,28.7,Bakery 2025-10-14 08:00 BST,16,7.8,27.6,Bakery 2025-11-02 08:00 GMT,15,8.6,25.8,Cold store 2025-10-25 08:00 BST,16,7.3,23.5,Cold store 2025-10-18 08:00 BST,16,7.2,20.7,Cold store 2025-11-01 08:00 GMT,16,7.0,18.7,Cold store'
      - fill: {label: Limit in kW, value: '4.1234'}
      - press: Enter
      - expect: {role: alert, text: Enter a number with up to three decimal places}
      - expect: {label: Limit in kW, value: '4.1234'}
      - expect: {url: '?limit=5.5&page=2'}
      - fill: {label: Limit in kW, value: '0'}
      - click: {role: button, name: Apply}
      - expect: {testid: limit, texts: [{equals: 0.0 kW}]}
      - expect: {testid: episodes, texts: [{equals: '1'}]}
      - expect: {role: button, name: Apply, focused: true}
      - fill: {label: Limit in kW, value: ''}
      - press: Enter
      - expect: {testid: limit, texts: [{equals: 8.9 kW}]}
      - back
      - back
      - expect: {label: Limit in kW, value: '5.5'}
      - expect: {testid: row, texts: ['2025-10-22', '2025-10-31', '2025-10-21', '2025-10-17', '2025-10-23', '2025-10-24', '2025-10-19', '2025-10-26']}
      - &office
        call:
          function: eval
          args:
            - |
              const [fetchNow, waiting] = [window.fetch, []];
              window.fetch = (...request) => {
                const answer = fetchNow(...request);
                return new Promise((resolve) => waiting.push(() => resolve(answer)));
              };
              window.office = {
                answer: () => waiting.splice(0).forEach((go) => go()),
                answerDuringPress: () => addEventListener("pointerdown", office.answer, { capture: true, once: true }),
              };
              undefined;
      - &refresh {click: {role: button, name: Refresh}}
      - fill: {label: Limit in kW, value: '7.5'}
      - press: ArrowLeft
      - call: {function: office.answer}
      - wait: 300
      - type: '2'
      - expect: {label: Limit in kW, value: {equals: '7.25'}}
      - *refresh
      - &mid-press {call: {function: office.answerDuringPress}}
      - drag: {role: button, name: Previous page, by: [2, 0]}
      - expect: {text: Page 1 of 3}
  - id: episodes
    penalty: 0.2
    journey:
      - &two-meters
        mock:
          url: /api/meters.json
          content_type: application/json
          body: |
            [
              {"id": "B", "name": "Kiln", "site": "Mill", "tariff": "flat", "digits": 6, "whPerStep": 1},
              {"id": "A", "name": "Forge", "site": "Mill", "tariff": "shift", "digits": 6, "whPerStep": 1}
            ]
      - mock:
          url: /api/readings.json
          content_type: application/json
          body: |
            [
              {"id": "R1", "meter": "A", "at": "2025-12-01T00:00Z", "value": 0},
              {"id": "R2", "meter": "A", "at": "2025-12-01T01:00Z", "value": 1500},
              {"id": "R3", "meter": "A", "at": "2025-12-01T02:00Z", "value": 1500},
              {"id": "R4", "meter": "A", "at": "2025-12-01T03:00Z", "value": 3000},
              {"id": "R5", "meter": "A", "at": "2025-12-01T04:00Z", "value": 4005},
              {"id": "R6", "meter": "A", "at": "2025-12-01T05:00Z", "value": 5010},
              {"id": "R7", "meter": "A", "at": "2025-12-01T06:00Z", "value": 7010},
              {"id": "R8", "meter": "A", "at": "2025-12-01T07:00Z", "value": 7010, "fitted": true},
              {"id": "R9", "meter": "A", "at": "2025-12-01T08:00Z", "value": 9010},
              {"id": "R10", "meter": "A", "at": "2025-12-01T09:00Z", "value": 9010},
              {"id": "R11", "meter": "A", "at": "2025-12-01T10:00Z", "value": 9010},
              {"id": "R12", "meter": "A", "at": "2025-12-01T11:00Z", "value": 9710},
              {"id": "R13", "meter": "A", "at": "2025-12-01T12:00Z", "value": 9710},
              {"id": "R14", "meter": "A", "at": "2025-12-01T13:00Z", "value": 10410},
              {"id": "R15", "meter": "A", "at": "2025-12-01T14:00Z", "value": 10410},
              {"id": "R16", "meter": "A", "at": "2025-12-01T15:00Z", "value": 10410},
              {"id": "R17", "meter": "A", "at": "2025-12-01T16:00Z", "value": 11310},
              {"id": "R18", "meter": "A", "at": "2025-12-01T17:00Z", "value": 12510},
              {"id": "R19", "meter": "A", "at": "2025-12-01T18:00Z", "value": 13515},
              {"id": "R20", "meter": "B", "at": "2025-12-01T10:00Z", "value": 0},
              {"id": "R21", "meter": "B", "at": "2025-12-01T11:00Z", "value": 400},
              {"id": "R22", "meter": "B", "at": "2025-12-01T12:00Z", "value": 1400},
              {"id": "R23", "meter": "B", "at": "2025-12-01T13:00Z", "value": 1800},
              {"id": "R24", "meter": "B", "at": "2025-12-01T14:00Z", "value": 1800},
              {"id": "R25", "meter": "B", "at": "2025-12-01T15:00Z", "value": 1800},
              {"id": "R26", "meter": "B", "at": "2025-12-01T16:00Z", "value": 3000},
              {"id": "R27", "meter": "B", "at": "2025-12-01T17:00Z", "value": 3900}
            ]
      - mock:
          url: /api/corrections.json
          content_type: application/json
          body: |
            []
      - goto: '/#/peaks?limit=1.005'
      - expect: {testid: limit, texts: [{equals: 1.0 kW}]}
      - expect: {testid: episodes, texts: [{equals: '5'}]}
      - expect:
          testid: row
          texts:
            - {equals: '2025-12-01 15:00 GMT 2 2.1 kW 2.2 kWh Kiln'}
            - {equals: '2025-12-01 05:00 GMT 1 2.0 kW 1.0 kWh Forge'}
            - {equals: '2025-12-01 07:00 GMT 1 2.0 kW 1.0 kWh Forge'}
            - {equals: '2025-12-01 00:00 GMT 3 1.5 kW 1.0 kWh Forge'}
            - {equals: '2025-12-01 10:00 GMT 3 1.1 kW 0.2 kWh Kiln'}
      - fill: {label: Limit in kW, value: ''}
      - press: Enter
      - expect: {testid: limit, texts: [{equals: 2.1 kW}]}
      - expect: {testid: episodes, texts: [{equals: '0'}]}
      - expect: {testid: row, count: 0}
      - mock:
          url: /api/readings.json
          content_type: application/json
          body: |
            [
              {"id": "R1", "meter": "A", "at": "2025-10-25T19:00Z", "value": 0},
              {"id": "R2", "meter": "A", "at": "2025-10-25T20:00Z", "value": 5000},
              {"id": "R3", "meter": "A", "at": "2025-10-25T21:00Z", "value": 5300},
              {"id": "R4", "meter": "A", "at": "2025-10-25T22:00Z", "value": 8300},
              {"id": "R5", "meter": "A", "at": "2025-10-25T23:00Z", "value": 12300},
              {"id": "R6", "meter": "A", "at": "2025-10-26T00:00Z", "value": 16800},
              {"id": "R7", "meter": "A", "at": "2025-10-26T01:00Z", "value": 17300},
              {"id": "R8", "meter": "A", "at": "2025-10-26T02:00Z", "value": 17800},
              {"id": "R9", "meter": "A", "at": "2025-10-26T03:00Z", "value": 23800},
              {"id": "R10", "meter": "B", "at": "2025-10-26T22:00Z", "value": 0},
              {"id": "R11", "meter": "B", "at": "2025-10-26T23:00Z", "value": 300},
              {"id": "R12", "meter": "B", "at": "2025-10-27T00:00Z", "value": 7300},
              {"id": "R13", "meter": "B", "at": "2025-10-27T01:00Z", "value": 8200},
              {"id": "R14", "meter": "B", "at": "2025-10-27T02:00Z", "value": 16200}
            ]
      - click: {role: button, name: Refresh}
      - goto: '/#/peaks?limit=2&from=2025-10-26&to=2025-10-26'
      - expect: {testid: limit, texts: [{equals: 2.0 kW}]}
      - expect: {testid: episodes, texts: [{equals: '2'}]}
      - expect:
          testid: row
          texts:
            - {equals: '2025-10-26 23:00 GMT 3 8.0 kW 11.0 kWh Kiln'}
            - {equals: '2025-10-26 02:00 GMT 1 6.0 kW 4.0 kWh Forge'}
      - click: {role: link, name: Kiln, exact: true}
      - expect: {url: '/meter?id=B&from=2025-10-26&to=2025-10-27'}
      - back
      - click: {role: link, name: Forge, exact: true}
      - expect: {url: '/meter?id=A&from=2025-10-26&to=2025-10-26'}
      - back
      - fill: {label: From, exact: true, value: '2025-10-24'}
      - fill: {label: To, exact: true, value: '2025-10-25'}
      - expect: {testid: limit, texts: [{equals: 2.0 kW}]}
      - expect: {testid: episodes, texts: [{equals: '1'}]}
      - expect: {testid: row, texts: [{equals: '2025-10-25 20:00 BST 5 5.0 kW 8.5 kWh Forge'}]}
      - expect: {css: 'svg:has([data-testid="column"][aria-label="2025-10-24: no data"])'}
      - expect: {css: 'svg:has([data-testid="column"][aria-label="2025-10-25: 5.0 kW"])'}
      - mock:
          url: /api/readings.json
          content_type: application/json
          body: |
            [
              {"id": "R1", "meter": "A", "at": "2025-10-25T22:00Z", "value": 0},
              {"id": "R2", "meter": "A", "at": "2025-10-25T23:00Z", "value": 100},
              {"id": "R3", "meter": "A", "at": "2025-10-26T00:00Z", "value": 200},
              {"id": "R4", "meter": "A", "at": "2025-10-26T01:00Z", "value": 2700},
              {"id": "R5", "meter": "A", "at": "2025-10-26T02:00Z", "value": 6200},
              {"id": "R6", "meter": "A", "at": "2025-10-26T03:00Z", "value": 6300},
              {"id": "R7", "meter": "B", "at": "2025-10-25T22:00Z", "value": 0},
              {"id": "R8", "meter": "B", "at": "2025-10-25T23:00Z", "value": 100},
              {"id": "R9", "meter": "B", "at": "2025-10-26T00:00Z", "value": 200},
              {"id": "R10", "meter": "B", "at": "2025-10-26T01:00Z", "value": 200},
              {"id": "R11", "meter": "B", "at": "2025-10-26T02:00Z", "value": 200},
              {"id": "R12", "meter": "B", "at": "2025-10-26T03:00Z", "value": 300}
            ]
      - click: {role: button, name: Refresh}
      - fill: {label: To, exact: true, value: '2025-10-26'}
      - fill: {label: From, exact: true, value: '2025-10-26'}
      - expect: {testid: column, count: 1}
      - expect: {testid: row, texts: [{equals: '2025-10-26 01:00 BST 2 3.5 kW 2.0 kWh Forge'}]}
      - fill: {label: Limit in kW, value: '3'}
      - press: Enter
      - expect: {testid: row, texts: [{equals: '2025-10-26 01:00 GMT 1 3.5 kW 0.5 kWh Forge'}]}
  - id: linked
    penalty: 0.2
    journey:
      - goto: '/#/peaks?site=Mill'
      - expect: {testid: limit, texts: [{equals: 4.6 kW}]}
      - expect: {testid: episodes, texts: [{equals: '6'}]}
      - expect:
          testid: row
          texts:
            - {equals: '2025-10-28 08:00 GMT 8 5.2 kW 4.9 kWh Bakery'}
            - {equals: '2025-10-31 08:00 GMT 8 5.1 kW 4.3 kWh Bakery'}
            - {equals: '2025-10-27 16:00 GMT 8 5.0 kW 3.2 kWh Bakery'}
            - {equals: '2025-10-24 08:00 BST 8 5.0 kW 2.8 kWh Bakery'}
            - {equals: '2025-10-13 08:00 BST 8 4.8 kW 1.3 kWh Bakery'}
            - {equals: '2025-10-15 08:00 BST 8 4.7 kW 0.9 kWh Bakery'}
      - select: {role: combobox, name: Band, exact: true, option: Peak}
      - expect: {testid: limit, texts: [{equals: 4.6 kW}]}
      - expect: {testid: episodes, texts: [{equals: '1'}]}
      - expect: {testid: row, texts: [{equals: '2025-10-27 16:00 GMT 4 5.0 kW 1.8 kWh Bakery'}]}
      - select: {role: combobox, name: Band, exact: true, option: All bands}
      - fill: {label: Limit in kW, value: '9'}
      - press: Enter
      - click: {role: link, name: Meters, exact: true}
      - expect: {url: {lacks: limit}}
      - click: {role: link, name: Joinery, exact: true}
      - expect: {url: '?id=M4'}
      - back
      - click: {role: link, name: Bakery, exact: true}
      - click: {role: button, name: Correct R128}
      - fill: {label: True value of R128, value: '1234567'}
      - click: {role: button, name: Save}
      - expect: {role: alert, text: '999999'}
      - fill: {label: True value of R128, value: '323444'}
      - click: {role: button, name: Save}
      - click: {role: link, name: Peaks, exact: true}
      - expect: {testid: limit, texts: [{equals: 4.7 kW}]}
      - expect: {testid: episodes, texts: [{equals: '6'}]}
      - expect:
          testid: row
          texts:
            - {equals: '2025-11-02 16:00 GMT 7 47.3 kW 298.1 kWh Bakery'}
            - {equals: '2025-10-28 08:00 GMT 8 5.2 kW 4.0 kWh Bakery'}
            - {equals: '2025-10-31 08:00 GMT 8 5.1 kW 3.4 kWh Bakery'}
            - {equals: '2025-10-27 16:00 GMT 8 5.0 kW 2.3 kWh Bakery'}
            - {equals: '2025-10-24 08:00 BST 8 5.0 kW 1.9 kWh Bakery'}
            - {equals: '2025-10-13 08:00 BST 8 4.8 kW 0.4 kWh Bakery'}
      - click: {role: button, name: Undo correction}
      - expect:
          testid: row
          texts:
            - {equals: '2025-10-28 08:00 GMT 8 5.2 kW 4.9 kWh Bakery'}
            - {equals: '2025-10-31 08:00 GMT 8 5.1 kW 4.3 kWh Bakery'}
            - {equals: '2025-10-27 16:00 GMT 8 5.0 kW 3.2 kWh Bakery'}
            - {equals: '2025-10-24 08:00 BST 8 5.0 kW 2.8 kWh Bakery'}
            - {equals: '2025-10-13 08:00 BST 8 4.8 kW 1.3 kWh Bakery'}
            - {equals: '2025-10-15 08:00 BST 8 4.7 kW 0.9 kWh Bakery'}
  - id: charge
    penalty: 0.3
    journey:
      - goto: '/#/peaks?limit=5.5&page=2'
      - expect: {testid: part, texts: [£69.30, £115.07, £8.40]}
      - &cheapest {click: {role: button, name: Use the cheapest limit}}
      - expect: {url: {lacks: page=2}}
      - expect: {label: Limit in kW, value: {matches: '^9\.050?$'}}
      - expect: {testid: charge, texts: [{equals: £115.08}]}
      - *two-meters
      - mock:
          url: /api/readings.json
          content_type: application/json
          body: |
            [
              {"id": "Q1", "meter": "A", "at": "2025-12-01T00:00Z", "value": 0},
              {"id": "Q2", "meter": "A", "at": "2025-12-01T01:00Z", "value": 6000},
              {"id": "Q3", "meter": "A", "at": "2025-12-01T02:00Z", "value": 8000},
              {"id": "Q4", "meter": "A", "at": "2025-12-01T03:00Z", "value": 10000},
              {"id": "Q5", "meter": "A", "at": "2025-12-01T04:00Z", "value": 16000},
              {"id": "Q6", "meter": "A", "at": "2025-12-01T05:00Z", "value": 18000},
              {"id": "Q7", "meter": "A", "at": "2025-12-01T06:00Z", "value": 20000},
              {"id": "Q8", "meter": "A", "at": "2025-12-01T07:00Z", "value": 26000},
              {"id": "Q11", "meter": "A", "at": "2025-12-02T22:00Z", "value": 0, "fitted": true},
              {"id": "Q12", "meter": "A", "at": "2025-12-02T23:00Z", "value": 1200},
              {"id": "Q13", "meter": "A", "at": "2025-12-03T00:00Z", "value": 2400},
              {"id": "Q14", "meter": "A", "at": "2025-12-03T01:00Z", "value": 8400},
              {"id": "Q15", "meter": "A", "at": "2025-12-03T02:00Z", "value": 11400},
              {"id": "Q16", "meter": "A", "at": "2025-12-03T03:00Z", "value": 14400},
              {"id": "Q17", "meter": "A", "at": "2025-12-03T04:00Z", "value": 17400},
              {"id": "Q18", "meter": "A", "at": "2025-12-03T05:00Z", "value": 20400},
              {"id": "Q21", "meter": "A", "at": "2025-12-04T08:00Z", "value": 0, "fitted": true},
              {"id": "Q22", "meter": "A", "at": "2025-12-04T09:00Z", "value": 4000},
              {"id": "Q23", "meter": "A", "at": "2025-12-04T10:00Z", "value": 8000},
              {"id": "Q24", "meter": "A", "at": "2025-12-04T11:00Z", "value": 12000},
              {"id": "Q25", "meter": "A", "at": "2025-12-04T12:00Z", "value": 16000},
              {"id": "Q26", "meter": "A", "at": "2025-12-04T13:00Z", "value": 16000}
            ]
      - click: {role: button, name: Refresh}
      - goto: '/#/peaks?from=2025-12-01&to=2025-12-01'
      - expect: {testid: charge, texts: [{equals: £3.60}]}
      - *cheapest
      - expect: {label: Limit in kW, value: {equals: '1.999'}}
      - goto: '/#/peaks?from=2025-12-03&to=2025-12-03'
      - *cheapest
      - expect: {label: Limit in kW, value: {equals: '1.199'}}
      - expect: {testid: part, texts: [£0.72, £1.80, £0.00]}
      - goto: '/#/peaks?from=2025-12-03&to=2025-12-09'
      - *cheapest
      - expect: {testid: limit, texts: [{equals: 0.0 kW}]}
      - expect: {testid: charge, texts: [{equals: £5.50}]}
  - id: chart
    penalty: 0.3
    journey:
      - goto: /#/peaks
      - expect: {text: kW, exact: true, within: &chart {testid: chart}}
      - click: &line {role: slider, name: Limit line}
      - drag: {<<: *line, to: {text: '4', exact: true, within: *chart}}
      - expect: {testid: limit, texts: [{equals: 4.0 kW}]}
      - back
      - expect: {url: {lacks: limit}}
      - drag: {<<: *line, by: [0, 300]}
      - expect: {url: {contains: limit=0}}
      - focus: *line
      - press: ArrowDown
      - press: ArrowUp
      - press: ArrowUp
      - press: ArrowUp
      - expect: {label: Limit in kW, value: {matches: '^0\.30*$'}}
      - fill: {label: Limit in kW, value: '14'}
      - press: Enter
      - drag: {<<: *line, to: {text: '10', exact: true, within: *chart}}
      - expect: {testid: limit, texts: [{equals: 10.0 kW}]}
      - *office
      - *refresh
      - *mid-press
      - drag: {<<: *line, to: {text: '6', exact: true, within: *chart}}
      - expect: {label: Limit in kW, value: {matches: '^6(\.0*)?$'}}
      - goto: '/#/peaks?from=2025-09-01&to=2025-11-28'
      - expect: {testid: column, count: 89}
      - call:
          function: eval
          args:
            - |
              const box = document.querySelector('[data-testid="chart"]');
              const cutOff = [...box.querySelectorAll("text")].filter((text) => {
                const clips = getComputedStyle(text.ownerSVGElement).overflowX !== "visible";
                const [own, room] = [text, text.ownerSVGElement].map((node) => node.getBoundingClientRect());
                return clips && Math.max(room.left - own.left, own.right - room.right) > 2;
              });
              cutOff.length ? `"${cutOff[0].textContent}" is cut off` : "no label is cut off";
          returns: no label is cut off
      - goto: '/#/peaks?from=2025-10-10&to=2025-10-15'
      - click: {testid: column, nth: 1}
      - expect: {url: '?from=2025-10-11&to=2025-10-11'}
      - back
      - focus: {testid: column, nth: 4}
      - press: Enter
      - expect: {testid: column, count: 1, focused: true}
      - expect: {url: '?from=2025-10-14&to=2025-10-14'}
      - click: {role: link, name: Overview}
      - expect: {text: kWh, exact: true}
  - id: phone
    penalty: 0.3
    viewport: 320x700
    journey:
      - goto: '/#/peaks?limit=5.5'
      - scroll: {testid: table, by: [120, 0]}
      - remember: {testid: row, nth: 0, as: row, what: text}
      - focus: *line
      - scroll: {<<: *chart, by: [2000, 0]}
      - scroll: {<<: *chart, by: [-400, 0]}
      - remember: {testid: column, nth: 9, as: column, what: text}
      - press: ArrowDown
      - expect: {testid: limit, texts: [{equals: 5.4 kW}]}
      - &unmoved {expect: {testid: column, nth: 9, box: {since: column, x: 0, tolerance: 2}}}
      - focus: {role: button, name: Next page}
      - press: Enter
      - press: Enter
      - expect: {text: Page 3 of 3}
      - expect: {css: '#view', focused: true}
      - *unmoved
      - expect: {testid: row, nth: 0, box: {since: row, x: 0, tolerance: 2}}
      - focus: {role: link, nth: 0, within: {testid: table}}
      - back
      - expect: {text: Page 2 of 3}
      - expect: {css: '#view', focused: true}
      - mock:
          url: /api/meters.json
          json:
            - {id: M2, name: Bakery, site: Brightwell Community Orchard and Allotments, tariff: shift, digits: 6, whPerStep: 100}
            - {id: M5, name: The cold store behind the old fish market, site: Wharf, tariff: saver, digits: 5, whPerStep: 100}
      - *refresh
      - select: {role: combobox, name: Site, exact: true, option: Brightwell Community Orchard and Allotments}
    checks: [console-errors, horizontal-scroll, small-text, overlap]
  - id: design
    penalty: 0.3
    checks:
      - fidelity: {design: input/desktop.png, min: 0.98}
      - fidelity: {design: input/phone.png, min: 0.98}
broken:
  - id: cheapest-only-at-a-demand
    edits: [{file: js/data/charge.js, find: 'Math.max(0, wh - 1)', replace: wh}]
    loses: [charge]
  - id: boxes-scroll-back
    edits: [{file: js/components/scroller.js, find: 'box.scrollLeft = left', replace: 'box.scrollLeft = 0'}]
    loses: [phone]

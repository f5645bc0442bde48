format: 1
title: A dashboard whose figures depend on what was clicked before
tags: ['category:data-visualisation', 'mode:bug-fix', 'state:several-steps', 'difficulty:medium']
viewports: [1100x900]
rulebook: subtractive
items:
  - id: undo
    penalty: fatal
    journey:
      - goto: '/#/meter?id=M1'
      - click: {role: button, name: Correct R64}
      - fill: {label: True value of R64, value: '23208'}
      - click: {role: button, name: Save}
      - expect: {testid: usage, texts: [{equals: 276.1 kWh}]}
      - click: {role: button, name: Undo correction}
      - expect: {testid: usage, texts: [{equals: 206.1 kWh}]}
  - id: corrections
    penalty: 0.2
    journey:
      - goto: /#/meters
      - click: {role: button, name: Export CSV}
      - expect:
          download:
            text:
              equals: 'Meter,Site,Energy,Cost Weavers Cottage,Green,206.1,61.81 Bakery,Mill,966.2,254.75 Laundry,Green,547.5,149.30 Joinery,Mill,664.8,179.03 Cold store,Wharf,770.2,204.16 Boat shed,Wharf,147.2,47.03'
      - click: {role: link, name: Bakery, exact: true}
      - click: {role: button, name: Correct R128}
      - fill: {label: True value of R128, value: '1234567'}
      - click: {role: button, name: Save}
      - expect: {role: alert, text: 0 to 999999}
      - fill: {label: True value of R128, value: '324444'}
      - click: {role: button, name: Save}
      - click: {role: button, name: Correct R128}
      - click: {role: button, name: Strike out}
      - click: {role: link, name: Meters, exact: true}
      - expect:
          testid: row
          texts:
            - {equals: Weavers Cottage Green 206.1 kWh £61.81}
            - {equals: Bakery Mill 951.1 kWh £251.16}
            - {equals: Laundry Green 547.5 kWh £149.30}
            - {equals: Joinery Mill 664.8 kWh £179.03}
            - {equals: Cold store Wharf 770.2 kWh £204.16}
            - {equals: Boat shed Wharf 147.2 kWh £47.03}
      - click: {role: button, name: Undo correction}
      - expect:
          testid: row
          texts:
            - {equals: Weavers Cottage Green 206.1 kWh £61.81}
            - {equals: 'Bakery Mill 1,366.2 kWh £349.95'}
            - {equals: Laundry Green 547.5 kWh £149.30}
            - {equals: Joinery Mill 664.8 kWh £179.03}
            - {equals: Cold store Wharf 770.2 kWh £204.16}
            - {equals: Boat shed Wharf 147.2 kWh £47.03}
      - click: {role: button, name: Export CSV}
      - expect:
          download:
            name: meters-2025-10-13-2025-11-02.csv
            text:
              equals: 'Meter,Site,Energy,Cost Weavers Cottage,Green,206.1,61.81 Bakery,Mill,1366.2,349.95 Laundry,Green,547.5,149.30 Joinery,Mill,664.8,179.03 Cold store,Wharf,770.2,204.16 Boat shed,Wharf,147.2,47.03'
      - click: {role: link, name: Weavers Cottage, exact: true}
      - click: {role: button, name: Correct R64}
      - fill: {label: True value of R64, value: '22558'}
      - click: {role: button, name: Save}
      - expect: {testid: usage, texts: [{equals: 211.1 kWh}]}
  - id: refresh
    penalty: 0.3
    journey:
      - expect: {testid: usage, texts: [{equals: '3,302.0 kWh'}]}
      - expect: {testid: cost, texts: [{equals: £896.08}]}
      - mock:
          url: /api/corrections.json
          content_type: application/json
          body: |
            [
              {"seq": 1, "reading": "R81", "value": 313363},
              {"seq": 2, "reading": "R20", "value": null},
              {"seq": 7, "reading": "R64", "value": 22841}
            ]
      - click: {role: button, name: Refresh}
      - expect: {testid: usage, texts: [{equals: '3,335.3 kWh'}]}
      - expect: {testid: cost, texts: [{equals: £904.44}]}
      - mock:
          url: /api/tariffs.json
          content_type: application/json
          body: |
            [
              {"id": "flat", "name": "Plain", "versions": [{"from": "2025-01-01", "standing": 48, "price": 251, "windows": []}]},
              {"id": "saver", "name": "Night Saver", "versions": [{"from": "2025-01-01", "standing": 52, "price": 279, "windows": [{"band": "Night", "days": "all", "from": 23, "to": 7, "price": 138}]}, {"from": "2025-10-20", "standing": 55, "price": 286, "windows": [{"band": "Night", "days": "all", "from": 23, "to": 7, "price": 142}]}]},
              {"id": "shift", "name": "Workshop Shift", "versions": [{"from": "2025-04-01", "standing": 90, "price": 260, "windows": [{"band": "Night", "days": "all", "from": 0, "to": 6, "price": 151}, {"band": "Peak", "days": "weekdays", "from": 16, "to": 20, "price": 394}]}]}
            ]
      - click: {role: button, name: Refresh}
      - expect: {testid: usage, texts: [{equals: '3,335.3 kWh'}]}
      - expect: {testid: cost, texts: [{equals: £935.79}]}
      - expect: {testid: standing, texts: [{equals: £80.64}]}
      - expect: {testid: estimated, texts: [{equals: 1%}]}
      - mock: {url: /api/meters.json, status: 503, body: Busy}
      - click: {role: button, name: Refresh}
      - expect: {text: The office could not be reached}
      - select: {role: combobox, name: Site, exact: true, option: Mill}
      - expect: {testid: usage, texts: [{equals: '1,631.0 kWh'}]}
      - expect: {testid: cost, texts: [{equals: £465.13}]}
  - id: register
    penalty: 0.2
    journey:
      - mock:
          url: /api/meters.json
          content_type: application/json
          body: |
            [
              {"id": "M1", "name": "Weavers Cottage", "site": "Green", "tariff": "flat", "digits": 5, "whPerStep": 100},
              {"id": "M2", "name": "Bakery", "site": "Mill", "tariff": "shift", "digits": 6, "whPerStep": 100}
            ]
      - mock:
          url: /api/readings.json
          content_type: application/json
          body: |
            [
              {"id": "R1", "meter": "M1", "at": "2025-11-03T00:00Z", "value": 100},
              {"id": "R2", "meter": "M1", "at": "2025-11-04T12:00Z", "value": 460},
              {"id": "R3", "meter": "M2", "at": "2025-11-03T00:00Z", "value": 900},
              {"id": "R4", "meter": "M2", "at": "2025-11-04T12:00Z", "value": 2150}
            ]
      - mock:
          url: /api/corrections.json
          content_type: application/json
          body: |
            []
      - select: {role: combobox, name: Site, exact: true, option: Mill}
      - expect: {testid: usage, texts: [{equals: 125.0 kWh}]}
      - mock:
          url: /api/meters.json
          content_type: application/json
          body: |
            [
              {"id": "M1", "name": "Weavers Cottage", "site": "Mill", "tariff": "flat", "digits": 5, "whPerStep": 100},
              {"id": "M2", "name": "Bakery", "site": "Mill", "tariff": "shift", "digits": 6, "whPerStep": 100},
              {"id": "M7", "name": "Dairy", "site": "Farm", "tariff": "saver", "digits": 5, "whPerStep": 100}
            ]
      - mock:
          url: /api/readings.json
          content_type: application/json
          body: |
            [
              {"id": "R1", "meter": "M1", "at": "2025-11-03T00:00Z", "value": 100},
              {"id": "R2", "meter": "M1", "at": "2025-11-04T12:00Z", "value": 460},
              {"id": "R3", "meter": "M2", "at": "2025-11-03T00:00Z", "value": 900},
              {"id": "R4", "meter": "M2", "at": "2025-11-04T12:00Z", "value": 2150},
              {"id": "R5", "meter": "M7", "at": "2025-11-03T06:00Z", "value": 10},
              {"id": "R6", "meter": "M7", "at": "2025-11-06T06:00Z", "value": 910}
            ]
      - click: {role: button, name: Refresh}
      - expect: {testid: usage, texts: [{equals: 161.0 kWh}]}
      - expect: {testid: cost, texts: [{equals: £39.79}]}
      - expect: {label: To, exact: true, value: '2025-11-06'}
      - select: {role: combobox, name: Site, exact: true, option: Farm}
      - expect: {testid: usage, texts: [{equals: 90.0 kWh}]}
      - expect: {testid: cost, texts: [{equals: £23.62}]}
  - id: filters
    penalty: 0.3
    journey:
      - select: {role: combobox, name: Band, exact: true, option: Night}
      - expect: {testid: usage, texts: [{equals: 558.6 kWh}]}
      - expect: {testid: cost, texts: [{equals: £81.25}]}
      - expect: {testid: standing, texts: [{equals: £0.00}]}
      - expect: {testid: estimated, texts: [{equals: 0%}]}
      - select: {role: combobox, name: Band, exact: true, option: All bands}
      - select: {role: combobox, name: Site, exact: true, option: Wharf}
      - expect: {testid: usage, texts: [{equals: 917.4 kWh}]}
      - expect: {testid: cost, texts: [{equals: £251.18}]}
      - expect: {testid: standing, texts: [{equals: £21.42}]}
      - expect: {testid: estimated, texts: [{equals: 3%}]}
      - fill: {label: From, exact: true, value: '2025-10-27'}
      - back
      - expect: {label: From, exact: true, value: '2025-10-13'}
      - fill: {label: From, exact: true, value: '2025-10-24'}
      - fill: {label: To, exact: true, value: '2025-10-30'}
      - click: {role: link, name: Compare, exact: true}
      - expect: {testid: row, texts: [{equals: Wharf 307.6 kWh 306.9 kWh 0% £84.88 £83.15}]}
      - fill: {label: To, exact: true, value: '2025-10-28'}
      - back
      - expect: {label: To, exact: true, value: '2025-10-30'}
  - id: order
    penalty: 0.2
    journey:
      - click: {role: link, name: Meters, exact: true}
      - expect:
          testid: row
          texts:
            - {equals: Weavers Cottage Green 206.1 kWh £61.81}
            - {equals: Bakery Mill 966.2 kWh £254.75}
            - {equals: Laundry Green 547.5 kWh £149.30}
            - {equals: Joinery Mill 664.8 kWh £179.03}
            - {equals: Cold store Wharf 770.2 kWh £204.16}
            - {equals: Boat shed Wharf 147.2 kWh £47.03}
      - click: {role: button, name: Cost}
      - click: {role: button, name: Cost}
      - expect:
          testid: row
          texts:
            - {equals: Bakery Mill 966.2 kWh £254.75}
            - {equals: Cold store Wharf 770.2 kWh £204.16}
            - {equals: Joinery Mill 664.8 kWh £179.03}
            - {equals: Laundry Green 547.5 kWh £149.30}
            - {equals: Weavers Cottage Green 206.1 kWh £61.81}
            - {equals: Boat shed Wharf 147.2 kWh £47.03}
      - click: {role: button, name: Site}
      - expect:
          testid: row
          texts:
            - {equals: Weavers Cottage Green 206.1 kWh £61.81}
            - {equals: Laundry Green 547.5 kWh £149.30}
            - {equals: Bakery Mill 966.2 kWh £254.75}
            - {equals: Joinery Mill 664.8 kWh £179.03}
            - {equals: Cold store Wharf 770.2 kWh £204.16}
            - {equals: Boat shed Wharf 147.2 kWh £47.03}
      - expect: {role: button, name: Site, focused: true}
  - id: still-cached
    penalty: 0.1
    checks: [{command: {run: node tests/caching.test.js, tests: hidden/tests}}]
broken:
  - id: prices-outlive-a-refresh
    edits:
      - file: js/data/slots.js
        find: |
          export function slotsOf(meter, readings, tariff) {
        replace: |
          // Many meters share a tariff, and each asks about the same dates.
          const inForce = new Map();

          function versionFor(tariff, date) {
            const key = `${tariff.id} ${date}`;
            if (!inForce.has(key)) inForce.set(key, versionOn(tariff, date));
            return inForce.get(key);
          }

          export function slotsOf(meter, readings, tariff) {
      - {file: js/data/slots.js, find: version = versionOn(, replace: version = versionFor(}
    loses: [refresh]
  - id: a-focused-date-is-left
    edits:
      - file: js/components/filters.js
        find: "      if (from.value !== filter.from) from.value = filter.from;\n      if (to.value !== filter.to) to.value = filter.to;"
        replace: "      if (document.activeElement !== from) from.value = filter.from;\n      if (document.activeElement !== to) to.value = filter.to;"
    loses: [filters]
  - id: everything-is-forgotten
    edits: [{file: js/data/pipeline.js, find: answers.invalidate(meter), replace: answers.clear()}]
    loses: [still-cached]

format: 1
title: Price a dashboard as if on another tariff
tags: ['category:data-visualisation', 'mode:extension', 'state:several-steps', 'difficulty:medium']
viewports: [1100x900]
rulebook: subtractive
items:
  - id: priced
    penalty: fatal
    journey:
      - select: {role: combobox, name: Price as, exact: true, option: Night Saver}
      - expect: {testid: cost, texts: [{equals: £896.29}]}
  - id: bands
    penalty: 0.3
    journey:
      - expect: {testid: difference, visible: false}
      - select: {role: combobox, name: Price as, exact: true, option: Workshop Shift}
      - expect: {testid: usage, texts: [{equals: '3,302.0 kWh'}]}
      - expect: {testid: cost, texts: [{equals: £907.92}]}
      - expect: {testid: standing, texts: [{equals: £94.50}]}
      - expect: {testid: estimated, texts: [{equals: 1%}]}
      - expect: {testid: difference, texts: [{equals: +£11.84}]}
      - expect:
          testid: band-share
          texts: [{equals: Night 520.1 kWh}, {equals: 'Day 2,315.3 kWh'}, {equals: Peak 466.6 kWh}]
      - select: {role: combobox, name: Band, exact: true, option: Peak}
      - expect: {testid: usage, texts: [{equals: 466.6 kWh}]}
      - expect: {testid: cost, texts: [{equals: £183.85}]}
      - expect: {testid: difference, texts: [{equals: +£27.17}]}
      - select: {role: combobox, name: Band, exact: true, option: Night}
      - select: {role: combobox, name: Site, exact: true, option: Wharf}
      - expect: {testid: difference, texts: [{equals: -£1.15}]}
      - select: {role: combobox, name: Price as, exact: true, option: Own tariff}
      - expect: {testid: usage, texts: [{equals: 179.0 kWh}]}
      - expect: {testid: cost, texts: [{equals: £25.17}]}
      - expect: {testid: difference, visible: false}
  - id: register
    penalty: 0.2
    journey:
      - goto: '/#/meters?as=saver'
      - expect:
          testid: row
          texts:
            - {equals: Weavers Cottage Green 206.1 kWh £62.99 +£1.18}
            - {equals: Bakery Mill 966.2 kWh £253.20 -£1.55}
            - {equals: Laundry Green 547.5 kWh £149.30 £0.00}
            - {equals: Joinery Mill 664.8 kWh £178.49 -£0.54}
            - {equals: Cold store Wharf 770.2 kWh £204.16 £0.00}
            - {equals: Boat shed Wharf 147.2 kWh £48.15 +£1.12}
      - click: {role: button, name: Cost}
      - expect:
          testid: row
          texts:
            - {equals: Boat shed Wharf 147.2 kWh £48.15 +£1.12}
            - {equals: Weavers Cottage Green 206.1 kWh £62.99 +£1.18}
            - {equals: Laundry Green 547.5 kWh £149.30 £0.00}
            - {equals: Joinery Mill 664.8 kWh £178.49 -£0.54}
            - {equals: Cold store Wharf 770.2 kWh £204.16 £0.00}
            - {equals: Bakery Mill 966.2 kWh £253.20 -£1.55}
      - click: {role: button, name: Difference}
      - expect:
          testid: row
          texts:
            - {equals: Bakery Mill 966.2 kWh £253.20 -£1.55}
            - {equals: Joinery Mill 664.8 kWh £178.49 -£0.54}
            - {equals: Laundry Green 547.5 kWh £149.30 £0.00}
            - {equals: Cold store Wharf 770.2 kWh £204.16 £0.00}
            - {equals: Boat shed Wharf 147.2 kWh £48.15 +£1.12}
            - {equals: Weavers Cottage Green 206.1 kWh £62.99 +£1.18}
      - expect: {url: '?sort=difference&as=saver'}
      - click: {role: button, name: Export CSV}
      - expect:
          download:
            name: meters-2025-10-13-2025-11-02-as-saver.csv
            text:
              equals: 'Meter,Site,Energy,Cost,Difference Bakery,Mill,966.2,253.20,-1.55 Joinery,Mill,664.8,178.49,-0.54 Laundry,Green,547.5,149.30,0.00 Cold store,Wharf,770.2,204.16,0.00 Boat shed,Wharf,147.2,48.15,1.12 Weavers Cottage,Green,206.1,62.99,1.18'
      - select: {role: combobox, name: Price as, exact: true, option: Own tariff}
      - expect:
          testid: row
          texts:
            - {equals: Weavers Cottage Green 206.1 kWh £61.81}
            - {equals: Bakery Mill 966.2 kWh £254.75}
            - {equals: Laundry Green 547.5 kWh £149.30}
            - {equals: Joinery Mill 664.8 kWh £179.03}
            - {equals: Cold store Wharf 770.2 kWh £204.16}
            - {equals: Boat shed Wharf 147.2 kWh £47.03}
      - click: {role: button, name: Export CSV}
      - expect: {download: {name: meters-2025-10-13-2025-11-02.csv, text: {lacks: Difference}}}
  - id: address
    penalty: 0.2
    journey:
      - goto: '/#/overview?as=new&from=2025-10-27&site=Green'
      - expect: {role: combobox, name: Price as, value: Own tariff}
      - expect: {testid: difference, visible: false}
      - select: {role: combobox, name: Price as, exact: true, option: Workshop Shift}
      - click: {role: link, name: Compare, exact: true}
      - expect: {testid: row, texts: [{equals: Green 251.2 kWh 253.8 kWh -1% £72.12 £73.01}]}
      - click: {role: button, name: Clear filters}
      - expect: {role: combobox, name: Price as, value: Workshop Shift}
      - back
      - back
      - back
      - expect: {role: combobox, name: Price as, value: Own tariff}
      - mock:
          url: /api/tariffs.json
          content_type: application/json
          body: |
            [
              {"id": "flat", "name": "Plain", "versions": [{"from": "2025-01-01", "standing": 48, "price": 251, "windows": []}]},
              {"id": "saver", "name": "Night Saver", "versions": [{"from": "2025-01-01", "standing": 52, "price": 279, "windows": [{"band": "Night", "days": "all", "from": 23, "to": 7, "price": 138}]}, {"from": "2025-10-20", "standing": 55, "price": 286, "windows": [{"band": "Night", "days": "all", "from": 23, "to": 7, "price": 142}]}]},
              {"id": "shift", "name": "Workshop Shift", "versions": [{"from": "2025-04-01", "standing": 75, "price": 238, "windows": [{"band": "Night", "days": "all", "from": 0, "to": 6, "price": 151}, {"band": "Peak", "days": "weekdays", "from": 16, "to": 20, "price": 394}]}]},
              {"id": "new", "name": "Newcomer", "versions": [{"from": "2025-01-01", "standing": 10, "price": 200, "windows": []}]}
            ]
      - click: {role: button, name: Refresh}
      - expect: {role: combobox, name: Price as, value: Newcomer}
      - expect: {testid: cost, texts: [{equals: £51.64}]}
  - id: other-tariffs
    penalty: 0.3
    journey:
      - mock:
          url: /api/meters.json
          content_type: application/json
          body: |
            [
              {"id": "A", "name": "Forge", "site": "Mill", "tariff": "own", "digits": 5, "whPerStep": 1000},
              {"id": "B", "name": "Kiln", "site": "Mill", "tariff": "twin", "digits": 5, "whPerStep": 1000},
              {"id": "C", "name": "Pump", "site": "Mill", "tariff": "near", "digits": 5, "whPerStep": 1000}
            ]
      - mock:
          url: /api/corrections.json
          content_type: application/json
          body: |
            []
      - mock:
          url: /api/readings.json
          content_type: application/json
          body: |
            [
              {"id": "R1", "meter": "A", "at": "2025-12-01T00:00Z", "value": 0},
              {"id": "R2", "meter": "A", "at": "2025-12-02T00:00Z", "value": 48},
              {"id": "R3", "meter": "A", "at": "2025-12-04T00:00Z", "value": 144},
              {"id": "R4", "meter": "B", "at": "2025-12-01T09:00Z", "value": 0},
              {"id": "R5", "meter": "B", "at": "2025-12-01T14:00Z", "value": 5},
              {"id": "R6", "meter": "C", "at": "2025-12-03T09:00Z", "value": 0},
              {"id": "R7", "meter": "C", "at": "2025-12-03T14:00Z", "value": 4}
            ]
      - mock:
          url: /api/tariffs.json
          content_type: application/json
          body: |
            [
              {"id": "late", "name": "Winter Offer", "versions": [{"from": "2026-01-01", "standing": 5, "price": 100, "windows": []}, {"from": "2025-12-03", "standing": 30, "price": 199, "windows": [{"band": "Night", "days": "all", "from": 0, "to": 4, "price": 50}]}]},
              {"id": "own", "name": "Standard", "versions": [{"from": "2025-12-02", "standing": 40, "price": 200, "windows": [{"band": "Night", "days": "all", "from": 22, "to": 7, "price": 190}]}]},
              {"id": "twin", "name": "Twin", "versions": [{"from": "2025-01-01", "standing": 40, "price": 200, "windows": []}]},
              {"id": "near", "name": "Near", "versions": [{"from": "2025-01-01", "standing": 30, "price": 200, "windows": []}]},
              {"id": "edge", "name": "Edge", "versions": [{"from": "2025-01-01", "standing": 40, "price": 199, "windows": []}]}
            ]
      - goto: '/#/meters?as=late'
      - expect:
          testid: row
          texts:
            - {equals: Forge Mill 144.0 kWh £28.30 -£1.16}
            - {equals: Kiln Mill 5.0 kWh £1.40 £0.00}
            - {equals: Pump Mill 4.0 kWh £1.10 £0.00}
      - click: {role: button, name: Export CSV}
      - expect:
          download:
            text:
              equals: 'Meter,Site,Energy,Cost,Difference Forge,Mill,144.0,28.30,-1.16 Kiln,Mill,5.0,1.40,0.00 Pump,Mill,4.0,1.10,0.00'
      - select: {role: combobox, name: Band, exact: true, option: Night}
      - expect: {testid: usage, texts: [{equals: 44.0 kWh}]}
      - expect: {testid: cost, texts: [{equals: £7.24}]}
      - expect: {testid: difference, texts: [{equals: -£1.12}]}
      - select: {role: combobox, name: Band, exact: true, option: All bands}
      - select: {role: combobox, name: Price as, exact: true, option: Edge}
      - expect:
          testid: row
          texts:
            - {equals: Forge Mill 144.0 kWh £29.86 +£0.40}
            - {equals: Kiln Mill 5.0 kWh £1.40 -£0.01}
            - {equals: Pump Mill 4.0 kWh £1.20 +£0.10}
  - id: cheapest
    penalty: 0.2
    journey:
      - mock:
          url: /api/meters.json
          content_type: application/json
          body: |
            [
              {"id": "A", "name": "Forge", "site": "Mill", "tariff": "own", "digits": 5, "whPerStep": 1000},
              {"id": "B", "name": "Kiln", "site": "Mill", "tariff": "twin", "digits": 5, "whPerStep": 1000},
              {"id": "C", "name": "Pump", "site": "Mill", "tariff": "near", "digits": 5, "whPerStep": 1000}
            ]
      - mock:
          url: /api/corrections.json
          content_type: application/json
          body: |
            []
      - mock:
          url: /api/readings.json
          content_type: application/json
          body: |
            [
              {"id": "R1", "meter": "A", "at": "2025-12-01T00:00Z", "value": 0},
              {"id": "R2", "meter": "A", "at": "2025-12-02T00:00Z", "value": 48},
              {"id": "R3", "meter": "A", "at": "2025-12-04T00:00Z", "value": 144},
              {"id": "R4", "meter": "B", "at": "2025-12-01T09:00Z", "value": 0},
              {"id": "R5", "meter": "B", "at": "2025-12-01T14:00Z", "value": 5},
              {"id": "R6", "meter": "C", "at": "2025-12-03T09:00Z", "value": 0},
              {"id": "R7", "meter": "C", "at": "2025-12-03T14:00Z", "value": 4}
            ]
      - mock:
          url: /api/tariffs.json
          content_type: application/json
          body: |
            [
              {"id": "late", "name": "Winter Offer", "versions": [{"from": "2025-12-03", "standing": 30, "price": 199, "windows": [{"band": "Night", "days": "all", "from": 0, "to": 4, "price": 50}]}]},
              {"id": "owl", "name": "Owl", "versions": [{"from": "2025-01-01", "standing": 900, "price": 300, "windows": [{"band": "Night", "days": "all", "from": 0, "to": 1, "price": 0}]}]},
              {"id": "own", "name": "Standard", "versions": [{"from": "2025-01-01", "standing": 40, "price": 200, "windows": []}]},
              {"id": "twin", "name": "Twin", "versions": [{"from": "2025-01-01", "standing": 40, "price": 200, "windows": []}]},
              {"id": "near", "name": "Near", "versions": [{"from": "2025-01-01", "standing": 0, "price": 400, "windows": []}]}
            ]
      - goto: '/#/meters?as=owl&band=Night'
      - click: {role: link, name: Forge, exact: true}
      - expect: {testid: cheapest, texts: [{equals: Winter Offer}]}
      - fill: {label: To, exact: true, value: '2025-12-02'}
      - expect: {testid: cheapest, texts: [{equals: Standard}]}
      - fill: {label: To, exact: true, value: '2025-12-03'}
      - expect: {testid: cheapest, texts: [{equals: Winter Offer}]}
      - click: {role: button, name: Clear filters}
      - click: {role: link, name: Meters, exact: true}
      - click: {role: link, name: Kiln, exact: true}
      - expect: {testid: cheapest, texts: [{equals: Twin}]}
      - click: {role: button, name: Correct R5}
      - fill: {label: True value of R5, value: '1'}
      - click: {role: button, name: Save}
      - expect: {testid: cheapest, texts: [{equals: Near}]}
      - expect: {testid: usage, texts: [{equals: 1.0 kWh}]}
      - expect: {testid: cost, texts: [{equals: £9.30}]}
      - expect: {testid: difference, texts: [{equals: +£8.70}]}
      - click: {role: button, name: Undo correction}
      - expect: {testid: cheapest, texts: [{equals: Twin}]}
      - click: {role: button, name: Correct R5}
      - fill: {label: True value of R5, value: '9'}
      - click: {role: button, name: Save}
      - expect: {testid: cost, texts: [{equals: £11.70}]}
broken:
  - id: sold-before-its-time
    edits:
      - file: js/data/slots.js
        find: "    if (version.from > slot.date) return slot;\n"
        replace: ''
    loses: [other-tariffs, cheapest]
  - id: standing-charges-in-a-band
    edits: [{file: js/data/slots.js, find: ', moreStanding: 0', replace: ''}]
    loses: [bands, other-tariffs]
  - id: cheapest-follows-the-band
    edits: [{file: js/views/meter.js, find: 'band: "", ', replace: ''}]
    loses: [cheapest]

format: 1
title: A treemap with drill-down
tags: ['category:data-visualisation', 'mode:from-scratch', 'state:one-flow', 'difficulty:medium']
viewports: [1100x900]
rulebook: subtractive
renders:
  input/budget.csv: {copy: solution/budget.csv}
items:
  - id: drawn
    penalty: fatal
    checks: [{elements: {expect: [{testid: tile, count: {min: 3}}, {testid: row, count: {min: 3}}], zero: 1}}]
  - id: top-level
    penalty: 0.2
    journey:
      - expect:
          testid: row
          texts:
            - {equals: 'Streets £793,500 33%'}
            - {equals: 'Waste £520,000 22%'}
            - {equals: 'Culture £420,000 17%'}
            - {equals: 'Parks £375,000 16%'}
            - {equals: 'Town office £290,000 12%'}
            - {equals: 'Market rents -£80,000 n/a'}
      - expect: {testid: heading, texts: [{equals: 'Whole budget: £2,318,500'}]}
      - remember: {testid: plot, as: plot, what: text}
      - expect: {testid: tile, count: 5}
      - expect:
          css: '[data-testid="tile"][aria-label="Streets"]'
          box: {since: plot, x: 0.0, y: 0.0, right: -535.3, bottom: 0.0, tolerance: 2}
      - expect:
          css: '[data-testid="tile"][aria-label="Waste"]'
          box: {since: plot, x: 264.7, y: 0.0, right: -361.9, bottom: 0.0, tolerance: 2}
      - expect:
          css: '[data-testid="tile"][aria-label="Culture"]'
          box: {since: plot, x: 438.1, y: 0.0, right: 0.0, bottom: -245.2, tolerance: 2}
      - expect:
          css: '[data-testid="tile"][aria-label="Parks"]'
          box: {since: plot, x: 438.1, y: 154.8, right: -157.8, bottom: 0.0, tolerance: 2}
      - expect:
          css: '[data-testid="tile"][aria-label="Town office"]'
          box: {since: plot, x: 642.2, y: 154.8, right: 0.0, bottom: 0.0, tolerance: 2}
      - select: {role: combobox, name: Figures, option: Actual}
      - expect:
          testid: row
          texts:
            - {equals: 'Streets £812,900 34%'}
            - {equals: 'Waste £548,000 23%'}
            - {equals: 'Culture £364,000 15%'}
            - {equals: 'Parks £349,000 15%'}
            - {equals: 'Town office £301,000 13%'}
            - {equals: 'Market rents -£76,000 n/a'}
      - expect: {testid: heading, texts: [{equals: 'Whole budget: £2,298,900'}]}
  - id: drill-down
    penalty: 0.3
    journey:
      - click: {css: '[data-testid="tile"][aria-label="Waste"]'}
      - expect: {testid: heading, texts: [{equals: 'Whole budget: £2,318,500'}]}
      - click: {css: '[data-testid="tile"][aria-label="Streets"]'}
      - expect:
          testid: row
          texts:
            - {equals: 'Roads £453,500 57%'}
            - {equals: 'Lighting £180,000 23%'}
            - {equals: 'Sweeping £120,000 15%'}
            - {equals: 'General £40,000 5%'}
      - expect: {testid: heading, texts: [{equals: 'Streets: £793,500'}]}
      - expect: {testid: heading, focused: true}
      - click: {css: '[data-testid="tile"][aria-label="General"]'}
      - focus: {css: '[data-testid="tile"][aria-label="Roads"]'}
      - press: Enter
      - expect:
          role: link
          within: {role: navigation, name: Path}
          texts: [{equals: Whole budget}, {equals: Streets}]
      - select: {role: combobox, name: Figures, option: Actual}
      - expect: {url: '?at=roads&figures=actual'}
      - expect: {testid: heading, texts: [{equals: 'Roads: £474,500'}]}
      - back
      - expect: {testid: heading, texts: [{equals: 'Streets: £793,500'}]}
      - expect: {role: combobox, name: Figures, value: Plan}
      - select: {role: combobox, name: Figures, option: Actual}
      - click: {role: link, name: Whole budget, within: {role: navigation, name: Path}}
      - expect: {testid: heading, texts: [{equals: 'Whole budget: £2,298,900'}]}
      - expect: {testid: heading, focused: true}
      - click: {css: '[data-testid="tile"][aria-label="Culture"]'}
      - reload
      - expect:
          testid: row
          texts:
            - {equals: 'Library £255,000 63%'}
            - {equals: 'Museum £151,000 37%'}
            - {equals: Summer fair £0 n/a}
            - {equals: 'Ticket sales -£42,000 n/a'}
      - expect: {testid: heading, texts: [{equals: 'Culture: £364,000'}]}
  - id: amounts
    penalty: 0.3
    journey:
      - mock:
          url: /budget.csv
          content_type: text/csv
          body: |
            id,parent,name,plan,actual
            z,y,Kilns,1.005m,0
            x,,Works,(5k),
            y,x,Yard,,7k
            w,gone,Band,4.1k,
            v,w,Drums,900,
            u,lost,Flags,5k,(1k)
            q,x,Depot,300k,
            q,,Depot,500k,0
            c,,Clinic,500k,
            constructor,,Archive,"2,010",2.01k
            f,,Fees,(3k),
            g,f,Stamps,3k,4k
            x2,x,Vans,,
      - expect:
          testid: row
          texts:
            - {equals: 'Works £1,000,000 50%'}
            - {equals: 'Clinic £500,000 25%'}
            - {equals: 'Depot £500,000 25%'}
            - {equals: 'Unassigned £10,000 0%'}
            - {equals: 'Archive £2,010 0%'}
            - {equals: Fees £0 n/a}
      - expect: {testid: heading, texts: [{equals: 'Whole budget: £2,012,010'}]}
      - click: {css: '[data-testid="tile"][aria-label="Works"]'}
      - expect:
          testid: row
          texts: [{equals: 'Yard £1,005,000 100%'}, {equals: Vans £0 n/a}, {equals: 'General -£5,000 n/a'}]
      - expect: {testid: heading, texts: [{equals: 'Works: £1,000,000'}]}
      - select: {role: combobox, name: Figures, option: Actual}
      - expect:
          testid: row
          texts: [{equals: 'Yard £7,000 100%'}, {equals: Vans £0 n/a}, {equals: 'General -£5,000 n/a'}]
      - expect: {testid: heading, texts: [{equals: 'Works: £2,000'}]}
      - click: {role: link, name: Whole budget, within: {role: navigation, name: Path}}
      - expect:
          testid: row
          texts:
            - {equals: 'Clinic £500,000 98%'}
            - {equals: 'Unassigned £4,000 1%'}
            - {equals: 'Archive £2,010 1%'}
            - {equals: 'Works £2,000 0%'}
            - {equals: 'Fees £1,000 0%'}
            - {equals: Depot £0 n/a}
      - expect: {testid: heading, texts: [{equals: 'Whole budget: £509,010'}]}
  - id: layout
    penalty: 0.2
    journey:
      - mock:
          url: /budget.csv
          content_type: text/csv
          body: |
            id,parent,name,plan,actual
            a,,Ash,300,400
            b,,Birch,200,200
            c,,Cedar,200,100
            d,,Damson,200,50
            e,,Elm,100,50
            f,,Fir,100,0
            g,,Gean,100,(20)
      - expect:
          testid: row
          texts:
            - {equals: Ash £300 25%}
            - {equals: Birch £200 17%}
            - {equals: Cedar £200 17%}
            - {equals: Damson £200 17%}
            - {equals: Elm £100 8%}
            - {equals: Fir £100 8%}
            - {equals: Gean £100 8%}
      - remember: {testid: plot, as: plot, what: text}
      - expect: {testid: tile, count: 7}
      - expect:
          css: '[data-testid="tile"][aria-label="Ash"]'
          box: {since: plot, x: 0.0, y: 0.0, right: -466.7, bottom: -160.0, tolerance: 2}
      - expect:
          css: '[data-testid="tile"][aria-label="Birch"]'
          box: {since: plot, x: 0.0, y: 240.0, right: -466.7, bottom: 0.0, tolerance: 2}
      - expect:
          css: '[data-testid="tile"][aria-label="Cedar"]'
          box: {since: plot, x: 333.3, y: 0.0, right: -200.0, bottom: -200.0, tolerance: 2}
      - expect:
          css: '[data-testid="tile"][aria-label="Damson"]'
          box: {since: plot, x: 333.3, y: 200.0, right: -200.0, bottom: 0.0, tolerance: 2}
      - expect:
          css: '[data-testid="tile"][aria-label="Elm"]'
          box: {since: plot, x: 600.0, y: 0.0, right: 0.0, bottom: -266.7, tolerance: 2}
      - expect:
          css: '[data-testid="tile"][aria-label="Fir"]'
          box: {since: plot, x: 600.0, y: 133.3, right: 0.0, bottom: -133.3, tolerance: 2}
      - expect:
          css: '[data-testid="tile"][aria-label="Gean"]'
          box: {since: plot, x: 600.0, y: 266.7, right: 0.0, bottom: 0.0, tolerance: 2}
      - select: {role: combobox, name: Figures, option: Actual}
      - remember: {testid: plot, as: plot, what: text}
      - expect: {testid: tile, count: 5}
      - expect:
          css: '[data-testid="tile"][aria-label="Ash"]'
          box: {since: plot, x: 0.0, y: 0.0, right: -400.0, bottom: 0.0, tolerance: 2}
      - expect:
          css: '[data-testid="tile"][aria-label="Birch"]'
          box: {since: plot, x: 400.0, y: 0.0, right: -200.0, bottom: 0.0, tolerance: 2}
      - expect:
          css: '[data-testid="tile"][aria-label="Cedar"]'
          box: {since: plot, x: 600.0, y: 0.0, right: 0.0, bottom: -200.0, tolerance: 2}
      - expect:
          css: '[data-testid="tile"][aria-label="Damson"]'
          box: {since: plot, x: 600.0, y: 200.0, right: -100.0, bottom: 0.0, tolerance: 2}
      - expect:
          css: '[data-testid="tile"][aria-label="Elm"]'
          box: {since: plot, x: 700.0, y: 200.0, right: 0.0, bottom: 0.0, tolerance: 2}
  - id: passing-through
    penalty: 0.2
    journey:
      - mock:
          url: /budget.csv
          content_type: text/csv
          body: |
            id,parent,name,plan,actual
            care & aid,,Care,,
            home/50%,care & aid,At home,,
            n+1,home/50%,Nursing,20k,
            day #1,n+1,Day visits,50k,
            night,n+1,Night visits,30k,
            hall,,Hall,10k,
            roof,hall,Roof,70k,
            pool,,Pool,,5k
            tanks,pool,Tanks,,
            pump,tanks,Pump,40k,
            heat,tanks,Heating,25k,
            rent,,Rents,,
            r1,rent,Stalls,(4k),
            r2,rent,Garages,(6k),
      - click: {css: '[data-testid="tile"][aria-label="Pool"]'}
      - expect: {testid: heading, texts: [{equals: 'Tanks: £65,000'}]}
      - back
      - select: {role: combobox, name: Figures, option: Actual}
      - click: {css: '[data-testid="tile"][aria-label="Pool"]'}
      - expect: {testid: heading, texts: [{equals: 'Pool: £70,000'}]}
      - back
      - click: {css: '[data-testid="tile"][aria-label="Care"]'}
      - expect: {testid: heading, texts: [{equals: 'Nursing: £100,000'}]}
      - expect:
          role: link
          within: {role: navigation, name: Path}
          texts: [{equals: Whole budget}, {equals: Care}, {equals: At home}]
      - click: {role: link, name: At home, within: {role: navigation, name: Path}}
      - expect: {testid: heading, texts: [{equals: 'At home: £100,000'}]}
      - reload
      - expect: {testid: heading, texts: [{equals: 'At home: £100,000'}]}
      - goto: '/index.html?at=day%20%231&figures=odd'
      - expect: {testid: heading, texts: [{equals: 'Nursing: £100,000'}]}
      - goto: '/index.html?at=rent'
      - expect: {testid: row, texts: [{equals: 'Stalls -£4,000 n/a'}, {equals: 'Garages -£6,000 n/a'}]}
      - expect: {testid: heading, texts: [{equals: 'Rents: -£10,000'}]}
      - expect: {testid: tile, count: 0}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, external-requests, horizontal-scroll, contrast, overlap]
broken:
  - id: squares-cut-across
    edits: [{file: layout.js, find: box.width + ROUNDING >= box.height, replace: box.width - ROUNDING > box.height}]
    loses: [layout]
  - id: stops-at-every-group
    edits: [{file: main.js, find: open(passThrough(group)), replace: open(group)}]
    loses: [passing-through]
  - id: figures-add-history
    edits: [{file: main.js, find: history.replaceState, replace: history.pushState}]
    loses: [drill-down]

format: 1
title: 'Seats by largest remainder, with sliders'
tags: ['category:data-visualisation', 'mode:from-scratch', 'state:persistence', 'difficulty:medium']
viewports: [1100x900]
rulebook: subtractive
renders:
  input/votes.csv: {copy: solution/votes.csv}
  input/parties.csv: {copy: solution/parties.csv}
items:
  - id: allocated
    penalty: fatal
    checks: [{elements: {expect: [{testid: row, count: 6}, {css: 'rect[data-party]', count: {min: 2}}], zero: 1}}]
  - id: result
    penalty: 0.2
    journey:
      - expect:
          testid: row
          texts:
            - {equals: Harbour 10242 34.5% 8}
            - {equals: Crofters 8218 27.7% 6}
            - {equals: Tidal 5957 20.1% 4}
            - {equals: Lantern 2605 8.8% 2}
            - {equals: Old Tongue 976 3.3% 1}
            - {equals: Ferry 1355 4.6% out}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 21'}
            - {equals: 'Threshold: 5.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Tidal +1'}
      - remember: {testid: plot, as: plot, what: text}
      - expect: {css: '[data-testid="plot"] rect[data-party]', count: 5}
      - expect: {css: 'rect[data-party="Harbour"]', box: {since: plot, x: 0.0, right: -557.1, tolerance: 2}}
      - expect: {css: 'rect[data-party="Crofters"]', box: {since: plot, x: 342.9, right: -300.0, tolerance: 2}}
      - expect: {css: 'rect[data-party="Tidal"]', box: {since: plot, x: 600.0, right: -128.6, tolerance: 2}}
      - expect: {css: 'rect[data-party="Lantern"]', box: {since: plot, x: 771.4, right: -42.9, tolerance: 2}}
      - expect: {css: 'rect[data-party="Old Tongue"]', box: {since: plot, x: 857.1, right: 0.0, tolerance: 2}}
      - fill: {role: slider, name: Threshold, value: '3.5'}
      - focus: {role: slider, name: Seats}
      - press: ArrowRight
      - press: ArrowRight
      - expect:
          testid: row
          texts:
            - {equals: Harbour 10242 34.5% 8}
            - {equals: Crofters 8218 27.7% 6}
            - {equals: Tidal 5957 20.1% 5}
            - {equals: Lantern 2605 8.8% 2}
            - {equals: Ferry 1355 4.6% 1}
            - {equals: Old Tongue 976 3.3% 1}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 23'}
            - {equals: 'Threshold: 3.5%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Crofters +1'}
  - id: qualifying
    penalty: 0.3
    journey:
      - mock:
          url: /votes.csv
          content_type: text/csv
          body: |
            island,count,party,votes
            Main,10,Anchor,2000
            Main,10,Beacon,2900
            Main,10,Anchor,1800
            Main,10,Cove,700
            Main,10,Dune,690
            Main,10,Eider,350
            Main,10,Fulmar,349
            Main,10,Blank,400
            Main,10,Spoilt,900
            Main,9,Anchor,3000
            Main,9,Gannet,2000
            Main,9,Heath,800
            Rock,1,Gannet,40
            Rock,1,Anchor,60
            Rock,1,Gannet,30
            Rock,1,Blank,200
            Stack,2,Heath,50
            Stack,2,Beacon,50
            Stack,1,Heath,90
            Stack,1,Beacon,10
            Stack,1,Isle,400
            Holm,1,Anchor,250
            Holm,1,Beacon,131
      - mock:
          url: /parties.csv
          content_type: text/csv
          body: |
            party,candidates,minority
            Anchor,40,
            Beacon,40,
            Cove,9,
            Dune,9,
            Eider,9,yes
            Fulmar,9,yes
            Gannet,9,
            Heath,9,
            Isle,9,yes
      - fill: {role: slider, name: Threshold, value: '7'}
      - expect:
          testid: row
          texts:
            - {equals: Anchor 4110 41.1% 10}
            - {equals: Beacon 3081 30.8% 8}
            - {equals: Cove 700 7.0% 2}
            - {equals: Eider 350 3.5% 1}
            - {equals: Dune 690 6.9% out}
            - {equals: Fulmar 349 3.5% out}
            - {equals: Gannet 70 0.7% 0}
            - {equals: Heath 50 0.5% out}
            - {equals: Isle 0 0.0% out}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 21'}
            - {equals: 'Threshold: 7.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Anchor +1'}
      - fill: {role: slider, name: Threshold, value: '0'}
      - expect:
          testid: row
          texts:
            - {equals: Anchor 4110 41.1% 9}
            - {equals: Beacon 3081 30.8% 7}
            - {equals: Cove 700 7.0% 2}
            - {equals: Dune 690 6.9% 1}
            - {equals: Eider 350 3.5% 1}
            - {equals: Fulmar 349 3.5% 1}
            - {equals: Gannet 70 0.7% 0}
            - {equals: Heath 50 0.5% 0}
            - {equals: Isle 0 0.0% out}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 21'}
            - {equals: 'Threshold: 0.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Anchor +1'}
  - id: remainders
    penalty: 0.2
    journey:
      - mock:
          url: /votes.csv
          content_type: text/csv
          body: |
            island,count,party,votes
            Main,1,Moor,600
            Main,1,Larch,600
            Main,1,Kelp,200
            Main,1,Nook,1400
            Main,1,Oar,200
      - mock:
          url: /parties.csv
          content_type: text/csv
          body: |
            party,candidates,minority
            Moor,40,
            Larch,40,
            Kelp,40,
            Nook,40,
            Oar,40,
      - fill: {role: slider, name: Seats, value: '5'}
      - expect:
          testid: row
          texts:
            - {equals: Nook 1400 46.7% 3}
            - {equals: Larch 600 20.0% 1}
            - {equals: Moor 600 20.0% 1}
            - {equals: Kelp 200 6.7% 0}
            - {equals: Oar 200 6.7% 0}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 5'}
            - {equals: 'Threshold: 5.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Kelp +1'}
      - fill: {role: slider, name: Seats, value: '6'}
      - expect:
          testid: row
          texts:
            - {equals: Nook 1400 46.7% 3}
            - {equals: Larch 600 20.0% 1}
            - {equals: Moor 600 20.0% 1}
            - {equals: Kelp 200 6.7% 1}
            - {equals: Oar 200 6.7% 0}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 6'}
            - {equals: 'Threshold: 5.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Oar +1'}
      - fill: {role: slider, name: Seats, value: '7'}
      - expect:
          testid: row
          texts:
            - {equals: Nook 1400 46.7% 3}
            - {equals: Larch 600 20.0% 1}
            - {equals: Moor 600 20.0% 1}
            - {equals: Kelp 200 6.7% 1}
            - {equals: Oar 200 6.7% 1}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 7'}
            - {equals: 'Threshold: 5.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Kelp -1, Larch +1, Moor +1, Nook +1, Oar -1'}
      - fill: {role: slider, name: Seats, value: '10'}
      - expect:
          testid: row
          texts:
            - {equals: Nook 1400 46.7% 5}
            - {equals: Larch 600 20.0% 2}
            - {equals: Moor 600 20.0% 2}
            - {equals: Kelp 200 6.7% 1}
            - {equals: Oar 200 6.7% 0}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 10'}
            - {equals: 'Threshold: 5.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Oar +1'}
      - fill: {role: slider, name: Seats, value: '20'}
      - expect:
          testid: row
          texts:
            - {equals: Nook 1400 46.7% 10}
            - {equals: Larch 600 20.0% 4}
            - {equals: Moor 600 20.0% 4}
            - {equals: Kelp 200 6.7% 1}
            - {equals: Oar 200 6.7% 1}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 20'}
            - {equals: 'Threshold: 5.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Kelp +1'}
      - fill: {role: slider, name: Seats, value: '25'}
      - expect:
          testid: row
          texts:
            - {equals: Nook 1400 46.7% 12}
            - {equals: Larch 600 20.0% 5}
            - {equals: Moor 600 20.0% 5}
            - {equals: Kelp 200 6.7% 2}
            - {equals: Oar 200 6.7% 1}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 25'}
            - {equals: 'Threshold: 5.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Oar +1'}
      - fill: {role: slider, name: Seats, value: '40'}
      - expect:
          testid: row
          texts:
            - {equals: Nook 1400 46.7% 19}
            - {equals: Larch 600 20.0% 8}
            - {equals: Moor 600 20.0% 8}
            - {equals: Kelp 200 6.7% 3}
            - {equals: Oar 200 6.7% 2}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 40'}
            - {equals: 'Threshold: 5.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Oar +1'}
  - id: candidates-and-majority
    penalty: 0.3
    journey:
      - mock:
          url: /votes.csv
          content_type: text/csv
          body: |
            island,count,party,votes
            Main,1,Pier,5050
            Main,1,Quay,2350
            Main,1,Reef,1450
            Main,1,Shoal,1150
      - mock:
          url: /parties.csv
          content_type: text/csv
          body: |
            party,candidates,minority
            Pier,17,
            Quay,4,
            Reef,4,
            Shoal,7,
      - fill: {role: slider, name: Seats, value: '6'}
      - expect:
          testid: row
          texts:
            - {equals: Pier 5050 50.5% 4}
            - {equals: Quay 2350 23.5% 1}
            - {equals: Reef 1450 14.5% 1}
            - {equals: Shoal 1150 11.5% 0}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 6'}
            - {equals: 'Threshold: 5.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Shoal +1'}
      - fill: {role: slider, name: Seats, value: '10'}
      - expect:
          testid: row
          texts:
            - {equals: Pier 5050 50.5% 6}
            - {equals: Quay 2350 23.5% 2}
            - {equals: Reef 1450 14.5% 1}
            - {equals: Shoal 1150 11.5% 1}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 10'}
            - {equals: 'Threshold: 5.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Reef +1'}
      - fill: {role: slider, name: Seats, value: '20'}
      - expect:
          testid: row
          texts:
            - {equals: Pier 5050 50.5% 11}
            - {equals: Quay 2350 23.5% 4}
            - {equals: Reef 1450 14.5% 3}
            - {equals: Shoal 1150 11.5% 2}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 20'}
            - {equals: 'Threshold: 5.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Shoal +1'}
      - fill: {role: slider, name: Seats, value: '27'}
      - expect:
          testid: row
          texts:
            - {equals: Pier 5050 50.5% 15}
            - {equals: Quay 2350 23.5% 4}
            - {equals: Reef 1450 14.5% 4}
            - {equals: Shoal 1150 11.5% 4}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 27'}
            - {equals: 'Threshold: 5.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Pier +1'}
      - fill: {role: slider, name: Seats, value: '36'}
      - expect:
          testid: row
          texts:
            - {equals: Pier 5050 50.5% 17}
            - {equals: Shoal 1150 11.5% 7}
            - {equals: Quay 2350 23.5% 4}
            - {equals: Reef 1450 14.5% 4}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 36'}
            - {equals: 'Threshold: 5.0%'}
            - {equals: 'Vacant: 4'}
            - {equals: 'With one more seat: no change'}
      - remember: {testid: plot, as: plot, what: text}
      - expect: {css: '[data-testid="plot"] rect[data-party]', count: 4}
      - expect: {css: 'rect[data-party="Pier"]', box: {since: plot, x: 0.0, right: -475.0, tolerance: 2}}
      - expect: {css: 'rect[data-party="Shoal"]', box: {since: plot, x: 425.0, right: -300.0, tolerance: 2}}
      - expect: {css: 'rect[data-party="Quay"]', box: {since: plot, x: 600.0, right: -200.0, tolerance: 2}}
      - expect: {css: 'rect[data-party="Reef"]', box: {since: plot, x: 700.0, right: -100.0, tolerance: 2}}
  - id: kept
    penalty: 0.2
    journey:
      - expect: {role: button, name: Back to pinned, enabled: false}
      - fill: {role: slider, name: Seats, value: '33'}
      - fill: {role: slider, name: Threshold, value: '0'}
      - click: {role: button, name: Pin these settings}
      - fill: {role: slider, name: Seats, value: '12'}
      - reload
      - expect: {role: slider, name: Threshold, value: '0'}
      - expect:
          testid: row
          texts:
            - {equals: Harbour 10242 34.5% 4}
            - {equals: Crofters 8218 27.7% 3}
            - {equals: Tidal 5957 20.1% 3}
            - {equals: Lantern 2605 8.8% 1}
            - {equals: Ferry 1355 4.6% 1}
            - {equals: Old Tongue 976 3.3% 0}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 12'}
            - {equals: 'Threshold: 0.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Crofters +1'}
      - click: {role: button, name: Reset}
      - expect: {role: slider, name: Seats, value: '21'}
      - reload
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 21'}
            - {equals: 'Threshold: 5.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Tidal +1'}
      - click: {role: button, name: Back to pinned}
      - expect: {role: slider, name: Seats, value: '33'}
      - expect:
          testid: row
          texts:
            - {equals: Harbour 10242 34.5% 11}
            - {equals: Crofters 8218 27.7% 9}
            - {equals: Tidal 5957 20.1% 7}
            - {equals: Lantern 2605 8.8% 3}
            - {equals: Ferry 1355 4.6% 2}
            - {equals: Old Tongue 976 3.3% 1}
      - expect:
          testid: figure
          texts:
            - {equals: 'Seats: 33'}
            - {equals: 'Threshold: 0.0%'}
            - {equals: 'Vacant: 0'}
            - {equals: 'With one more seat: Harbour +1'}
      - expect: {role: button, name: Back to pinned, enabled: false}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, external-requests, horizontal-scroll, contrast, overlap]
broken:
  - id: a-shared-lead-is-a-lead
    edits: [{file: election.js, find: party) < votesFor, replace: party) <= votesFor}]
    loses: [qualifying]
  - id: ties-by-file-order
    edits: [{file: election.js, find: ' || byStrength(a, b))', replace: )}]
    loses: [remainders]
  - id: the-pin-is-not-stored
    edits: [{file: main.js, find: '{ settings, pinned }', replace: '{ settings }'}]
    loses: [kept]

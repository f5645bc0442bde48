format: 1
title: A festival poster on a strict grid
tags: ["category:visual-design", "mode:from-scratch", "state:none", "difficulty:medium"]
viewports: [800x1200]
rulebook: subtractive
renders:
  input/programme.json: {copy: solution/programme.json}
items:
  - id: shows-the-programme
    penalty: fatal
    checks:
      - content: {strings: [Low Tide Festival, Salt Choir, Neap and Spring, Driftwood Disco]}
  - id: across
    penalty: 0.2
    steps: &other
      - mock:
          url: /programme.json
          json:
            title: Night Wood
            dates: Friday 5 November
            stages:
              - {id: a, name: Glade, color: "#e4572e"}
              - {id: x, name: Barn, color: "#333333"}
              - {id: b, name: Hollow, color: "#17436b"}
              - {id: c, name: Ridge, color: "#00a0a0"}
            acts:
              - {id: fir, stage: c, name: Fir, start: "00:00", end: "00:30"}
              - {id: cedar, stage: b, name: Cedar, start: "21:00", end: "22:00"}
              - {id: alder, stage: a, name: Alder, start: "20:30", end: "22:00"}
              - {id: ash, stage: a, name: Ash, start: "18:00", end: "21:00", cancelled: true}
              - {id: oak, stage: x, name: Oak, start: "21:00", end: "22:00", cancelled: true}
              - {id: elm, stage: b, name: Elm, start: "23:00", end: "00:40", headliner: true}
              - {id: birch, stage: b, name: Birch, start: "21:00", end: "22:30", headliner: true}
              - {id: damson, stage: b, name: Damson, start: "22:00", end: "23:00"}
              - {id: gorse, stage: c, name: Gorse, start: "21:00", end: "22:00"}
    checks:
      - elements:
          expect:
            - {testid: stage, texts: ["Glade", "Hollow", "Ridge"]}
            - {testid: stage, text: Ridge, box: {x: {min: 524}, y: {min: 223}, bottom: {max: 281}}}
            - {css: "[data-act=alder]", box: {x: 100.7, width: 174}}
            - {css: "[data-act=gorse]", box: {x: 525.3, width: 234.7}}
  - id: down
    penalty: 0.2
    steps: *other
    checks:
      - elements:
          expect:
            - testid: hour
              texts: [{equals: "20:00"}, {equals: "21:00"}, {equals: "22:00"}, {equals: "23:00"}, {equals: "00:00"}]
            - {testid: hour, nth: 4, box: {y: 984, tolerance: 4}}
            - {css: "[data-act=alder]", box: {y: 368, height: 260}}
            - {css: "[data-act=elm]", box: {y: 808, height: 289.3}}
            - {css: "[data-act=fir]", box: {y: 984, height: 84}}
            - {css: "[data-act=elm] [data-testid=times]", texts: [{equals: "23:00–00:40"}]}
  - id: clashes
    penalty: 0.2
    steps: *other
    checks:
      - elements:
          expect:
            - {css: "[data-act=birch]", box: {x: 282.7, width: 113.3}}
            - {css: "[data-act=cedar], [data-act=damson]", count: 2, box: {x: 404, width: 113.3}}
            - {css: "[data-act=elm]", box: {x: 282.7, width: 234.7}}
  - id: type-and-colour
    penalty: 0.2
    steps: *other
    checks:
      - palette: {colors: ["#fffaf0"]}
      - elements:
          expect:
            - {css: h1, style: {font-family: Oswald, font-size: 76.29px}}
            - {testid: name, text: Elm, style: {font-size: 25px, color: "#fffaf0"}}
            - {testid: name, text: Birch, style: {font-size: 20px}}
            - {testid: name, text: Damson, style: {font-size: 16px}}
            - {testid: name, text: Alder, style: {font-size: 20px, color: "#14110f"}}
            - {testid: name, text: Fir, style: {font-size: 16px, color: "#14110f"}}
            - {css: "[data-testid=times], [data-testid=hour]", style: {font-family: Oswald, font-size: 16px}}
            - {css: "[data-act=alder]", style: {background-color: "#e4572e"}}
  - id: scales
    penalty: 0.1
    viewport: 1200x800
    checks:
      - elements: {expect: [{css: "[data-act=a3]", box: {x: 151, y: 1300, width: 534, height: 434}}, {css: h1, box: {bottom: {max: 337}}}]}
      - overlap
      - text-overflow
  - id: head
    penalty: 0.1
    judge: The head of the poster has a graphic that covers none of the words, and the title is the most prominent text.
broken:
  - id: touching-acts-clash
    edits: [{file: layout.js, find: end <= act.from, replace: end < act.from}]
    loses: [clashes, type-and-colour]
  - id: spare-columns-to-the-quiet
    edits: [{file: layout.js, find: b.acts.length - a.acts.length, replace: a.acts.length - b.acts.length}]
    loses: [across, clashes]
  - id: blocks-touch
    edits: [{file: page.js, find: " - 0.5", replace: ""}]
    loses: [down, scales]

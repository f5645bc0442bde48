format: 1
title: A recipe that scales by a cookbook's rules
tags: ["category:page-implementation", "mode:from-scratch", "state:none", "difficulty:medium"]
viewports: [1100x800]
rulebook: subtractive
renders:
  input/recipe.json: {copy: solution/recipe.json}
items:
  - id: shows-the-recipe
    penalty: fatal
    checks:
      - elements:
          expect:
            - {css: "h1", texts: [{equals: "Honey and pear tart"}]}
            - {testid: line, texts: ["pastry", "pears", "honey", "eggs", "butter"]}
  - id: lines
    penalty: 0.3
    route: /?serves=7
    steps: &stew
      - mock:
          url: /recipe.json
          json:
            title: Bean stew
            serves: 10
            items:
              b: {name: beans}
              c: {name: cumin}
              e: {name: egg, plural: eggs, whole: true}
              l: {name: lime, plural: limes}
              o: {name: oil}
              p: {name: Paprika}
              s: {name: salt}
              t: {name: tomatoes <tinned>}
              w: {name: water, tap: true}
              z: {name: bay leaf, plural: bay leaves}
            main:
              - {item: b, amount: 1.426, unit: kg}
              - {item: t, amount: 175, unit: g}
              - {item: c, amount: 4.2, unit: tsp}
              - {item: p, amount: 0.1, unit: tsp}
              - {item: l, amount: 1.5}
              - {item: e, amount: 3}
              - {item: z, amount: 2, fixed: true}
              - {item: s}
              - {item: w, amount: 1.604, unit: l}
              - {part: sauce, amount: 500, unit: ml}
            parts:
              sauce:
                name: red sauce
                yields: {amount: 1, unit: l}
                lines: [{item: t, amount: 0.8, unit: kg}, {part: paste, amount: 4, unit: tbsp}, {item: o, amount: 15, unit: ml, fixed: true}]
              paste:
                name: spice paste
                yields: {amount: 6, unit: tsp}
                lines: [{item: c, amount: 1, unit: tbsp}, {item: s, amount: 2, unit: g}, {item: l, amount: 1}, {item: e, amount: 1}]
            steps: ["Fry {c*0.5} with {b*0.25} at {165C}.", "Add {sauce}, {e*0.4}, {z} & <stir>."]
    checks:
      - elements:
          expect:
            - {testid: serves, texts: [{equals: "Serves 7"}]}
            - testid: line
              texts:
                - {equals: "1 kg beans"}
                - {equals: "125 g tomatoes <tinned>"}
                - {equals: "1 tbsp cumin"}
                - {equals: "¼ tsp Paprika"}
                - {equals: "1 lime"}
                - {equals: "3 eggs"}
                - {equals: "2 bay leaves"}
                - {equals: "salt, to taste"}
                - {equals: "1.1 l water"}
                - {equals: "350 ml red sauce"}
  - id: shopping
    penalty: 0.3
    route: /?serves=7
    steps: *stew
    checks:
      - elements:
          expect:
            - testid: buy
              texts:
                - {equals: "2 bay leaves"}
                - {equals: "1 kg beans"}
                - {equals: "1 ½ tbsp cumin"}
                - {equals: "3 eggs"}
                - {equals: "2 limes"}
                - {equals: "15 ml oil"}
                - {equals: "¼ tsp Paprika"}
                - {equals: "1 g salt"}
                - {equals: "405 g tomatoes <tinned>"}
  - id: method
    penalty: 0.2
    route: /?serves=7
    steps: *stew
    checks:
      - elements:
          expect:
            - css: "[data-testid=method] ol > li, ol[data-testid=method] > li"
              texts:
                - "Fry 1 ½ tsp cumin with 250 g beans at 165°C (325°F)."
                - "Add 350 ml red sauce, 1 egg, 2 bay leaves & <stir>."
  - id: bad-number
    penalty: 0.1
    route: &bad /?serves=6.5
    viewport: 390x800
    checks:
      - elements:
          expect:
            - {testid: serves, texts: [{equals: "Serves 4"}]}
            - {testid: buy, text: 100 g butter}
  - id: layout
    penalty: 0.1
    states:
      - checks:
          - elements: {expect: [{css: &both "[data-testid=ingredients], [data-testid=method]", columns: 2}, &order {order: [{testid: ingredients}, {testid: method}, {testid: buy}]}]}
          - console-errors
      - route: *bad
        viewport: 390x800
        checks: [{elements: {expect: [{css: *both, columns: 1}, *order]}}, horizontal-scroll, overlap]
broken:
  - id: fixed-lines-scale
    edits: [{file: page.js, find: "(line.fixed ? 1 : by)", replace: by}]
    loses: [lines, shopping, method]
  - id: exact-fahrenheit-and-half-people
    edits:
      - {file: page.js, find: "/ 25) * 25", replace: ")"}
      - {file: page.js, find: "Number.isInteger(asked) && ", replace: ""}
    loses: [method, bad-number]
  - id: one-column
    edits: [{file: styles.css, find: "min-width: 800px", replace: "min-width: 1800px"}]
    loses: [layout]

format: 1
title: Vane weather
industry: weather
page_type: weather dashboard of tiles
brief: |
  Build the forecast page of Vane, a weather service. It is a dashboard of unequal tiles, with a large one for the
  chosen day, a bar chart of its hours, small ones for wind and rain, and a strip of days underneath.
given: [src/data.json]
copy:
  - Vane
  - Through the day
  - The days ahead
design:
  - One very large temperature leads a dashboard of tiles that line up.
  - The hours are a readable bar chart, and the chosen day is plain to see in the strip.
looks:
  sky:
    tone: clear and airy
    brief: It should feel clear and airy, with pale blue grounds, a deep blue accent, round corners and geometric type.
    design:
      - The page has pale blue grounds, a deep blue accent, round corners and geometric type.
  almanac:
    tone: like a farmer's almanac
    brief: It should feel like a farmer's almanac, with cream paper, a dark olive accent, square corners and serif type.
    design:
      - The page has cream paper, a dark olive accent, square corners and serif type.
    theme:
      font-display: '"Playfair Display", serif'
      font-body: '"Lora", serif'
      color-page: "#f4eedd"
      color-surface: "#fcf9ef"
      color-ink: "#27241a"
      color-muted: "#5c5743"
      color-line: "#d7cdb0"
      color-accent: "#4b5526"
      color-on-accent: "#ffffff"
      color-soft: "#eae3c8"
      color-second: "#dfb76e"
      radius-lg: 0px
      radius-2xl: 0px
  storm:
    tone: dark and watchful
    brief: >-
      It should feel dark and watchful, with storm grey grounds, a pale aqua accent, tight corners and narrow figures.
    design:
      - The page has storm grey grounds, a pale aqua accent, tight corners and narrow figures.
    theme:
      font-display: '"Oswald", sans-serif'
      font-body: '"Roboto", sans-serif'
      color-page: "#141a20"
      color-surface: "#1e262f"
      color-ink: "#edf2f6"
      color-muted: "#a8b6c3"
      color-line: "#36434f"
      color-accent: "#9ad3dc"
      color-on-accent: "#141a20"
      color-soft: "#29343f"
      color-second: "#b07a2e"
      radius-lg: 4px
      radius-2xl: 8px
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
journeys:
  days:
    rules:
      - says: >-
          A select `place` has the places in src/data.json, and each day of the chosen place is a button `day` with its
          name and high.
        steps:
          - expect: {testid: day, texts: [Monday, Tuesday, Wednesday, Thursday, Friday]}
          - expect: {testid: day, nth: 2, text: 12°}
      - says: >-
          The first day is chosen until another is pressed, and the chosen one shows its `sky` and its `high`, which is
          the warmest of its hours, as in "20°".
        steps:
          - expect: {testid: high, text: 17°}
          - click: {testid: day, text: Thursday}
          - expect: {testid: high, text: 15°}
          - expect: {testid: sky, text: Cloudy}
      - says: Another place keeps the chosen day.
        steps:
          - select: {testid: place, option: High Garth}
          - expect: {testid: high, text: 6°}
          - expect: {testid: sky, text: Sunny}
    cases:
      - - click: {testid: day, text: Tuesday}
        - select: {testid: place, option: Saltby}
        - expect: {testid: high, text: 22°}
        - expect: {testid: sky, text: Cloudy}
  hours:
    rules:
      - says: Each of the day's temperatures is an `hour` in the chart, with its time from the data.
        steps:
          - expect: {testid: hour, count: 6}
          - expect: {testid: hour, nth: 0, text: 9°}
          - expect: {testid: hour, nth: 0, text: "06:00"}
          - click: {testid: day, text: Friday}
          - expect: {testid: hour, nth: 5, text: 13°}
  units:
    optional: true
    rules:
      - says: Buttons `unit` ("Celsius", "Fahrenheit") convert every temperature, rounded to a whole degree.
        steps:
          - click: {testid: unit, text: Fahrenheit}
          - expect: {testid: hour, nth: 0, text: 48°}
          - expect: {testid: high, text: 63°}
          - expect: {testid: day, nth: 2, text: 54°}
      - says: With Fahrenheit, `wind` is in whole miles an hour, as in "20 mph", and otherwise as in "32 km/h".
        steps:
          - expect: {testid: wind, text: 9 mph}
          - click: {testid: unit, text: Celsius}
          - expect: {testid: wind, text: 14 km/h}
    cases:
      - - click: {testid: day, text: Wednesday}
        - click: {testid: unit, text: Fahrenheit}
        - expect: {testid: wind, text: 24 mph}
        - expect: {testid: high, text: 54°}
  advice:
    optional: true
    rules:
      - says: >-
          The day's `advice` is "Take an umbrella" if its chance of rain is 50% or more, and otherwise "No umbrella
          needed".
        steps:
          - expect: {testid: advice, text: No umbrella needed}
          - click: {testid: day, text: Tuesday}
          - expect: {testid: advice, text: Take an umbrella}
          - click: {testid: day, text: Wednesday}
          - expect: {testid: advice, text: Take an umbrella}
    cases:
      - - select: {testid: place, option: High Garth}
        - expect: {testid: advice, text: Take an umbrella}
  driest:
    optional: true
    rules:
      - says: A button `driest` chooses the place's day with the least chance of rain.
        steps:
          - click: {testid: driest}
          - expect: {testid: high, text: 19°}
          - select: {testid: place, option: Saltby}
          - click: {testid: driest}
          - expect: {testid: high, text: 24°}
bugs:
  half-converted:
    kind: two causes
    report: In Fahrenheit the temperatures are far too cold for the time of year, and every breeze has become a gale.
    breaks: [units]
    edits:
      - {file: src/forecast.ts, find: 'celsius * 1.8 + 32', replace: 'celsius * 1.8'}
      - {file: src/Readings.tsx, find: 'day.wind / KM_IN_A_MILE', replace: 'day.wind * KM_IN_A_MILE'}
  soaked:
    kind: wrong boundary
    report: The chance of rain was an even bet, you told me to leave my umbrella at home, and I got soaked.
    breaks: [advice]
    edits:
      - {file: src/Advice.tsx, find: 'rain >= LIKELY', replace: 'rain > LIKELY'}
  back-to-monday:
    kind: lost state
    report: >-
      I am comparing two places for the same day, and each time I switch I am thrown back to the start of the week.
    breaks: [days]
    edits:
      - file: src/App.tsx
        find: 'setPlace(data.places[event.target.selectedIndex])'
        replace: "{\n            setPlace(data.places[event.target.selectedIndex]);\n            setAt(0);\n          }"
features:
  advice:
    report: Percentages mean little to me at seven in the morning. Just tell me whether to take an umbrella.
    breaks: [advice]
    edits:
      - {file: src/Advice.tsx, delete: true}
      - {file: src/Readings.tsx, find: "import { Advice } from \"./Advice\";\n"}
      - {file: src/Readings.tsx, find: "        <Advice rain={day.rain} />\n"}
  driest:
    report: I have washing to hang out this week, and would like to be shown the best day for it.
    breaks: [driest]
    edits:
      - {file: src/Driest.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Driest } from \"./Driest\";\n"}
      - {file: src/App.tsx, find: "          <Driest days={place.days} onChoose={setAt} />\n"}

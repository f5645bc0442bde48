format: 1
title: Far Field picture archive
industry: photography
page_type: picture masonry with a lightbox
brief: |
  Build the archive of Far Field, a landscape studio. Pictures of unequal heights, each a simple drawing in its own
  colours, fill a masonry wall under a centred heading, and open in a lightbox.
given: [src/data.json]
copy:
  - Far Field
  - A year of looking at the horizon
design:
  - Pictures of unequal heights fill even columns, and they lead the page.
  - Captions and filters are quiet, and the chosen filter is plain to see.
looks:
  print:
    tone: quiet and refined
    brief: >-
      It should feel quiet and refined, with warm white grounds, a slate blue accent, square corners and serif headings.
    design:
      - The page has warm white grounds, a slate blue accent, square corners and serif headings.
  darkroom:
    tone: like a darkroom
    brief: It should feel like a darkroom, with near black grounds, an amber accent, slight corners and narrow capitals.
    design:
      - The page has near black grounds, an amber accent, slight corners and narrow capitals.
    theme:
      font-display: '"Oswald", sans-serif'
      font-body: '"Roboto", sans-serif'
      color-page: "#141414"
      color-surface: "#202020"
      color-ink: "#f2f0ec"
      color-muted: "#b3b0aa"
      color-line: "#3a3a3a"
      color-accent: "#e8b673"
      color-on-accent: "#141414"
      color-soft: "#2c2c2c"
      radius-lg: 4px
      radius-2xl: 8px
    classes: {font-display: font-display uppercase}
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
  album:
    tone: like a holiday album
    brief: It should feel like a holiday album, with blush grounds, a wine accent, round corners and rounded type.
    design:
      - The page has blush grounds, a wine accent, round corners and rounded type.
    theme:
      font-display: '"Nunito", sans-serif'
      font-body: '"Nunito", sans-serif'
      color-page: "#fbf0ec"
      color-surface: "#fffdfc"
      color-ink: "#33211f"
      color-muted: "#6b5450"
      color-line: "#ecd6cf"
      color-accent: "#8d2f42"
      color-on-accent: "#ffffff"
      color-soft: "#f6e2db"
      radius-lg: 11px
      radius-2xl: 22px
journeys:
  wall:
    rules:
      - says: Each picture in src/data.json is a button `picture` with its title, in the file's order.
        steps:
          - expect: {testid: picture, count: 8}
          - expect: {testid: picture, nth: 3, text: Dune noon}
      - says: Buttons `album` ("All", "Coast", "Hills", "Desert") narrow the pictures.
        steps:
          - click: {testid: album, text: Hills}
          - expect: {testid: picture, texts: [Blue ridges, Heather line, First frost]}
          - click: {testid: album, text: Desert}
          - expect: {testid: picture, count: 2}
          - click: {testid: album, text: All}
          - expect: {testid: picture, count: 8}
    cases:
      - - click: {testid: album, text: Coast}
        - expect: {testid: picture, texts: [Low sun, Grey sound, Night crossing]}
  lightbox:
    rules:
      - says: Pressing a picture opens a `lightbox` with its title and its note.
        steps:
          - expect: {testid: lightbox, visible: false}
          - click: {testid: picture, text: Dune noon}
          - expect: {testid: lightbox, text: Dune noon}
          - expect: {testid: lightbox, text: No shade}
      - says: Its button `close` closes it, and so does Escape.
        steps:
          - click: {testid: close}
          - expect: {testid: lightbox, visible: false}
          - click: {testid: picture, text: Low sun}
          - expect: {testid: lightbox, text: last boat}
          - press: Escape
          - expect: {testid: lightbox, visible: false}
  browse:
    rules:
      - says: >-
          In the lightbox, `next` and `previous` go through the pictures that the wall shows, and round from either end.
        steps:
          - click: {testid: album, text: Hills}
          - click: {testid: picture, text: Heather line}
          - click: {testid: next}
          - expect: {testid: lightbox, text: First frost}
          - click: {testid: next}
          - expect: {testid: lightbox, text: Blue ridges}
          - click: {testid: previous}
          - expect: {testid: lightbox, text: First frost}
      - says: The picture's place among those is in `position`, as in "2 of 5".
        steps:
          - expect: {testid: position, text: 3 of 3}
    cases:
      - - click: {testid: album, text: Desert}
        - click: {testid: picture, text: Dune noon}
        - expect: {testid: position, text: 1 of 2}
        - click: {testid: previous}
        - expect: {testid: lightbox, text: Red evening}
  year:
    optional: true
    rules:
      - says: >-
          A select `year` narrows the pictures to those of "2025" or "2026", and its first option, "Any year", shows
          them all.
        steps:
          - select: {testid: year, option: "2025"}
          - expect: {testid: picture, texts: [Low sun, Grey sound, First frost]}
          - select: {testid: year, option: "2026"}
          - expect: {testid: picture, count: 5}
          - select: {testid: year, option: Any year}
          - expect: {testid: picture, count: 8}
    cases:
      - - click: {testid: album, text: Hills}
        - select: {testid: year, option: "2026"}
        - expect: {testid: picture, texts: [Blue ridges, Heather line]}
  favourites:
    optional: true
    rules:
      - says: The lightbox has a checkbox `favourite`, which each picture remembers while the page is open.
        steps:
          - click: {testid: picture, text: Low sun}
          - check: {testid: favourite}
          - click: {testid: next}
          - expect: {testid: favourite, checked: false}
          - click: {testid: close}
          - click: {testid: picture, text: Low sun}
          - expect: {testid: favourite, checked: true}
bugs:
  strays:
    kind: two causes
    report: >-
      I opened a picture from one album and was soon paging through all the others. The counter under it starts from
      nought, as well.
    breaks: [browse]
    edits:
      - {file: src/App.tsx, find: '<Lightbox pictures={shown}', replace: '<Lightbox pictures={pictures}'}
      - {file: src/Lightbox.tsx, find: '{at + 1} of', replace: '{at} of'}
  every-year:
    kind: wrong comparison
    report: I asked for this year's work and got last year's mixed in with it.
    breaks: [year]
    edits:
      - {file: src/pictures.ts, find: 'picture.year === year', replace: 'picture.year <= year'}
features:
  favourites:
    report: I am choosing prints for my hall, and keep forgetting which ones I liked.
    breaks: [favourites]
    edits:
      - {file: src/Favourite.tsx, delete: true}
      - {file: src/Lightbox.tsx, find: "import { Favourite } from \"./Favourite\";\n"}
      - {file: src/Lightbox.tsx, find: "        <Favourite title={picture.title} />\n"}

format: 1
title: A component sheet for every theme
tags: ["category:visual-design", "mode:from-scratch", "state:none", "difficulty:hard"]
viewports: [1200x900]
rulebook: subtractive
renders:
  input/tokens.json: {copy: solution/tokens.json}
  input/wide.png: {}
  input/narrow.png: {viewport: 360x800}
items:
  - id: has-panels
    penalty: fatal
    checks:
      - elements:
          expect:
            - {css: "[data-theme]", texts: ["day", "night"]}
            - {testid: primary, texts: [{equals: "Save"}, {equals: "Save"}]}
            - {testid: disabled, texts: [{equals: "Send"}, {equals: "Send"}]}
            - {testid: link, texts: [{equals: "Read more"}, {equals: "Read more"}]}
            - {testid: inner, texts: [{equals: "Got it"}, {equals: "Got it"}]}
  - id: design
    penalty: 0.3
    checks:
      - fidelity: {design: input/wide.png, min: 0.98}
      - fidelity: {design: input/narrow.png, min: 0.98}
  - id: colours-and-states
    penalty: 0.2
    journey:
      - mock:
          url: /tokens.json
          json:
            themes:
              - {name: ember, extends: dusk, tokens: {brand: "#d1491f", unit: 2.5, radius: "{unit}"}, words: {}}
              - name: base
                dir: ltr
                tokens: &tokens {surface: "#fed", brand: "#0a8f8f", accent: "{brand}", danger: "#f66", unit: 5, radius: 0, hover: "mix({accent}, mix(#000, {surface}, 10%), 30%)"}
                words: &words
                  intro: For the quay
                  save: Keep
                  send: Post
                  link: Tide tables
                  label: Boat
                  value: "?"
                  error: No such <b>boat</b>
                  segments: [Day, Quarter to date, All]
                  switch: Gale warnings
                  actions: [Rename, Duplicate, Export as PDF, Pin]
                  more: More actions
                  tags: [Harbour dues, Fuel, Crew wages, Ice, Nets and lines, Engine spares, Licences, Moorings, Charts and almanacs]
                  note: The lock opens at six
                  ok: Noted
              - {name: dusk, extends: base, tokens: {surface: "mix(#222, {brand}, 15%)"}, words: {}}
      - expect: {css: "[data-theme=ember]", style: {background-color: "#3c2822", color: "#ffffff"}}
      - expect:
          css: "[data-theme=ember] [data-testid=primary]"
          box: {height: 32}
          style: {background-color: "#d1491f", color: "#000000", padding-left: 10px, border-radius: 2.5px}
      - expect: {css: "[data-theme=ember] [data-testid=link]", style: {color: "#dd7757", text-decoration-line: underline}}
      - expect: {css: "[data-theme=ember] [data-testid=action]", box: {height: 32}, style: {border-top-color: "#6d5e59"}}
      - expect: {css: "[data-theme=dusk] :is([data-testid=field], [data-testid=segment])", box: {height: 50}}
      - hover: &save {css: "[data-theme=base] [data-testid=primary]"}
      - expect: {<<: *save, style: {background-color: "#0f6b6b", color: "#ffffff"}}
      - hover: &send {css: "[data-theme=ember] [data-testid=disabled]"}
      - expect: {<<: *send, enabled: false, style: {background-color: "#783521", color: "#ffffff", opacity: "1"}}
      - focus: &field {css: "[data-theme=base] [data-testid=field]"}
      - expect:
          <<: *field
          attribute: {aria-invalid: true}
          description: No such <b>boat</b>
          style: {border-top-color: "#b34747", outline-color: "#097a7a", outline-width: 3px, outline-offset: 2px}
      - press: Tab
      - press: ArrowRight
      - expect:
          css: "[data-theme=base] [data-testid=segment]"
          nth: 1
          style: {background-color: "#0a8f8f", outline-color: "#097a7a", outline-style: solid, outline-width: 3px}
      - expect: {css: "[data-theme=base] [data-testid=segment]", nth: 0, style: {background-color: "#dae0d1"}}
      - expect: {css: "[data-theme=ember] [data-testid=segment]", nth: 0, style: {background-color: "#d1491f"}}
      - click: &switch {css: "[data-theme=base] [data-testid=switch]"}
      - expect: {<<: *switch, checked: false, style: {background-color: "#bfb3a6"}}
      - expect: {css: "[data-theme=ember] [data-testid=callout]", style: {background-color: "#d1491f", color: "#000000"}}
      - hover: &inner {css: "[data-theme=ember] [data-testid=inner]"}
      - press: Tab
      - focus: *inner
      - expect: {<<: *inner, style: {background-color: "#301e19", color: "#ffffff", outline-color: "#090605"}}
  - id: any-words
    penalty: 0.2
    journey:
      # Each theme stands beside a twin whose words have invisible direction marks, and so read rightly on any page.
      - mock:
          url: /tokens.json
          json:
            themes:
              - name: english
                extends: base
                dir: rtl
                tokens: {}
                words:
                  save: "2 drafts to keep!"
                  send: "1 to post..."
                  link: "12 tide tables (PDF)"
                  label: "2nd boat, if any:"
                  value: "14 Quay Street, Hull."
                  error: "3 digits too many!"
                  switch: "24 hour gale warnings?"
                  more: "5 more..."
                  note: "6 boats are in the lock."
                  ok: "1 moment, please!"
                  segments: ["7 days", "12 months"]
                  actions: ["2 copies..."]
                  tags: ["40 ft and over", "#harbour"]
              - name: english-twin
                extends: base
                dir: rtl
                tokens: {}
                words:
                  save: "\u200e2 drafts to keep!\u200e"
                  send: "\u200e1 to post...\u200e"
                  link: "\u200e12 tide tables (PDF)\u200e"
                  label: "\u200e2nd boat, if any:\u200e"
                  value: "\u200e14 Quay Street, Hull.\u200e"
                  error: "\u200e3 digits too many!\u200e"
                  switch: "\u200e24 hour gale warnings?\u200e"
                  more: "\u200e5 more...\u200e"
                  note: "\u200e6 boats are in the lock.\u200e"
                  ok: "\u200e1 moment, please!\u200e"
                  segments: ["\u200e7 days\u200e", "\u200e12 months\u200e"]
                  actions: ["\u200e2 copies...\u200e"]
                  tags: ["\u200e40 ft and over\u200e", "\u200e#harbour\u200e"]
              - name: hebrew
                extends: base
                dir: ltr
                tokens: {}
                words:
                  save: "שמירת הקובץ PDF!"
                  error: "הסירה לא נמצאה!"
                  value: "רחוב הנמל, חיפה."
                  note: "הקובץ PDF נשמר בתיקייה."
              - name: hebrew-twin
                extends: base
                dir: ltr
                tokens: {}
                words:
                  save: "\u200fשמירת הקובץ PDF!\u200f"
                  error: "\u200fהסירה לא נמצאה!\u200f"
                  value: "\u200fרחוב הנמל, חיפה.\u200f"
                  note: "\u200fהקובץ PDF נשמר בתיקייה.\u200f"
              - {name: base, dir: ltr, tokens: *tokens, words: *words}
      - remember: {css: "[data-theme=english-twin] [data-testid=part]", as: english}
      - expect: {css: "[data-theme=english] [data-testid=part]", same_as: english}
      - remember: {css: "[data-theme=hebrew-twin] [data-testid=part]", as: hebrew}
      - expect: {css: "[data-theme=hebrew] [data-testid=part]", same_as: hebrew}
      - mock:
          url: /tokens.json
          json:
            themes:
              - {name: base, dir: ltr, tokens: *tokens, words: *words}
              - name: Hafenbetriebsgesellschaftsfarbschema
                extends: base
                dir: rtl
                tokens: {unit: 4}
                words:
                  save: Save these changes and tell everybody who is on the mailing list of the harbour office about them
                  link: &long Donaudampfschifffahrtsgesellschaftskapitänspatent
                  label: *long
                  error: *long
                  switch: Warn me of gales, fog and spring tides, by day and by night, and on public holidays too
                  segments: [Day, *long]
                  tags: [*long, Ice]
                  note: *long
                  ok: *long
      - reload
      - remember: {testid: part, nth: 2, as: third, what: text}
      - expect: {testid: part, nth: 8, box: {since: third, x: 592, y: 0, width: 0}}
      - remember: {testid: part, nth: 5, as: last, what: text}
      - expect: {testid: part, nth: 11, box: {since: last, y: 0}}
      - expect: {testid: primary, nth: 1, box: {right: 1156}}
      - expect: {testid: primary, nth: 0, box: {height: 50}}
      - remember: {testid: thumb, nth: 1, as: thumb, what: markup}
      - click: {testid: switch, nth: 1}
      - expect: {testid: thumb, nth: 1, box: {since: thumb, x: {min: 10, max: 30}, y: 0}}
      - remember: {testid: switch, nth: 0, as: switch, what: markup}
      - resize: 320x700
      - expect: {testid: switch, box: {since: switch, width: 0, height: 0}}
      - expect: {css: "[data-testid=part] [data-testid]", box: {x: {min: 39}, right: {max: 281}}}
      - expect: {testid: tag, text: Donau, box: {width: 240, height: {max: 32}}}
    checks: [horizontal-scroll, text-overflow, overlap]
  - id: fitting
    penalty: 0.3
    viewport: 404x700
    journey:
      - &three
        mock:
          url: /tokens.json
          json:
            themes:
              - name: ember
                extends: dusk
                tokens: {}
                words:
                  actions: [Send a copy of this berth's whole history to the harbour master's office, Pin]
                  tags: [Ice, "Dues for the inner basin, the outer basin and the visitors' pontoon, all year", Fuel]
              - {name: base, dir: ltr, tokens: {<<: *tokens, unit: 4}, words: *words}
              - {name: dusk, extends: base, dir: rtl, tokens: {}, words: {}}
      - expect: {css: "[data-theme=ember] :is([data-testid=action], [data-testid=more])", texts: [More actions]}
      - expect: {css: "[data-theme=ember] :is([data-testid=tag], [data-testid=rest])", texts: [Ice, "+2"]}
      - expect:
          css: &row ":is([data-theme=base], [data-theme=dusk]) :is([data-testid=action], [data-testid=more])"
          texts: [Rename, Duplicate, More actions, Rename, Duplicate, More actions]
      - expect:
          css: &tags "[data-theme=base] :is([data-testid=tag], [data-testid=rest])"
          texts: [Harbour, Fuel, Crew, Ice, Nets, Engine, "+3"]
      # The actions fit only because there is then no button for the menu. The labels would fit in unequal segments.
      - resize: 452x700
      - expect: {css: *row, texts: [Rename, Duplicate, Export, Pin, Rename, Duplicate, Export, Pin]}
      - expect: {css: &segments "[data-theme=base] [data-testid=segment]", columns: 1, box: {width: 372, height: 40}}
      - resize: 482x700
      - expect: {css: *segments, columns: 3, box: {width: 132.7, height: 40}}
      - expect: {css: *tags, texts: [Harbour, Fuel, Crew, Ice, Nets, Engine, Licences, "+2"]}
      - click: &last {css: "[data-theme=dusk] [data-testid=segment]", nth: 2}
      - expect: {<<: *last, style: {background-color: "#0a8f8f"}}
      - press: ArrowRight
      - expect: {<<: *last, nth: 1, style: {background-color: "#0a8f8f"}}
      - resize: 560x700
      - expect: {css: *tags, texts: [Harbour, Fuel, Crew, Ice, Nets, Engine, Licences, Moorings, Charts]}
      - resize: 362x700
      - expect: {css: *row, texts: [Rename, More actions, Rename, More actions]}
      - expect: {css: *tags, texts: [Harbour, Fuel, Crew, Ice, Nets, "+4"]}
      - expect: {css: *segments, columns: 1}
      # Tags that differ only in their ends look the same once they are cut.
      - mock:
          url: /tokens.json
          json:
            themes:
              - name: english
                dir: rtl
                tokens: *tokens
                words:
                  <<: *words
                  tags:
                    - Dues for the inner basin, the outer basin and the pontoon in summer
                    - Dues for the inner basin, the outer basin and the pontoon all year round
              - name: hebrew
                extends: english
                dir: ltr
                tokens: {}
                words:
                  tags:
                    - דמי עגינה במעגן הפנימי, במעגן החיצוני וברציף האורחים של הנמל הישן בקיץ
                    - דמי עגינה במעגן הפנימי, במעגן החיצוני וברציף האורחים של הנמל הישן כל השנה
      - reload
      - remember: {testid: tag, nth: 0, as: english}
      - expect: {testid: tag, nth: 1, same_as: english}
      - remember: {testid: tag, nth: 2, as: hebrew}
      - expect: {testid: tag, nth: 3, same_as: hebrew}
  - id: menu
    penalty: 0.3
    viewport: 404x700
    journey:
      - *three
      - scroll: &more {css: "[data-theme=base] [data-testid=more]"}
      - click: *more
      - remember: {<<: *more, as: button, what: text}
      - expect: {role: menu, box: {since: button, y: 44, right: 0}, style: {background-color: "#ffeedd"}}
      - scroll: {by: [0, -310]}
      - expect: {role: menu, box: {since: button, bottom: -44, right: 0}}
      - press: ArrowUp
      - expect: {role: menuitem, name: Pin, focused: true}
      - resize: 452x700
      - expect: {css: "[data-theme=base] [data-testid=action]", text: Pin, focused: true}
      - expect: {role: menu, visible: false}
      - resize: 404x700
      - expect: {<<: *more, focused: true, expanded: false}
      - scroll: *more
      - press: Enter
      - resize: 362x700
      - expect: {role: menuitem, texts: [Duplicate, Export as PDF, Pin]}
      - expect: {role: menuitem, name: Export as PDF, focused: true}
      - remember: {<<: *more, as: moved, what: text}
      - expect: {role: menu, box: {since: moved, right: 0}}
      - click: {role: menuitem, name: Duplicate}
      - expect: {<<: *more, focused: true, expanded: false}
      - click: &mirrored {css: "[data-theme=dusk] [data-testid=more]"}
      - remember: {<<: *mirrored, as: mirrored, what: text}
      - expect: {role: menu, box: {since: mirrored, x: 0}}
      - click: &alone {css: "[data-theme=ember] [data-testid=more]"}
      - expect: {role: menu, count: 1, box: {x: {min: 7}, right: {max: 355}, width: {min: 280}}}
      - press: Escape
      - expect: {<<: *alone, focused: true, expanded: false}
      - click: *alone
      - click: *alone
      - expect: {role: menu, visible: false}
      # A menu that is taller than the window, whose items move as it narrows and as the page scrolls.
      - mock:
          url: /tokens.json
          json:
            themes:
              - name: base
                dir: ltr
                tokens: *tokens
                words:
                  <<: *words
                  actions: [Rename, &tall "Send a copy of this berth's whole history to the harbour master, the pilots and the customs house",
                    *tall, *tall, *tall, *tall, *tall, *tall, *tall, *tall, *tall, *tall, *tall, *tall, *tall, Scrap]
      - resize: 800x1100
      - reload
      - scroll: {to: 0}
      - click: *more
      - press: ArrowUp
      - expect: &scrap {role: menuitem, name: Scrap, focused: true, in_view: true}
      - resize: 320x1100
      - expect: *scrap
      - scroll: {to: bottom}
      - expect: *scrap
      - press: Escape
      - press: Enter
      - expect: {role: menuitem, nth: 0, focused: true, in_view: true}
broken:
  - id: links-not-made-readable
    edits: [{file: tokens.js, find: READABLE = 4.5, replace: READABLE = 3.9}]
    loses: [colours-and-states]
  - id: menu-ignores-scrolling
    edits: [{file: toolbar.js, find: 'addEventListener("scroll"', replace: 'addEventListener("never"'}]
    loses: [menu]

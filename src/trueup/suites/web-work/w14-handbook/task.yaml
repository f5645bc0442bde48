format: 1
title: A Markdown handbook as a web page
tags: ["category:document-conversion", "mode:conversion", "state:light", "difficulty:easy"]
notes: The window is short, so that a link must scroll to bring its target into view.
viewports: [1100x400]
rulebook: subtractive
renders:
  input/plan.svg: {copy: solution/plan.svg}
items:
  - id: converted
    penalty: fatal
    checks:
      - elements:
          expect:
            - {css: h1, texts: [The Cloudberry Hut Handbook]}
            - {css: main, order: [{css: h2, text: Opening up}, {css: h2, text: Stores}, {css: h2, text: The radio}, {css: h2, text: Closing up}]}
            - {css: main, order: [{css: h3, text: The evening call}, {css: h3, text: When nobody answers}]}
  - id: whole-text
    penalty: 0.3
    checks:
      - content:
          strings:
            - Everything a warden needs for a week at 1,140 m. Read Closing up before your last day.
            - Take the key from the box by the north door.
            - Open the shutters.
            - Light the stove.
            - Never light the stove until you have checked the flue for snow.
            - Count the stores on Sunday, and order what is below its minimum.
            - "Call the valley at 19:00 on channel 8, and send this line with your own figures:"
            - HUT <guests> & <free beds> WIND <knots> *gusting*
            - Try again each half hour. The rescue post listens all night.
            - Drain the pipes, rake out the stove and bar the shutters. Entries marked *urgent* in the log go down with you.
            - The pony carries 60 kg at most, and comes on Wednesdays.
      - elements:
          expect:
            - {text: approved by the hut committee, visible: false}
            - {text: spare key, visible: false}
            - {text: "[^carry]", visible: false}
  - id: table
    penalty: 0.2
    checks:
      - table-data: {file: hidden/stores.csv}
      - elements:
          expect:
            - {role: columnheader, texts: [Item, Kept in, Minimum]}
            - {css: td, text: "40", style: {text-align: {matches: right|end}}}
  - id: elements
    penalty: 0.2
    journey:
      - expect: {title: The Cloudberry Hut Handbook}
      - expect: {css: main ol > li ul > li, texts: [close the drain tap under the sink, open the red valve in the porch]}
      - expect: {css: em, text: north}
      - expect: {css: blockquote strong, text: Never}
      - expect: {role: img, name: "The shed stands north of the hut, and the spring to its east"}
      - expect: {css: pre, text: HUT}
      - expect: {css: code, text: "8", exact: true}
      - expect: {role: link, name: rescue post, attribute: {href: "https://rescue.example/posts?area=7&hut=cloudberry"}}
  - id: links
    penalty: 0.2
    journey:
      - expect: {role: link, within: &contents {css: nav}, texts: [Opening up, Stores, The radio, Closing up]}
      - click: {role: link, name: The radio, within: *contents}
      - expect: {css: h2, text: The radio, in_view: true}
      - click: {role: link, name: Closing up, within: {css: main}, nth: 0}
      - expect: {css: h2, text: Closing up, in_view: true}
      - click: {role: link, name: Note 1}
      - expect: {text: The pony carries, in_view: true}
      - click: {role: link, name: Back to the text}
      - expect: {role: link, name: Note 1, in_view: true}
      - emulate: {media: print}
      - expect: {<<: *contents, visible: false}
  - id: on-a-phone
    penalty: 0.1
    viewport: 390x844
    checks: [horizontal-scroll, broken-image, overlap, contrast]
broken:
  - id: lost-in-conversion
    edits:
      - {file: index.html, find: "&lt;guests&gt;", replace: <guests>}
      - {file: index.html, find: Shed | top shelf, replace: Shed}
      - {file: index.html, find: 'id="the-radio"', replace: 'id="radio"'}
      - {file: index.html, find: <em>north</em>, replace: north}
    loses: [whole-text, table, links, elements]

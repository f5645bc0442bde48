format: 1
title: A house style with a dark scheme, a phone layout and print sheets
tags: ["category:visual-design", "mode:extension", "state:light", "difficulty:medium"]
viewports: [1280x800]
rulebook: subtractive
mocks:
  - {url: /api/*, method: PUT, status: 422, json: {message: The record is locked}}
  - url: /api/changes
    json:
      records:
        clients/c1: {version: 9, name: Maren Featherstonehaughcholmondeleymarjoribanksbeauchamp, phone: "07700 900137", email: marenfeatherstonehaughcholmondeleymarjoribanks@example.com, contact: email}
        pets/p1: {version: 9, name: Biscuitbartholomewmontgomerywigglesworththethird, client: c1, species: dog, weight: 14, status: active, doses: [{vaccine: booster, date: "2025-03-20"}]}
items:
  - id: restyled
    penalty: fatal
    checks:
      - elements:
          expect:
            - {css: body, style: {background-color: "#faf6ef", color: "#2a2433"}}
            - {css: .masthead, style: {background-color: "#33204f"}}
            - {testid: visit, count: 19}
  - id: light
    penalty: 0.2
    journey:
      - expect: {testid: visit, text: "Surgery, Theatre", style: {background-color: "#faf6ef", border-left-color: "#b02a4a", border-left-width: 4px}}
      - expect: {testid: visit, text: Dental, style: {border-left-color: "#a86400"}}
      - expect: {css: .visit--off, style: {border-left-color: "#655c70", border-left-style: dashed}}
      - expect: {css: ".day, select, .button, .masthead button", style: {background-color: "#fffdf9", color: "#2a2433"}}
      - goto: "#/invoices"
      - expect: {css: th, style: {background-color: "#faf6ef", color: "#655c70"}}
      - expect: {css: td a, style: {color: "#5b3a8c"}}
      - expect: {testid: badge, text: Overdue, style: {background-color: "#fbe6e8", color: "#9c1f2e"}}
  - id: dark
    penalty: 0.3
    journey:
      - &dark {emulate: {color_scheme: dark}}
      - expect: {css: body, style: {background-color: "#1b1822", color: "#efe9f5"}}
      - expect: {testid: visit, text: "09:00–09:15 Wren", style: {background-color: "#1b1822", border-left-color: "#8fd6a0"}}
      - expect: {testid: visit, text: "16:45", style: {border-left-color: "#8fbdf2"}}
      - goto: "#/invoices"
      - expect: {testid: badge, text: Paid, style: {background-color: "#1d3d28", color: "#a6e3b8"}}
      - expect: {testid: badge, text: Void, style: {background-color: "#1b1822", color: "#efe9f5"}}
      - goto: "#/appointment/a8"
      - fill: {label: Start, value: "09:00"}
      - click: {role: button, name: Move}
      - expect: {role: alert, style: {background-color: "#4a2028", color: "#ffb3ba"}}
      - expect: {css: "input, select, textarea, .card", style: {background-color: "#272332", color: "#efe9f5"}}
      - expect: {css: button.primary, style: {background-color: "#c9aef5", color: "#1b1822"}}
      - fill: {label: Start, value: "13:15"}
      - click: {role: button, name: Move}
      - expect: {role: alert, text: not on duty}
      - check: [contrast-aa, console-errors]
  - id: widths
    penalty: 0.2
    journey:
      - resize: 1040x800
      - expect: {testid: day, columns: 6}
      - resize: 1039x800
      - expect: {testid: day, columns: 3}
      - resize: 640x800
      - expect: {testid: day, columns: 3, count: 6}
      - resize: 639x800
      - expect: {testid: day, columns: 1, texts: [Wed 11, Thu 12, Fri 13, Sat 14]}
      - click: {role: link, name: Previous week}
      - expect: {testid: day, count: 6}
      - &book {goto: "#/book"}
      - &choose {click: {role: button, name: Choose a time}}
      - expect: {testid: slot, columns: 4}
      - resize: 640x800
      - expect: {testid: slot, columns: 6}
      - &client {goto: "#/client/c1"}
      - expect: {css: .columns .card, columns: 2}
  - id: phone-controls
    penalty: 0.3
    viewport: 320x640
    journey:
      - expect: {css: nav, style: {position: fixed, background-color: "#33204f"}, box: {x: 0, width: 320, bottom: 640}}
      - expect: {css: nav a, columns: 4}
      - &tall {expect: {css: "button, .button, input, select, nav a", box: {height: {min: 43.5}}}}
      - goto: "#/appointment/a9"
      - *tall
      - expect: {css: "input, select, textarea", style: {font-size: 16px}}
      - expect: {css: .columns .card, columns: 1}
      - fill: {label: Notes, value: Nervous}
      - click: {role: button, name: Save notes}
      - fill: {label: Notes, value: Bites}
      - click: {role: button, name: Save notes}
      - goto: "#/register"
      - click: {role: button, name: Register}
      - expect: {role: alert}
      - click: {role: link, name: Outbox}
      - *tall
      - expect: {testid: badge, text: Refused}
      - expect: {testid: change, texts: ["notes: Nervous", "notes: Bites"]}
  - id: narrow-content
    penalty: 0.3
    viewport: 320x640
    journey:
      - click: {role: button, name: Refresh}
      - &fits {expect: {css: "main :is(h1, h2, p, a, strong, td, dd, label, input, select, button, .card, .day)", box: {x: {min: 0}, right: {max: 320.5}}}}
      - goto: "#/reminders"
      - expect: {css: th, visible: false}
      - expect: {css: td, columns: 1}
      - expect: {css: "td:nth-child(2)", pseudo: "::before", style: {content: {contains: Vaccine}}}
      - *fits
      - goto: "#/invoice/V2042"
      - expect: {css: "td:nth-child(2)", pseudo: "::before", style: {content: {contains: Quantity}}}
      - *fits
      - *book
      - *fits
      - *client
      - *fits
      - check: [horizontal-scroll, text-overflow]
      - select: {label: Status of Clover, option: Died}
      - click: {role: button, name: Save Clover}
      - expect: {request: {url: /api/pets/p2, body: {fields: {status: died}}}}
      - resize: 640x800
      - goto: "#/reminders"
      - expect: {css: "td, nav a, .masthead button", box: {right: {max: 640.5}}}
  - id: print
    penalty: 0.3
    viewport: 600x900
    journey:
      - *dark
      - expect: {testid: visit}
      - emulate: {media: print}
      - expect: {testid: day, columns: 2, count: 6, style: {break-inside: avoid}}
      - expect: {css: "body, .day, .visit", style: {background-color: "#ffffff", color: "#000000"}}
      - expect: {testid: visit, count: 16}
      - expect: {css: h3, within: {testid: day, text: Tue 10}, texts: [Dr Okafor], style: {color: "#000000"}}
      - &bare {expect: {css: ".masthead, nav, button, .button, label, select, input", visible: false}}
      - goto: "#/invoice/V2041"
      - *bare
      - expect: {css: .card, texts: [Summary]}
      - expect: {css: th, columns: 5}
      - expect: {css: "main a, .badge, th, dt", style: {color: "#000000"}}
broken:
  - id: phone-rules-on-paper
    edits:
      - {file: css/house.css, find: "screen and (width < 640px)", replace: "(width < 640px)"}
      - {file: css/house.css, find: " overflow-wrap: anywhere;"}
    loses: [print, narrow-content]
  - id: marks-and-fingers
    edits:
      - {file: css/house.css, find: "4px dashed var(--muted)", replace: "4px dashed var(--mark)"}
      - {file: css/house.css, find: "min-height: 44px", replace: "min-height: 40px"}
    loses: [light, phone-controls]

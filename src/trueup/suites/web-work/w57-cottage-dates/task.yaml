format: 1
title: A date picker that knows the house rules
tags: ["category:page-interaction", "mode:from-scratch", "state:one-flow", "difficulty:hard"]
viewports: [1100x800]
rulebook: subtractive
renders:
  input/calendar.json: {copy: solution/calendar.json}
  input/desktop.png: {route: "/?arrive=2027-03-24&depart=2027-04-02"}
  input/phone.png: {viewport: 360x740, route: "/?arrive=2027-03-15&depart=2027-03-21"}
items:
  - id: picks-a-stay
    penalty: fatal
    journey:
      - expect: {testid: month, nth: 0, text: March 2027}
      - click: {css: "[data-date='2027-03-05']"}
      - click: {css: "[data-date='2027-03-08']"}
      - expect: {testid: nights, text: 3 nights}
  - id: design
    penalty: 0.3
    checks:
      - fidelity: {design: input/desktop.png, min: 0.98}
      - fidelity: {design: input/phone.png, min: 0.98}
  - id: house-rules
    penalty: 0.2
    journey:
      - expect: {css: "[data-date^='2027-03']:not([aria-disabled=true])", texts: [equals: "5", equals: "6", equals: "11", equals: "15", equals: "17", equals: "18", equals: "22", equals: "24", equals: "25", equals: "26", equals: "29"]}
      - click: {css: "[data-date='2027-03-24']"}
      - expect: {css: "[data-date^='2027-03']:not([aria-disabled=true])", texts: [equals: "26", equals: "28", equals: "29", equals: "30", equals: "31"]}
      - click: {css: "[data-date='2027-04-07']"}
      - expect: {testid: price, texts: [equals: "£1,720.00"]}
      - expect: {testid: charge, texts: [2 × £90.00, 2 × £140.00, 1 × £180.00, "£1,260.00", 2 free nights]}
      - click: {css: "[data-date='2027-03-11']"}
      - expect: {testid: price, count: 0}
      - expect: {role: button, name: Book, enabled: false}
      - click: {css: "[data-date='2027-03-12']"}
      - expect: {testid: nights, texts: [equals: 1 night]}
      - click: {css: "[data-date='2027-04-22']"}
      - click: {css: "[data-date='2027-04-24']"}
      - expect: {testid: price, text: £180.00}
      - click: {css: "[data-date='2027-04-25']"}
      - click: {css: "[data-date='2027-04-27']"}
      - expect: {css: "[data-stay=true]", texts: ["25", "26", "27"]}
      - mock:
          url: /calendar.json
          json:
            today: "2028-02-09"
            standard: {pence: 7000, least: 3}
            seasons:
              - {from: "2028-02-21", to: "2028-03-20", pence: 8000, least: 5, arrivals: [Sat]}
              - {from: "2028-04-01", to: "2028-04-10", pence: 9000, least: 3}
            bookings:
              - {arrive: "2028-02-07", depart: "2028-02-10", status: confirmed}
              - {arrive: "2028-02-17", depart: "2028-02-21", status: confirmed}
              - {arrive: "2028-02-23", depart: "2028-02-26", status: confirmed}
              - {arrive: "2028-02-29", depart: "2028-03-03", status: held, expires: "2028-02-09"}
      # Three stays are two days from this one, and the last is the cheapest.
      - goto: "/?arrive=2028-04-11&depart=2028-04-12"
      - click: {role: button, name: Previous month}
      - expect: {css: "[data-date^='2028-02']:not([aria-disabled=true])", texts: [equals: "12", equals: "13", equals: "14", equals: "26"]}
      - expect: {text: That stay is not possible}
      - expect: {testid: offer, texts: [equals: Take 11/04/2028 to 14/04/2028]}
      - fill: {label: Arrival, value: 30/1/2029}
      - fill: {label: Departure, value: 9/2/2029}
      - press: Enter
      - expect: {testid: month, texts: [December 2028, January 2029]}
      - expect: {testid: offer, texts: [equals: Take 28/01/2029 to 31/01/2029]}
  - id: one-stay
    penalty: 0.3
    journey:
      - goto: "/?arrive=2027-02-30&depart=2027-03-24"
      - expect: {label: Arrival, value: {equals: ""}}
      - fill: {label: Arrival, value: 22/3/2027}
      - press: Enter
      - press: Enter
      - expect: {label: Arrival, value: {equals: 22/03/2027}}
      - expect: {css: "[data-stay=true]", texts: ["22", "23", "24"]}
      - expect: {request: {url: /api/bookings, count: 0}}
      - fill: {label: Departure, value: 31/04/2027}
      - fill: {label: Arrival, value: 15/03/2027}
      - press: Enter
      - expect: {label: Departure, value: {equals: 31/04/2027}, attribute: {aria-invalid: true}}
      - back
      - expect: {label: Departure, value: {equals: ""}, attribute: {aria-invalid: false}}
      - back
      - expect: {testid: nights, text: 2 nights}
      # The quote grows by four lines as the field is left, and moves the button.
      - mock: {url: /api/bookings, status: 500}
      - fill: {label: Departure, value: 31/3/2027}
      - click: {role: button, name: Book}
      - expect: {request: {url: /api/bookings, count: 1, body: {arrive: "2027-03-22", depart: "2027-03-31", pence: 101000}}}
      - fill: {label: Arrival, value: 3/5/2027}
      - click: {role: button, name: Next month}
      - expect: {testid: month, texts: [May 2027, June 2027]}
      - click: {css: "[data-date='2027-06-01']"}
      - press: Escape
      - fill: {label: Arrival, value: 10/6/2027}
      - click: {css: "[data-date='2027-06-14']"}
      - expect: {url: {matches: "(?=.*arrive=2027-06-10)(?=.*depart=2027-06-14)"}}
      - expect: {label: Departure, value: {equals: 14/06/2027}}
      - click: {css: "[data-date='2027-06-28']"}
      - press: Escape
      # Here leaving the field turns the calendar under the pointer.
      - fill: {label: Arrival, value: 27/4/2027}
      - click: {css: "[data-date='2027-05-04']"}
      - expect: {testid: nights, text: 7 nights}
      - expect: {testid: month, texts: [April 2027, May 2027]}
  - id: keys-and-focus
    penalty: 0.3
    journey:
      - click: {css: "[data-date='2027-03-29']"}
      - press: Escape
      - press: PageUp
      - press: ArrowRight
      - press: ArrowRight
      - press: Enter
      - press: PageDown
      - expect: {css: "[data-date='2027-04-30']", focused: true}
      - expect: {testid: month, texts: [March 2027, April 2027]}
      - press: End
      - expect: {testid: month, texts: [April 2027, May 2027]}
      - press: ArrowUp
      - press: Home
      - press: ArrowDown
      - press: Space
      - press: ArrowDown
      - press: ArrowLeft
      - press: Enter
      - expect: {testid: nights, text: 6 nights}
      - resize: 700x800
      - expect: {css: "[data-date='2027-05-02']", focused: true}
      - expect: {testid: month, texts: [May 2027]}
      - back
      - expect: &kept {css: "body :focus:not(:disabled)", count: 1}
      - resize: 1100x800
      - fill: {label: Arrival, value: 15/3/2027}
      - fill: {label: Departure, value: 21/3/2027}
      - press: Enter
      - click: {testid: offer}
      - expect: {label: Departure, value: {equals: 20/03/2027}}
      - expect: *kept
      - mock: {url: /api/bookings, status: 201}
      - focus: {role: button, name: Book}
      - press: Enter
      - expect: {text: Your stay is booked}
      - expect: *kept
      - click: {role: button, name: Next month}
      - click: {role: button, name: Previous month}
      - expect: {role: button, name: Previous month, enabled: false}
      - expect: *kept
      - fill: {label: Departure, value: 29/2/2028}
      - press: Tab
      - expect: {role: button, name: Next month, enabled: false}
      - expect: *kept
      - expect: &one-stop {css: "[data-date]:not([tabindex='-1'])", count: 1}
      - focus: {css: "[data-date='2028-02-25']"}
      - press: ArrowDown
      - press: ArrowLeft
      - expect: {css: "[data-date='2028-02-24']", focused: true}
      - expect: *one-stop
      # A laptop's window at 400% zoom. The long quote pushes down all that is under it.
      - resize: 320x200
      - fill: {label: Arrival, value: 24/3/2027}
      - fill: {label: Departure, value: 9/4/2027}
      - press: Enter
      - focus: {testid: offer}
      - press: Enter
      - expect: {testid: nights, text: 14 nights}
      - expect: &in-sight {css: "body :focus", in_view: true}
      - focus: {css: "[data-date='2027-03-05']"}
      - press: Escape
      - press: ArrowDown
      - press: ArrowDown
      - press: ArrowDown
      - expect: *in-sight
      - back
      - expect: {testid: nights, text: 14 nights}
      - expect: *in-sight
  - id: bookings-and-refreshes
    penalty: 0.2
    # The window ends just under "Book".
    viewport: 1100x415
    journey:
      - mock: {url: /api/bookings, status: 500}
      - click: {css: "[data-date='2027-03-15']"}
      - click: {css: "[data-date='2027-03-18']"}
      - scroll: {to: top}
      - click: {role: button, name: Book}
      - expect: {text: Please try again, in_view: true}
      - mock: {url: /api/bookings, status: 201}
      - click: {role: button, name: Book, times: 2}
      - expect: {text: Your stay is booked, in_view: true}
      - expect: {request: {url: /api/bookings, method: POST, count: 2, body: {arrive: "2027-03-15", depart: "2027-03-18", pence: 27000}}}
      - expect: {css: "[data-date^='2027-03']:not([aria-disabled=true])", texts: [equals: "5", equals: "6", equals: "11", equals: "18", equals: "22", equals: "24", equals: "25", equals: "26", equals: "29"]}
      - mock: {url: /api/bookings, status: 409}
      - click: {css: "[data-date='2027-03-06']"}
      - click: {css: "[data-date='2027-03-08']"}
      - mock:
          url: /calendar.json
          json: &busier
            today: "2027-03-03"
            standard: {pence: 9000, least: 2}
            seasons: []
            bookings: [{arrive: "2027-03-05", depart: "2027-03-13", status: confirmed}, {arrive: "2027-03-20", depart: "2027-03-30", status: confirmed}]
      - scroll: {to: top}
      - click: {role: button, name: Book}
      - expect: {text: Those dates have just gone, in_view: true}
      - expect: &left {css: "[data-date^='2027-03']:not([aria-disabled=true])", texts: [equals: "13", equals: "18", equals: "30"]}
      - expect: {testid: offer, text: 13/03/2027 to 15/03/2027}
      - focus: {testid: offer}
      - mock: {url: /calendar.json, status: 503, json: {error: Busy}}
      - wait: 31s
      - expect: *left
      - expect: {testid: offer, focused: true}
      - fill: {label: Departure, value: 1/3/2027}
      - press: Home
      - mock: {url: /calendar.json, json: {<<: *busier, bookings: []}}
      - wait: 31s
      - expect: {testid: price, text: £180.00}
      - type: "1"
      - press: Enter
      - expect: {testid: price, text: £450.00}
      - focus: {css: "[data-date='2027-04-09']"}
      - mock: {url: /calendar.json, json: {<<: *busier, today: "2027-04-01"}}
      - scroll: {to: top}
      - wait: 31s
      - expect: {text: Blakeney Marsh, in_view: true}
      - expect: {testid: month, texts: [April 2027, May 2027]}
      - expect: {css: "[data-date='2027-04-09']", focused: true}
  - id: hint-and-widths
    penalty: 0.2
    viewport: 320x740
    journey:
      - click: {css: "[data-date='2027-03-24']"}
      - remember: {css: "[data-date='2027-03-28']", as: sunday, what: text}
      - hover: {css: "[data-date='2027-03-28']"}
      - expect: {testid: hint, texts: [equals: "4 nights, £460.00"], box: &inside {x: {min: 0}, right: {max: 320}}}
      - expect: {css: "[data-date='2027-03-28']", box: {since: sunday, x: 0, y: 0}}
      - expect: {css: "[data-date='2027-03-24']", focused: true}
      - hover: {label: Arrival}
      - press: ArrowDown
      - press: Home
      - expect: {testid: hint, texts: [equals: "5 nights, £640.00"], box: *inside}
      - press: ArrowRight
      - press: ArrowRight
      - press: ArrowRight
      - expect: {testid: hint, texts: [equals: "8 nights, £970.00"], box: *inside}
      - resize: 320x200
      - scroll: {to: bottom}
      - press: ArrowRight
      - expect: {testid: hint, text: 9 nights, in_view: true}
      - press: ArrowLeft
      - resize: 720x740
      - remember: {css: "[data-date='2027-04-01']", as: day, what: text}
      - expect: {order: [{testid: hint}, {css: "[data-date='2027-04-01']"}]}
      - expect: {testid: hint, box: {since: day, y: {min: -60}, x: {min: -200, max: 50}}}
      - press: ArrowDown
      - expect: {testid: hint, visible: false}
      - press: ArrowUp
      - press: Enter
      - expect: {testid: hint, visible: false}
      - check: [horizontal-scroll, overlap, text-overflow]
      - resize: 320x740
      - check: [horizontal-scroll, overlap, text-overflow, console-errors, accessibility: {impact: serious}]
broken:
  - id: first-night-sets-the-least
    edits:
      - {file: rules.js, find: "terms(house, night).least", replace: "terms(house, arrive).least"}
      - {file: page.js, find: 'addEventListener("mousedown"', replace: 'addEventListener("never"'}
      - {file: page.js, find: "if (focused.hidden) calendar.focus();"}
    loses: [house-rules, one-stay, keys-and-focus]
  - id: booking-forgotten-and-hint-outside
    edits:
      - {file: page.js, find: ", ...ownBookings]", replace: "]"}
      - {file: calendar.js, find: "Math.min(centred, grid.offsetWidth - hint.offsetWidth)", replace: centred}
    loses: [bookings-and-refreshes, hint-and-widths]

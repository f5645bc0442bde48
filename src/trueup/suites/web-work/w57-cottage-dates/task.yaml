format: 1
title: A date picker that knows the house rules
tags: ["category:page-interaction", "mode:from-scratch", "state:one-flow", "difficulty:hard"]
viewports: [900x800]
rulebook: subtractive
renders:
  input/calendar.json: {copy: solution/calendar.json}
items:
  - id: picks-a-stay
    penalty: fatal
    journey:
      - expect: {testid: month, texts: [{equals: "March 2027"}]}
      - click: {css: "[data-date='2027-03-05']"}
      - click: {css: "[data-date='2027-03-08']"}
      - expect: {testid: nights, texts: [{equals: "3 nights"}]}
  - id: possible-days
    penalty: 0.3
    journey:
      - expect:
          css: "[data-date]:not([aria-disabled=true])"
          texts:
            - {equals: "5"}
            - {equals: "6"}
            - {equals: "11"}
            - {equals: "15"}
            - {equals: "17"}
            - {equals: "18"}
            - {equals: "22"}
            - {equals: "24"}
            - {equals: "25"}
            - {equals: "26"}
            - {equals: "29"}
      - click: {css: "[data-date='2027-03-24']"}
      - expect:
          css: "[data-date]:not([aria-disabled=true])"
          texts: [{equals: "26"}, {equals: "28"}, {equals: "29"}, {equals: "30"}, {equals: "31"}]
      - click: {css: "[data-date='2027-03-28']"}
      - expect: {testid: nights, texts: [{equals: "4 nights"}]}
      - mock:
          url: /calendar.json
          json:
            today: "2028-02-09"
            standard: {pence: 7000, least: 3}
            seasons: [{from: "2028-02-21", to: "2028-03-20", pence: 8000, least: 5, arrivals: [Sat]}]
            bookings:
              - {arrive: "2028-02-07", depart: "2028-02-10", status: confirmed}
              - {arrive: "2028-02-17", depart: "2028-02-21", status: confirmed}
              - {arrive: "2028-02-23", depart: "2028-02-26", status: confirmed}
              - {arrive: "2028-02-29", depart: "2028-03-03", status: held, expires: "2028-02-09"}
      - reload
      - expect:
          css: "[data-date]:not([aria-disabled=true])"
          texts: [{equals: "12"}, {equals: "13"}, {equals: "14"}, {equals: "26"}]
      - click: {css: "[data-date='2028-02-12']"}
      - expect: {css: "[data-date]:not([aria-disabled=true])", texts: [{equals: "15"}, {equals: "17"}]}
  - id: prices
    penalty: 0.2
    journey:
      - click: {css: "[data-date='2027-03-24']"}
      - click: {role: button, name: Next month}
      - click: {css: "[data-date='2027-04-07']"}
      - expect: {testid: price, texts: [{equals: "£1,720.00"}]}
      - click: {role: button, name: Previous month}
      - click: {css: "[data-date='2027-03-11']"}
      - expect: {testid: price, count: 0}
      - expect: {role: button, name: Book, enabled: false}
      - click: {css: "[data-date='2027-03-12']"}
      - expect: {testid: nights, texts: [{equals: "1 night"}]}
      - expect: {testid: price, texts: [{equals: "£90.00"}]}
  - id: keys
    penalty: 0.2
    journey:
      - click: {css: "[data-date='2027-03-29']"}
      - press: Escape
      - press: ArrowRight
      - press: ArrowRight
      - press: Enter
      - press: PageDown
      - expect: {css: "[data-date='2027-04-30']", focused: true}
      - press: End
      - expect: {testid: month, texts: [{equals: "May 2027"}]}
      - expect: {css: "[data-date='2027-05-02']", focused: true}
      - press: ArrowUp
      - press: Home
      - press: ArrowDown
      - press: Space
      - press: ArrowDown
      - press: ArrowLeft
      - press: Enter
      - expect: {css: "[data-date='2027-05-02']", focused: true}
      - expect: {testid: nights, texts: [{equals: "6 nights"}]}
      - press: PageUp
      - press: Tab
      - expect: {testid: month, texts: [{equals: "April 2027"}]}
      - expect: {css: "[data-date]:focus", count: 0}
  - id: booking
    penalty: 0.2
    journey:
      - mock: {url: /api/bookings, status: 500}
      - click: {css: "[data-date='2027-03-15']"}
      - click: {css: "[data-date='2027-03-18']"}
      - click: {role: button, name: Book}
      - expect: {text: Please try again}
      - mock: {url: /api/bookings, status: 201}
      - click: {role: button, name: Book}
      - expect: {text: Your stay is booked}
      - expect: {request: {url: /api/bookings, method: POST, count: 2, body: {arrive: "2027-03-15", depart: "2027-03-18", pence: 27000}}}
      - expect:
          css: "[data-date]:not([aria-disabled=true])"
          texts:
            - {equals: "5"}
            - {equals: "6"}
            - {equals: "11"}
            - {equals: "18"}
            - {equals: "22"}
            - {equals: "24"}
            - {equals: "25"}
            - {equals: "26"}
            - {equals: "29"}
      - mock: {url: /api/bookings, status: 409}
      - click: {css: "[data-date='2027-03-06']"}
      - click: {css: "[data-date='2027-03-08']"}
      - mock:
          url: /calendar.json
          json:
            today: "2027-03-03"
            standard: {pence: 9000, least: 2}
            seasons: []
            bookings: [{arrive: "2027-03-05", depart: "2027-03-28", status: confirmed}]
      - click: {role: button, name: Book}
      - expect: {text: Those dates have just gone}
      - expect: {css: "[data-date]:not([aria-disabled=true])", texts: [{equals: "28"}, {equals: "30"}, {equals: "31"}]}
      - expect: {testid: price, count: 0}
  - id: sound-page
    penalty: 0.1
    viewport: 360x740
    checks: [horizontal-scroll, overlap, console-errors]
broken:
  - id: first-night-sets-the-least
    edits: [{file: rules.js, find: "terms(house, night).least", replace: "terms(house, arrive).least"}]
    loses: [possible-days]
  - id: one-free-night-and-no-end-key
    edits:
      - {file: rules.js, find: Math.floor(prices.length / 7), replace: Number(prices.length >= 7)}
      - {file: page.js, find: "End: 6", replace: "End: 5"}
    loses: [prices, keys]
  - id: booking-forgotten-and-too-wide
    edits:
      - {file: page.js, find: 'status: "confirmed"', replace: 'status: "new"'}
      - {file: styles.css, append: "main { min-width: 500px; }"}
    loses: [booking, sound-page]

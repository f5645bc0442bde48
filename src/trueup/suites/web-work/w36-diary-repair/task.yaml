format: 1
title: Repair a diary's rules and its accounts
tags: ["category:page-interaction", "mode:bug-fix", "state:several-steps", "difficulty:medium"]
viewports: [1280x800]
rulebook: subtractive
mocks:
  - {url: /api/*, method: PUT, json: {version: 50}}
items:
  - id: cancelled-time-is-free
    penalty: fatal
    journey:
      - goto: /#/book
      - &choose {click: {role: button, name: Choose a time}}
      - &friday {fill: {label: Date, value: "2026-03-13"}}
      - expect: {testid: slot, text: "10:00"}
      - expect: {testid: slot, text: "14:30", visible: false}
  - id: booking
    penalty: 0.3
    journey:
      - goto: /#/book
      - select: {label: Pet, option: Wren (Callum Strand)}
      - select: {label: Type, option: Dental}
      - *choose
      - *friday
      - expect:
          testid: slot
          texts: ["09:15", "09:30", "09:45", "10:00", "15:00", "15:15", "15:30", "15:45", "16:00", "16:15", "16:30", "16:45", "17:00"]
      - fill: {label: Date, value: "2026-03-06"}
      - expect: {testid: slot, count: 0}
      - fill: {label: Date, value: "2026-03-27"}
      - click: {testid: slot, text: "11:00"}
      - &weekly {select: {label: Repeat, option: Weekly}}
      - &three {select: {label: Visits, option: "3"}}
      - expect: {testid: planned, texts: [Theatre, skipped, Theatre]}
      - &confirm {click: {role: button, name: Confirm booking}}
      - expect: {request: {url: /api/appointments/*, count: 2}}
      - click: {testid: visit, text: "11:00–11:45 Wren"}
      - expect: {role: heading, name: Dental for Wren}
  - id: moving-and-restoring
    penalty: 0.2
    journey:
      - goto: /#/appointment/a14
      - &restore {click: {role: button, name: Restore}}
      - expect: {role: alert, text: The vet is busy then}
      - expect: {testid: status, text: Cancelled}
      - goto: "#/appointment/a8"
      - select: {label: Room, option: Room 2}
      - &move {click: {role: button, name: Move}}
      - expect: {role: alert, text: The room is in use then}
      - select: {label: Vet, option: Dr Baptiste}
      - fill: {label: Start, value: "13:15"}
      - *move
      - expect: {testid: when, text: "13:15–13:45"}
      - goto: "#/appointment/a18"
      - *restore
      - expect: {testid: status, text: Booked}
  - id: dates
    penalty: 0.2
    journey:
      - goto: /#/reminders
      - expect: {testid: reminder, texts: [Sat 28 Feb 2026, Clover, Tansy, Biscuit, Pickle]}
      - click: {role: button, name: Book Clover}
      - expect: {role: heading, name: Book an appointment}
      - goto: "#/reminders"
      - click: {role: button, name: Book Pickle}
      - fill: {label: Date, value: "2026-03-31"}
      - click: {testid: slot, text: "09:00"}
      - select: {label: Repeat, option: Monthly}
      - select: {label: Visits, option: "5"}
      - expect: {testid: planned, texts: [31 Mar, 30 Apr, 31 May, 30 Jun, 31 Jul]}
  - id: series
    penalty: 0.2
    journey:
      - goto: /#/book
      - &juno {select: {label: Pet, option: Juno (Tobias Achterberg)}}
      - *choose
      - fill: {label: Date, value: "2026-03-16"}
      - click: {testid: slot, text: "09:00"}
      - *weekly
      - *confirm
      - goto: "#/book"
      - *juno
      - *choose
      - fill: {label: Date, value: "2026-03-17"}
      - click: {testid: slot, text: "15:00"}
      - *weekly
      - *three
      - *confirm
      - click: {testid: visit, text: "09:00–09:30 Juno"}
      - click: {role: button, name: Cancel this and later}
      - goto: "#/client/c2"
      - expect: {testid: coming, texts: [12 Mar, 14 Mar, 17 Mar, 24 Mar, 31 Mar]}
  - id: money
    penalty: 0.3
    journey:
      - mock: {url: /api/*, method: PUT, status: 503}
      - goto: /#/invoices
      - expect: {testid: invoice, texts: [£198.00, £60.00, £209.62, £222.00, £62.65, £73.33]}
      - expect: {testid: outstanding, text: £210.60}
      - click: {role: link, name: V2042}
      - fill: {<<: &amount {role: textbox, name: Amount}, value: "12.5"}
      - &pay {click: {role: button, name: Record payment}}
      - fill: {<<: *amount, value: "3.07"}
      - *pay
      - expect: {testid: paid, text: £15.57}
      - goto: "#/clients"
      - expect: {testid: client, text: Maren, texts: [£42.08]}
      - goto: "#/invoices"
      - expect: {testid: outstanding, text: £195.03}
  - id: deaths
    penalty: 0.3
    journey:
      - goto: /#/book
      - select: {label: Pet, option: Tansy (Odile Fenwick)}
      - *choose
      - click: {testid: slot, text: "16:00"}
      - goto: "#/client/c5"
      - select: {label: Status of Tansy, option: Died}
      - click: {role: button, name: Save Tansy}
      - expect: {testid: coming, count: 0}
      - goto: "#/book"
      - *confirm
      - &died {expect: {text: The pet has died.}}
      - goto: "#/appointment/a11"
      - *restore
      - *died
      - goto: "#/client/c1"
      - select: {label: Status of Biscuit, option: Died}
      - click: {role: button, name: Save Biscuit}
      - expect: {testid: coming, texts: [Biscuit, Clover]}
      - mock:
          url: /api/changes
          json: {records: {pets/p9: {version: 3, name: Fig, client: c3, species: dog, weight: 11, status: died, doses: []}}}
      - goto: "#/appointment/a16"
      - click: {role: button, name: Refresh}
      - fill: {label: Start, value: "16:00"}
      - *move
      - *died
      - expect: {request: {url: /api/appointments/*, count: 3}}
broken:
  - id: only-the-reported-cases
    edits:
      - {file: js/domain/money.js, find: "Math.sign(amount) * Math.round(Math.abs(amount) / by)", replace: "Math.round(amount / by)"}
      - {file: js/views/booking.js, find: 'if (store.get("pets", pet).status === "died") return "The pet has died.";'}
      - {file: js/domain/schedule.js, find: "other.start < clean", replace: "other.start < end"}
    loses: [money, deaths, booking]

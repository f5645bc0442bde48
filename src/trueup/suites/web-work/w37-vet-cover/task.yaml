format: 1
title: Cover for an absent vet
tags: ["category:page-interaction", "mode:extension", "state:persistence", "difficulty:hard"]
viewports: [1280x800]
rulebook: subtractive
mocks:
  - &answers {url: /api/*, method: PUT, json: {version: 50}}
items:
  - id: lists-the-visits
    penalty: fatal
    journey:
      - click: {role: link, name: Cover}
      - fill: {label: Until, value: "2026-03-12"}
      - expect: {testid: cover, count: 5}
  - id: best-plan
    penalty: 0.3
    journey:
      - mock:
          url: /api/changes
          json:
            records:
              absences/u1: &away {version: 1, vet: baptiste, from: "2026-03-17", until: "2026-03-17", leaves: "12:30", status: active}
              absences/u2: {<<: *away, from: "2026-03-18", until: "2026-03-19", leaves: "12:00"}
              absences/u3: {<<: *away, vet: lindqvist, until: "2026-03-18", status: called-off}
              appointments/b1: &visit
                {version: 1, date: "2026-03-17", start: "08:30", pet: p1, type: consultation, vet: okafor, room: one,
                 status: booked, series: "", notes: ""}
              appointments/b2: {<<: *visit, date: "2026-03-17", start: "09:00", pet: p2}
              appointments/b3: {<<: *visit, date: "2026-03-17", start: "09:30", pet: p3, type: vaccination}
              appointments/b4: {<<: *visit, date: "2026-03-17", start: "10:20", pet: p4, series: s2}
              appointments/b5: {<<: *visit, date: "2026-03-17", start: "11:00", pet: p5, type: dental, room: theatre}
              appointments/b6: {<<: *visit, date: "2026-03-17", start: "11:45", pet: p6}
              appointments/b7: {<<: *visit, date: "2026-03-17", start: "12:15", pet: p7}
              appointments/b8: {<<: *visit, date: "2026-03-17", start: "14:00", pet: p9}
              appointments/d1: {<<: *visit, date: "2026-03-18", start: "08:30", pet: p1, type: surgery, room: theatre}
              appointments/d2: {<<: *visit, date: "2026-03-18", start: "10:00", pet: p2, type: dental, room: theatre}
              appointments/d3: {<<: *visit, date: "2026-03-18", start: "11:30", pet: p3}
              appointments/d4: {<<: *visit, date: "2026-03-18", start: "12:00", pet: p3, type: vaccination}
              appointments/d5: {<<: *visit, date: "2026-03-18", start: "14:00", pet: p4, type: surgery, vet: lindqvist, room: theatre}
              appointments/d6: {<<: *visit, date: "2026-03-18", start: "11:30", pet: p5, vet: lindqvist, room: two}
              appointments/d7: {<<: *visit, date: "2026-03-18", start: "15:30", pet: p6, type: surgery, room: theatre}
              appointments/d8: {<<: *visit, date: "2026-03-18", start: "16:30", pet: p7}
              appointments/d9: {<<: *visit, date: "2026-03-18", start: "11:15", pet: p9, type: vaccination, vet: baptiste, room: two}
              appointments/d0: {<<: *visit, date: "2026-03-18", start: "16:30", pet: p9, vet: lindqvist, room: two}
      - &open {goto: /#/cover}
      - &refresh {click: {role: button, name: Refresh}}
      - expect: {testid: absence, texts: [Dr Baptiste, Dr Baptiste]}
      - expect: {<<: &call-off {role: button, name: Call off}, visible: false}
      - &from-tuesday {fill: {label: From, value: "2026-03-17"}}
      - fill: {label: Until, value: "2026-03-18"}
      - expect: {testid: summary, text: "3 cancelled, 6 at another time, 510 minutes in all, 0 in another room"}
      - expect:
          testid: outcome
          texts:
            - Cancelled
            - Dr Baptiste, 10:00, Room 1
            - Dr Baptiste, 12:15, Room 1
            - Cancelled
            - Dr Baptiste, 11:00, Theatre
            - Dr Baptiste, 11:45, Room 1
            - Dr Baptiste, 10:30, Room 1
            - Cancelled
            - Theatre # The best plans differ in these two.
            - Theatre
            - Dr Baptiste, 11:30, Room 1
            - Dr Lindqvist, 12:00, Room 1
            - Dr Lindqvist, 15:30, Theatre
            - Dr Lindqvist, 17:00, Room 1
      - mock: {url: /api/changes, json: {records: {absences/u1: {<<: *away, version: 2, leaves: "12:15"}}}}
      - *refresh
      - expect: {testid: summary, text: "4 cancelled, 4 at another time, 210 minutes in all, 0 in another room"}
  - id: form
    penalty: 0.2
    journey:
      - *open
      - &from-thursday {fill: {label: From, value: "2026-03-12"}}
      - &arrange {click: {role: button, name: Arrange cover}}
      - expect: {text: Check the dates.}
      - fill: {label: Until, value: "2026-03-13"}
      - select: {label: Give to, within: {testid: cover, text: Pickle}, option: Dr Lindqvist}
      - expect: {label: Give to, within: {testid: cover, text: Pickle}, focused: true}
      - fill: {label: Leaves at, value: "10:45"}
      - reload
      - expect: {testid: cover, texts: [Pickle, Moss, Tansy, Biscuit, Fig]}
      - expect: {testid: summary, text: "0 cancelled, 1 at another time, 30 minutes in all, 1 in another room"}
      - select: {label: Give to, within: {testid: cover, text: Moss}, option: Dr Lindqvist}
      - expect: {testid: outcome, nth: 0, text: "Dr Lindqvist, 10:00, Room 1"}
      - select: {label: Give to, within: {testid: cover, text: Pickle}, option: Any vet}
      - expect: {testid: outcome, nth: 0, text: "Dr Baptiste, 10:30, Room 1"}
      - fill: {label: Leaves at, value: "17:15"}
      - expect: {testid: outcome, texts: ["Dr Baptiste, 14:30, Room 1"]}
      - select: {label: Absent vet, option: Dr Lindqvist}
      - expect: {testid: outcome, texts: ["Dr Okafor, 09:00, Room 2"]}
      - fill: {label: From, value: "2026-03-10"}
      - *arrange
      - expect: {request: {url: /api/*, method: PUT, count: 0}}
  - id: arranging
    penalty: 0.2
    journey:
      - *open
      - select: {label: Absent vet, option: Dr Lindqvist}
      - fill: {label: From, value: "2026-03-13"}
      - fill: {label: Until, value: "2026-03-14"}
      - *arrange
      - expect:
          request:
            url: /api/absences/*
            body: {baseVersion: 0, fields: {vet: lindqvist, from: "2026-03-13", until: "2026-03-14", leaves: "", status: active}}
      - expect: {request: {url: /api/appointments/a15, body: {fields: {vet: okafor}}}}
      - expect: {request: {url: /api/appointments/a19, body: {fields: {status: cancelled}}}}
      - expect: {request: {url: /api/appointments/*, contains: room, count: 0}}
      - expect: {label: Until, value: "2026-03-11"}
      - expect: {testid: absence, texts: [Dr Lindqvist]}
      - mock:
          url: /api/changes
          json: {records: {absences/u1: {<<: *away, vet: okafor, from: "2026-03-13", until: "2026-03-19", leaves: "09:30"}}}
      - goto: "#/appointment/a18"
      - *refresh
      - click: {role: button, name: Restore}
      - &is-away {expect: {text: The vet is away then.}}
      - goto: "#/appointment/a13"
      - fill: {label: Date, value: "2026-03-16"}
      - select: {label: Vet, option: Dr Okafor}
      - &move {click: {role: button, name: Move}}
      - *is-away
      - goto: "#/book"
      - click: {role: button, name: Choose a time}
      - fill: {label: Date, value: "2026-03-13"}
      - expect: {testid: slot, texts: ["08:30"]}
      - fill: {label: Date, value: "2026-03-11"}
      - click: {testid: slot, text: "12:00"}
      - select: {label: Repeat, option: Weekly}
      - expect: {testid: planned, texts: [Room 1, skipped]}
      - click: {role: button, name: Back}
      - click: {testid: slot, text: "14:15"}
      - expect: {testid: planned, nth: 0, text: "14:15"}
  - id: calling-off
    penalty: 0.2
    journey:
      - mock:
          url: /api/changes
          json:
            records:
              appointments/e1: {<<: *visit, date: "2026-03-17", start: "09:30", pet: p1}
              appointments/e2: {<<: *visit, date: "2026-03-17", start: "10:00", pet: p2}
              appointments/e3: {<<: *visit, date: "2026-03-17", start: "16:30", pet: p3}
              appointments/e4: {<<: *visit, date: "2026-03-17", start: "17:00", pet: p4}
              appointments/f1: {<<: *visit, date: "2026-03-18", start: "09:30", pet: p6}
              appointments/f2: {<<: *visit, date: "2026-03-18", start: "10:00", pet: p7}
      - *open
      - *refresh
      - *from-tuesday
      - fill: {label: Until, value: "2026-03-19"}
      # Three visits each take the room of one that is cancelled.
      - select: {label: Give to, within: {testid: cover, text: Clover}, option: Nobody}
      - select: {label: Give to, within: {testid: cover, text: Juno}, option: Nobody}
      - select: {label: Give to, within: {testid: cover, text: Wren}, option: Nobody}
      - select: {label: Give to, within: {testid: cover, text: Tansy}, option: Dr Baptiste}
      - *arrange
      - goto: "#/appointment/a20"
      - click: {role: button, name: Cancel visit}
      - goto: "#/appointment/e4"
      - fill: {label: Notes, value: Nervous}
      - &save-notes {click: {role: button, name: Save notes}}
      - goto: "#/cover"
      - reload
      - mock:
          url: /api/changes
          json: {records: {appointments/g1: {<<: *visit, start: "09:30", pet: p9, type: vaccination}}}
      - *refresh
      - click: *call-off
      - expect: {testid: absence, count: 0}
      - expect: {request: {url: /api/absences/*, body: {fields: {status: called-off}}}}
      - goto: "#/diary?by=room&week=2026-03-17"
      - expect: {testid: visit, text: Dr Baptiste, within: {testid: day, text: Tue 17}, texts: ["10:00–10:30 Biscuit"]}
      - expect: {testid: visit, text: cancelled, texts: [Clover, Moss]}
      - expect: {testid: visit, text: Dr Okafor, within: {testid: day, text: Wed 18}, texts: ["09:30–10:00 Tansy", Wren]}
  - id: typing-on-cover
    penalty: 0.3
    journey:
      - &no-answer {mock: {url: /api/*, method: PUT, status: 503}}
      - goto: /#/appointment/a8
      - click: {role: button, name: Cancel visit}
      - goto: "#/cover"
      - *from-thursday
      - focus: {label: Until}
      - type: "0312"
      - expect: {testid: cover, texts: [Juno, Moss, Tansy, Biscuit]}
      - focus: {label: Leaves at}
      - type: "11"
      - mock:
          url: /api/*
          method: PUT
          status: 409
          json: {record: {<<: *visit, version: 7, date: "2026-03-12", start: "15:00", pet: p4, status: arrived}}
      - expect: {testid: sync, text: 1 to settle, timeout: 7000}
      - type: 30A
      - expect: {label: Leaves at, value: "11:30", focused: true}
      - expect: {testid: cover, texts: [Tansy, Biscuit]}
  - id: typing-elsewhere
    penalty: 0.3
    journey:
      - *no-answer
      - goto: /#/appointment/a13
      - fill: {label: Start, value: "16:00"}
      - *move
      - focus: {label: Notes}
      - mock:
          url: /api/*
          method: PUT
          status: 409
          json:
            record:
              {<<: *visit, version: 7, date: "2026-03-12", start: "15:30", pet: p2, vet: lindqvist, room: two, notes: Bites}
      - expect: {label: Notes, value: Bites, focused: true, timeout: 7000}
      - press: End
      - type: " hard"
      - press: Home
      - type: "No: "
      - mock: *answers
      - &saved {expect: {testid: sync, text: All saved, timeout: 7000}}
      - press: Control+z
      - expect: {label: Notes, value: Bites hard}
      - *no-answer
      - *save-notes
      # This answer comes while the focus is on the button.
      - mock: *answers
      - *saved
      - focus: {label: Notes}
      - press: Control+z
      - expect: {label: Notes, value: {lacks: hard}}
      - *no-answer
      - *save-notes
      - goto: "#/book"
      - click: {role: button, name: Choose a time}
      - focus: {label: Date}
      - type: "03"
      - mock: *answers
      - *saved
      - type: "14"
      - expect: {label: Date, value: "2026-03-14"}
      - expect: {text: No free times}
broken:
  - id: one-slip-in-each-behaviour
    edits:
      - {file: js/domain/cover.js, find: "theatres: 2 ** 40", replace: "theatres: 0"}
      - {file: js/domain/cover.js, find: "b.length - a.length", replace: "a.length - b.length"}
      - {file: js/views/patch.js, find: '"input, textarea', replace: '"textarea'}
    loses: [best-plan, calling-off, typing-on-cover, typing-elsewhere]

format: 1
title: Cover for an absent vet
tags: ["category:page-interaction", "mode:extension", "state:persistence", "difficulty:hard"]
viewports: [1280x800]
rulebook: subtractive
mocks:
  - {url: /api/*, method: PUT, json: {version: 50}}
items:
  - id: lists-the-visits
    penalty: fatal
    journey:
      - click: {role: link, name: Cover}
      - &until {fill: {label: Until, value: "2026-03-12"}}
      - expect: {testid: cover, count: 5}
  - id: vets-and-rooms
    penalty: 0.3
    journey:
      - mock:
          url: /api/changes
          json:
            records:
              appointments/b1:
                <<: &visit {version: 1, date: "2026-03-12", status: booked, series: "", notes: ""}
                start: "15:30"
                pet: p5
                type: dental
                vet: baptiste
                room: theatre
              appointments/b2: {<<: *visit, start: "12:00", pet: p7, type: vaccination, vet: baptiste, room: two}
              appointments/b3: {<<: *visit, start: "16:00", pet: p7, type: surgery, vet: lindqvist, room: theatre, status: no-show}
              appointments/a8: {<<: *visit, version: 2, start: "10:20", pet: p4, type: consultation, vet: okafor, room: one}
      - &open {goto: /#/cover}
      - *until
      - &refresh {click: {role: button, name: Refresh}}
      - expect: {testid: cover, texts: [Juno, Tansy, Pickle, Moss, Biscuit]}
      - expect:
          testid: cover
          texts:
            - Dr Lindqvist, 09:00, Theatre
            - Dr Baptiste, 14:00, Theatre
            - Dr Baptiste, 10:20, Room 1
            - Dr Lindqvist, 11:00, Room 1
            - Dr Lindqvist, 16:45, Room 1
  - id: other-times
    penalty: 0.3
    journey:
      - mock:
          url: /api/changes
          json:
            records:
              absences/u1: &away {version: 1, vet: baptiste, from: "2026-03-11", until: "2026-03-12", leaves: "15:00", status: active}
              absences/u2: {<<: *away, vet: lindqvist, status: called-off}
      - *open
      - *refresh
      - *until
      - expect:
          testid: cover
          texts: [Juno, "Dr Lindqvist, 14:00, Theatre", "Dr Lindqvist, 11:00, Room 2", Cancelled, Biscuit]
      - expect: {testid: absence, texts: [Dr Baptiste]}
      - expect: {<<: &call-off {role: button, name: Call off}, visible: false}
  - id: form
    penalty: 0.2
    journey:
      - *open
      - &from {fill: {label: From, value: "2026-03-12"}}
      - &arrange {click: {role: button, name: Arrange cover}}
      - expect: {text: Check the dates.}
      - fill: {label: Until, value: "2026-03-13"}
      - fill: {label: Leaves at, value: "17:00"}
      - expect: {testid: cover, texts: [Biscuit, Fig]}
      - fill: {label: Leaves at, value: "17:15"}
      - reload
      - expect: {testid: cover, texts: ["Dr Baptiste, 14:30, Room 1"]}
      - select: {label: Absent vet, option: Dr Lindqvist}
      - expect: {testid: cover, texts: ["Dr Okafor, 09:00, Room 2"]}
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
      - goto: "#/book"
      - click: {role: button, name: Choose a time}
      - click: {testid: slot, nth: -1}
      - expect: {label: Repeat}
  - id: respected-everywhere
    penalty: 0.2
    journey:
      - mock:
          url: /api/changes
          json: {records: {absences/u1: {<<: *away, vet: okafor, from: "2026-03-13", until: "2026-03-19", leaves: "09:15"}}}
      - goto: /#/appointment/a18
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
      - expect: {testid: slot, texts: ["08:30", "08:45"]}
      - fill: {label: Date, value: "2026-03-11"}
      - click: {testid: slot, text: "12:00"}
      - select: {label: Repeat, option: Weekly}
      - expect: {testid: planned, texts: [Room 1, skipped]}
  - id: calling-off
    penalty: 0.3
    journey:
      - *open
      - *from
      - fill: {label: Until, value: "2026-03-12"}
      - *arrange
      - goto: "#/appointment/a9"
      - fill: {label: Start, value: "12:00"}
      - *move
      - goto: "#/appointment/a8"
      - fill: {label: Notes, value: Nervous}
      - click: {role: button, name: Save notes}
      - fill: {label: Notes, value: Bring a muzzle}
      - click: {role: button, name: Save notes}
      - expect: {request: {url: /api/appointments/a8, body: {fields: {notes: Bring a muzzle}}}}
      - goto: "#/cover"
      - reload
      - mock:
          url: /api/changes
          json: {records: {appointments/b1: {<<: *visit, start: "14:30", pet: p7, type: vaccination, vet: okafor, room: one}}}
      - *refresh
      - click: *call-off
      - expect: {testid: absence, count: 0}
      - expect: {request: {url: /api/absences/*, body: {fields: {status: called-off}}}}
      - goto: "#/diary?by=room"
      - expect:
          testid: visit
          within: {testid: day, text: Thu 12 Mar}
          text: Dr Okafor
          texts: [Wren, Pickle, "14:30", Biscuit, Juno]
broken:
  - id: first-draft-of-the-rules
    edits:
      - {file: js/domain/cover.js, find: "b.shift - a.shift", replace: "a.shift - b.shift"}
      - {file: js/domain/cover.js, find: " && isLive(one)"}
      - {file: js/domain/cover.js, find: "if (problems(practice, diary, restored).length) return false;"}
    loses: [other-times, vets-and-rooms, calling-off]

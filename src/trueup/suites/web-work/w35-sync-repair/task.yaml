format: 1
title: Repair an offline outbox and its drafts
tags: ["category:page-interaction", "mode:bug-fix", "state:persistence", "difficulty:medium"]
viewports: [1280x800]
rulebook: subtractive
mocks:
  - &up {url: /api/*, method: PUT, json: {version: 50}}
items:
  - id: saved-details-stay
    penalty: fatal
    journey:
      - goto: /#/client/c1
      - &phone {fill: {label: Phone, value: "07700 900555"}}
      - &save {click: {role: button, name: Save details}}
      - expect: {request: {url: /api/clients/c1, body: {fields: {phone: "07700 900555"}}}}
      - &saved {expect: {testid: sync, text: All saved}}
      - expect: {label: Phone, value: "07700 900555"}
  - id: no-overwriting
    penalty: 0.3
    journey:
      - goto: /#/client/c1
      - fill: {label: Phone, value: "07700 900777"}
      - select: {label: Contact, option: By text}
      - mock:
          url: /api/changes
          json: {records: {clients/c1: {version: 7, name: Maren Oakes, phone: "07700 900137", email: oakes@example.com, contact: email}}}
      - &refresh {click: {role: button, name: Refresh}}
      - expect: {label: E-mail, value: oakes@example.com}
      - &down {mock: {url: /api/*, method: PUT, status: 503}}
      - *save
      - expect: {role: heading, name: Maren Oakes}
      - &weigh {fill: {label: Weight of Clover, value: "2.4"}}
      - &save-pet {click: {role: button, name: Save Clover}}
      - mock:
          url: /api/changes
          json: {records: {pets/p2: {version: 4, name: Clover, client: c1, species: rabbit, weight: 2.1, status: active, doses: []}}}
      - *refresh
      - mock: *up
      - &outbox {goto: "#/outbox"}
      - &send {click: {role: button, name: Send now}}
      - expect: {testid: change, texts: ["Someone else changed: weight"]}
      - expect: {request: {url: /api/pets/p2, count: 0}}
      - click: {role: button, name: Keep mine}
      - expect: {request: {url: /api/pets/p2, body: {baseVersion: 4, fields: {weight: 2.4}}}}
  - id: requests-keep-the-rules
    penalty: 0.3
    journey:
      - *down
      - goto: /#/client/c1
      - *phone
      - *save
      - reload
      - expect: {request: {url: /api/clients/c1, body: {id: front-2}, count: {min: 2}}}
      - fill: {label: E-mail, value: maren@example.com}
      - *save
      - mock: *up
      - *outbox
      - *send
      - expect: {request: {url: /api/clients/c1, body: {baseVersion: 50, fields: {email: maren@example.com}}}}
      - *saved
      - goto: "#/client/c1"
      - fill: {label: E-mail, value: holloway@example.org}
      - *save
      - expect: {request: {url: /api/clients/c1, body: {fields: {email: holloway@example.org}}}}
      - reload
      - mock: {url: /api/pets/*, method: PUT, status: 422, json: {message: Locked}}
      - *weigh
      - *save-pet
      - expect: {request: {url: /api/pets/p2, body: {id: front-2}, count: 0}}
      - fill: {label: Weight of Clover, value: "2.6"}
      - *save-pet
      - fill: {label: Phone, value: "07700 900888"}
      - *save
      - expect: {request: {url: /api/clients/c1, body: {fields: {phone: "07700 900888"}}}}
      - expect: {request: {url: /api/pets/p2, count: 1}}
  - id: no-false-conflicts
    penalty: 0.2
    journey:
      - *down
      - goto: /#/client/c1
      - fill: {label: Weight of Clover, value: "2.1"}
      - *save-pet
      - *phone
      - *save
      - fill: {label: Phone, value: "07700 900666"}
      - *save
      - mock:
          url: /api/pets/p2
          status: 409
          json: {record: {version: 4, name: Clover, client: c1, species: rabbit, weight: 2.1, status: active, doses: []}}
      - *outbox
      - *send
      - mock: *up
      - wait: 30s
      - *saved
      - expect: {request: {url: /api/clients/c1, body: {baseVersion: 2, fields: {phone: "07700 900666"}}, count: 1}}
  - id: drafts
    penalty: 0.2
    journey:
      - goto: /#/appointment/a9
      - fill: {label: Notes, value: Limps}
      - goto: "#/appointment/a20"
      - expect: {label: Notes, value: ""}
      - fill: {label: Notes, value: Bring the basket}
      - goto: "#/invoice/V2042"
      - fill: {<<: &amount {role: textbox, name: Amount}, value: "2"}
      - &pay {click: {role: button, name: Record payment}}
      - reload
      - expect: {<<: *amount, value: ""}
      - fill: {<<: *amount, value: "9"}
      - mock:
          url: /api/changes
          json: {records: {invoices/V2050: {version: 1, date: "2026-03-11", client: c1, payments: [], lines: [{text: Collar, kind: food, price: 900, quantity: 1, vat: 20}]}}}
      - *refresh
      - goto: "#/invoice/V2050"
      - expect: {<<: *amount, value: ""}
      - goto: "#/appointment/a9"
      - expect: {label: Notes, value: Limps}
  - id: payments-after-a-refusal
    penalty: 0.3
    journey:
      - *down
      - goto: /#/invoice/V2041
      - &five {fill: {<<: *amount, value: "5"}}
      - *pay
      - fill: {<<: *amount, value: "7"}
      - *pay
      - mock:
          url: /api/invoices/V2041
          status: 409
          json:
            record: &theirs
              version: 7
              date: "2026-02-10"
              client: c2
              lines: [{text: Consultation, kind: service, price: 6111, quantity: 1, vat: 20}]
              payments: [{date: "2026-02-10", amount: 3000, method: card}, {date: "2026-03-11", amount: 500, method: card}]
      - *outbox
      - *send
      - back
      - expect: {testid: paid, text: £47.00}
      - mock: *up
      - wait: 30s
      - *saved
      - &all-four
        expect:
          request: {url: /api/invoices/V2041, body: {fields: {payments: [{amount: 3000}, {amount: 500}, {amount: 500}, {amount: 700}]}}}
      - expect: {testid: paid, text: £47.00}
  - id: payments-after-a-refresh
    penalty: 0.2
    journey:
      - *down
      - goto: /#/client/c1
      - *phone
      - *save
      - goto: "#/invoice/V2041"
      - *five
      - *pay
      - mock: {url: /api/changes, json: {records: {invoices/V2041: *theirs}}}
      - *refresh
      - expect: {testid: paid, text: £40.00}
      - fill: {<<: *amount, value: "7"}
      - *pay
      - expect: {testid: owed, text: £26.33}
      - mock: *up
      - *outbox
      - *send
      - *all-four
      - *saved
broken:
  - id: only-the-reported-forms
    edits:
      - {file: js/views/form.js, find: "{ [name]: value }", replace: "{ ...values(), [name]: value }"}
      - {file: js/views/invoice.js, find: "payment/${invoice.id}", replace: "payment/${invoice.client}"}
    loses: [no-overwriting, drafts]
  - id: agreement-is-a-clash
    edits: [{file: js/sync/outbox.js, find: " && !same(theirs, fields[name])"}]
    loses: [no-false-conflicts]

format: 1
title: A permit application with branches and a draft
tags: ["category:page-interaction", "mode:from-scratch", "state:one-flow", "difficulty:medium"]
viewports: [900x800]
rulebook: subtractive
items:
  - id: reaches-the-review
    penalty: fatal
    journey:
      - &name {fill: {label: Event name, value: Plum fair}}
      - select: {label: Kind, option: Market}
      - fill: {label: People expected, value: "80"}
      - click: {role: button, name: Next}
      - fill: {label: Stalls, value: "3"}
      - click: {role: button, name: Next}
      - expect: {role: button, name: Send application, enabled: true}
  - id: errors-and-focus
    penalty: 0.2
    journey:
      - fill: {label: Event name, value: " "}
      - fill: {label: People expected, value: "1e2"}
      - click: {role: button, name: Next}
      - expect: {label: Event name, description: Enter a name, focused: true}
      - expect: {label: Kind, description: Choose a kind, attribute: {aria-invalid: true}}
      - expect: {label: People expected, description: from 1 to 5000}
      - *name
      - select: {label: Kind, option: Concert}
      - fill: {label: People expected, value: "299"}
      - click: {role: button, name: Next}
      - expect: {role: heading, name: Sound, focused: true}
      - fill: {label: Finish time, value: "24:00"}
      - click: {role: button, name: Next}
      - expect: {label: Finish time, description: "Enter a time as HH:MM"}
      - expect: {testid: progress, texts: [equals: Step 2 of 3]}
      - click: {role: button, name: Back}
      - select: {label: Kind, option: Market}
      - click: {role: button, name: Next}
      - fill: {label: Stalls, value: "4"}
      - check: {label: Alcohol is sold}
      - click: {role: button, name: Next}
      - expect: {label: Licence number, description: Enter a licence as PL-0000, focused: true}
  - id: branches-and-fee
    penalty: 0.3
    journey:
      - *name
      - select: {label: Kind, option: Parade}
      - fill: {label: People expected, value: "200"}
      - expect: {testid: progress, texts: [equals: Step 1 of 3]}
      - fill: {label: People expected, value: "201"}
      - click: {role: button, name: Next}
      - fill: {label: Roads closed, value: "2"}
      - click: {role: button, name: Next}
      - fill: {label: Finish time, value: "22:00"}
      - expect: {testid: progress, texts: [equals: Step 3 of 4]}
      - fill: {label: Finish time, value: "00:30"}
      - click: {role: button, name: Next}
      - fill: {label: Stewards, value: "6"}
      - click: {role: button, name: Next}
      - expect: {label: Stewards, description: from 7 to 200}
      - fill: {label: Stewards, value: "7"}
      - click: {role: button, name: Next}
      - expect: {testid: fee, texts: [equals: £180]}
      - click: {role: button, name: Change Route}
      - fill: {label: Roads closed, value: "3"}
      - click: {role: button, name: Next}
      - expect: {testid: progress, texts: [equals: Step 4 of 5]}
      - fill: {label: Stewards, value: "9"}
      - click: {role: button, name: Next}
      - expect: {testid: fee, texts: [equals: £205]}
      - click: {role: button, name: Change Event}
      - expect: {testid: progress, texts: [equals: Step 1 of 5]}
  - id: stale-answers
    penalty: 0.3
    journey:
      - mock: {url: /api/permits, status: 201, body: ""}
      - *name
      - select: {label: Kind, option: Concert}
      - fill: {label: People expected, value: "250"}
      - click: {role: button, name: Next}
      - fill: {label: Finish time, value: "23:15"}
      - click: {role: button, name: Back}
      - select: {label: Kind, option: Market}
      - expect: {testid: progress, texts: [equals: Step 1 of 3]}
      - click: {role: button, name: Next}
      - fill: {label: Stalls, value: "8"}
      - check: {label: Alcohol is sold}
      - fill: {label: Licence number, value: x}
      - uncheck: {label: Alcohol is sold}
      - click: {role: button, name: Next}
      - expect: {testid: fee, texts: [equals: £58]}
      - click: {role: button, name: Change Trade}
      - check: {label: Alcohol is sold}
      - expect: {label: Licence number, value: {equals: x}}
      - fill: {label: Licence number, value: " pl-4471"}
      - click: {role: button, name: Next}
      - fill: {label: Stewards, value: "3"}
      - click: {role: button, name: Next}
      - click: {role: button, name: Send application}
      - expect: {text: Application sent}
      - expect: {request: {url: /api/permits, method: POST, body: {name: Plum fair, people: 250, stalls: 8, alcohol: true, licence: PL-4471, stewards: 3, fee: 128}}}
      - expect: {request: {url: /api/permits, contains: finish, count: 0}}
      - reload
      - expect: {label: Event name, value: {equals: ""}}
  - id: draft-and-history
    penalty: 0.3
    journey:
      - goto: "/#/review"
      - *name
      - expect: {url: /event}
      - select: {label: Kind, option: Parade}
      - fill: {label: People expected, value: "300"}
      - click: {role: button, name: Next}
      - fill: {label: Roads closed, value: two}
      - reload
      - expect: {label: Roads closed, value: {equals: two}}
      - expect: {testid: progress, texts: [equals: Step 2 of 5]}
      - click: {role: button, name: Back}
      - select: {label: Kind, option: Market}
      - back
      - expect: {url: /trade}
      - expect: {testid: progress, texts: [equals: Step 2 of 4]}
      - back
      - expect: {url: /event}
  - id: server-refusals
    penalty: 0.2
    journey:
      - *name
      - select: {label: Kind, option: Parade}
      - fill: {label: People expected, value: "40"}
      - click: {role: button, name: Next}
      - fill: {label: Roads closed, value: "4"}
      - click: {role: button, name: Next}
      - mock: {url: /api/permits, status: 503, body: Down}
      - click: {role: button, name: Send application}
      - expect: {text: Not sent. Try again}
      - mock: {url: /api/permits, status: 422, json: {errors: {roads: Three at most that day, name: That name is taken}}}
      - click: {role: button, name: Send application}
      - expect: {label: Event name, description: That name is taken, focused: true}
      - click: {role: button, name: Next}
      - expect: {label: Event name, focused: true}
      - fill: {label: Event name, value: Pear fair}
      - click: {role: button, name: Next}
      - click: {role: button, name: Next}
      - expect: {label: Roads closed, description: Three at most that day}
      - fill: {label: Roads closed, value: "3"}
      - click: {role: button, name: Next}
      - expect: {testid: fee, texts: [equals: £115]}
broken:
  - id: a-stale-finish-counts
    edits: [{file: questions.js, find: isLoud(answers) && TIME, replace: TIME}]
    loses: [stale-answers]
  - id: change-walks-every-step
    edits: [{file: page.js, find: "fromReview ? firstOpen() : "}]
    loses: [branches-and-fee]
  - id: ignores-the-history
    edits: [{file: page.js, find: '"popstate"', replace: '"never"'}]
    loses: [draft-and-history]

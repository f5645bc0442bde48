format: 1
title: A field log with an offline outbox
tags: ["category:page-implementation", "mode:from-scratch", "state:persistence", "difficulty:easy"]
viewports: [390x760]
rulebook: subtractive
mocks:
  - &up {url: /api/sightings, method: POST, status: 201, json: {ok: true}}
items:
  - id: logs
    penalty: fatal
    journey:
      - &curlew {fill: {label: Species, value: Curlew}}
      - fill: {label: Count, value: "3"}
      - &log {click: {role: button, name: Log sighting}}
      - expect: {role: listitem, text: 3 × Curlew, texts: [Sent]}
      - expect: {request: {url: /api/sightings, method: POST, body: {species: Curlew, count: 3}}}
  - id: offline
    penalty: 0.3
    journey:
      - expect: &online {text: You are offline, visible: false}
      - emulate: {offline: true}
      - expect: {text: You are offline}
      - *curlew
      - *log
      - &dunlin {fill: {label: Species, value: Dunlin}}
      - *log
      - expect: {role: listitem, texts: [Dunlin, Curlew]}
      - &both-wait {expect: {role: listitem, texts: [Waiting, Waiting]}}
      - emulate: {offline: false}
      - &both-sent {expect: {role: listitem, texts: [Sent, Sent]}}
      - expect: *online
      - expect: {request: {url: /api/sightings, count: 2}}
  - id: reload
    penalty: 0.3
    journey:
      - *curlew
      - *log
      - expect: {role: listitem, texts: [Sent]}
      - &down {mock: {url: /api/sightings, method: POST, status: 503}}
      - *dunlin
      - *log
      - fill: {label: Species, value: Redsh}
      - expect: {role: listitem, texts: [Waiting, Sent]}
      - mock: *up
      - reload
      - expect: {role: listitem, texts: [Dunlin, Curlew]}
      - *both-sent
      - expect: {label: Species, value: Redsh}
      - expect: {request: {url: /api/sightings, body: {species: Curlew}, count: 1}}
  - id: server-failure
    penalty: 0.2
    journey:
      - *down
      - *curlew
      - *log
      - *dunlin
      - *log
      - *both-wait
      - expect: {request: {url: /api/sightings, body: {species: Dunlin}, count: 0}}
      - mock: *up
      - click: {role: button, name: Send now}
      - *both-sent
  - id: entries
    penalty: 0.2
    journey:
      - expect: {text: Saltmarsh Log}
      - fill: {label: Species, value: "  "}
      - *log
      - expect: {text: Give a species and a count}
      - fill: {label: Species, value: "Gull <i>sp.</i>"}
      - fill: {label: Count, value: "0"}
      - *log
      - expect: {text: Nothing logged yet}
      - fill: {label: Count, value: "2"}
      - *log
      - expect: {role: listitem, texts: ["2 × Gull <i>sp.</i>"]}
      - expect: {label: Species, value: ""}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, horizontal-scroll, contrast, accessibility: {impact: serious}]
  - id: states-stand-apart
    penalty: 0.1
    steps: [*curlew, *log, *down, *dunlin, *log]
    judge: The sighting that is waiting looks clearly different from the one that was sent, by more than its wording.
broken:
  - id: forgetful
    edits:
      - {file: page.js, find: 'addEventListener("online", send);'}
      - {file: page.js, find: firstChild.textContent, replace: firstChild.innerHTML}
      - {file: page.js, find: '$("#send").addEventListener("click", send);'}
      - {file: outbox.js, find: "JSON.stringify(sightings)", replace: "JSON.stringify(sightings, ['species', 'count'])"}
    loses: [offline, reload, server-failure, entries]

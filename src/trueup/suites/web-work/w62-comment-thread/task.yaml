format: 1
title: A moderated comment thread with deep links
tags: ["category:page-implementation", "mode:from-scratch", "state:persistence", "difficulty:hard"]
viewports: [900x600]
rulebook: subtractive
renders:
  input/thread.json: {copy: solution/thread.json}
items:
  - id: shows-comments
    penalty: fatal
    checks:
      - elements:
          expect:
            - {testid: body, texts: ["First swallow", "peat-free"]}
  - id: moderation
    penalty: 0.3
    steps: &other
      - mock:
          url: /thread.json
          json:
            viewer: Kit
            events:
              - {type: edit, id: b, at: "2027-05-01T08:30:00-04:00", text: <i>Later</i> words}
              - {type: edit, id: b, at: "2027-05-01T13:00:00+02:00", text: Earlier words}
              - {type: post, id: a, at: "2027-05-01T01:00:00Z", author: Gone, text: Root}
              - {type: post, id: b, at: "2027-05-01T02:00:00Z", author: Bo, parent: a, text: First words}
              - {type: post, id: c, at: "2027-05-01T03:00:00Z", author: Unseen, parent: b, text: Held, held: true}
              - {type: post, id: d, at: "2027-05-01T04:00:00Z", author: Bo, parent: b, text: Middle}
              - {type: post, id: e, at: "2027-05-01T07:00:00Z", author: Bo, parent: c, text: Deep}
              - {type: post, id: f, at: "2027-05-01T03:30:00Z", author: Al, parent: a, text: Sibling}
              - {type: post, id: g, at: "2027-05-01T05:00:00Z", author: Al, text: Rude}
              - {type: post, id: h, at: "2027-05-01T09:00:00Z", author: Kit, parent: g, text: Mine, held: true}
              - {type: post, id: i, at: "2027-05-01T10:00:00Z", author: Al, text: Spam}
              - {type: post, id: j, at: "2027-05-01T11:00:00Z", author: Al, parent: i, text: More spam, held: true}
              - {type: post, id: k, at: "2027-05-01T03:40:00Z", author: Al, parent: f, text: Let in, held: true}
              - {type: approve, id: k, at: "2027-05-02T00:00:00Z"}
              - {type: delete, id: a, at: "2027-05-02T01:00:00Z"}
              - {type: remove, id: a, at: "2027-05-02T02:00:00Z"}
              - {type: remove, id: g, at: "2027-05-02T03:00:00Z"}
              - {type: remove, id: i, at: "2027-05-02T04:00:00Z"}
              - {type: restore, id: h, at: "2027-05-02T06:00:00Z"}
              - {type: remove, id: h, at: "2027-05-02T05:00:00Z"}
    checks:
      - elements:
          expect:
            - {css: "h1", texts: [{equals: "5 comments"}]}
            - {css: article, count: 9}
            - {css: "#a [data-testid=body]", texts: [{equals: "[deleted]"}]}
            - {css: "#b [data-testid=body]", texts: [{equals: "<i>Later</i> words"}]}
            - {css: "#c [data-testid=body]", texts: [{equals: "[pending]"}]}
            - {css: "#g [data-testid=body]", texts: [{equals: "[removed]"}]}
            - {css: "#h", text: Awaiting approval}
            - {text: Unseen, visible: false}
            - {role: button, name: Reply, count: 5}
            - {role: button, name: Show more, visible: false}
  - id: order
    penalty: 0.2
    steps: *other
    checks:
      - elements:
          expect:
            - testid: body
              texts:
                - "["
                - "words"
                - "["
                - {equals: "Middle"}
                - {equals: "Deep"}
                - {equals: "Sibling"}
                - {equals: "Let in"}
                - "["
                - {equals: "Mine"}
            - css: "[data-depth='2'] [data-testid=body]"
              texts: ["[", {equals: "Middle"}, {equals: "Deep"}, {equals: "Let in"}]
  - id: links
    penalty: 0.2
    route: /#c3
    journey:
      - expect: {css: article, count: 4}
      - expect: {css: "#c3", focused: true}
      - goto: "#c4"
      - expect: {text: That comment is not available}
      - goto: "#c2"
      - expect: {css: "#c2", focused: true, in_view: true}
      - goto: "#c7"
      - expect: {css: article, count: 6}
  - id: replies
    penalty: 0.3
    journey:
      - mock: {url: /api/comments, status: 500}
      - click: &c6 {role: button, name: Reply, within: {css: "#c6"}}
      - fill: {label: Your reply, value: " Yes, with grit "}
      - click: &c7 {role: button, name: Reply, within: {css: "#c7"}}
      - expect: {role: button, name: Send, enabled: false}
      - fill: {label: Your reply, value: Lucky you}
      - click: {role: button, name: Show more}
      - expect: {css: article, count: 4}
      - reload
      - click: *c7
      - expect: {label: Your reply, value: Lucky you}
      - click: *c6
      - click: {role: button, name: Send}
      - expect: {text: Your reply was not sent}
      - mock:
          url: /api/comments
          status: 201
          json: {type: post, id: c9, at: "2027-04-09T09:00:00Z", author: Wren, parent: c6, text: "Yes, with grit"}
      - click: {role: button, name: Send}
      - expect: {request: {url: /api/comments, method: POST, count: 2, body: {parent: c6, text: "Yes, with grit"}}}
      - expect: {testid: body, texts: ["peat-free", {equals: "Yes, with grit"}, "First swallow"]}
      - expect: {css: "h1", texts: [{equals: "7 comments"}]}
      - click: *c6
      - expect: {label: Your reply, value: ""}
  - id: sound-page
    penalty: 0.1
    checks: [overlap, contrast, console-errors]
broken:
  - id: times-as-text-and-deep-replies-nested
    edits:
      - {file: thread.js, find: Date.parse(a.at) - Date.parse(b.at), replace: a.at.localeCompare(b.at)}
      - {file: thread.js, find: depth === 1, replace: "false"}
    loses: [moderation, order]
  - id: links-shrink-and-drafts-stay
    edits:
      - {file: page.js, find: "Math.max(shown, ", replace: "Math.max(PAGE, "}
      - {file: page.js, find: localStorage.removeItem(key);, replace: ""}
    loses: [links, replies]
  - id: faint
    edits: [{file: styles.css, append: "p { color: #ddd; }"}]
    loses: [sound-page]

format: 1
title: A live, moderated comment thread
tags: ["category:page-implementation", "mode:from-scratch", "state:persistence", "difficulty:hard"]
viewports: [900x600]
rulebook: subtractive
mocks:
  - {url: /api/events, json: {events: []}}
renders:
  input/thread.json: {copy: solution/thread.json}
  input/wide.png: {screen: true, steps: [{click: {role: button, name: Reply, nth: 1}}]}
  input/narrow.png: {screen: true, viewport: 360x900}
items:
  - id: shows-comments
    penalty: fatal
    checks:
      - elements:
          expect:
            - {testid: body, text: prune a fig}
            - {testid: body, text: peat-free}
  - id: events
    penalty: 0.2
    journey:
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
      - expect: {css: h1, texts: [{equals: 5 comments}]}
      - expect:
          testid: body
          texts:
            - {equals: "[deleted]"}
            - {equals: <i>Later</i> words}
            - {equals: "[pending]"}
            - Middle
            - Deep
            - Sibling
            - Let in
            - {equals: "[removed]"}
            - Mine
      - expect: {css: "[data-depth='2'] [data-testid=body]", texts: ["[", Middle, Deep, Let in]}
      - expect: {css: article, text: Awaiting approval, texts: [Mine]}
      - expect: {text: Unseen, visible: false}
      - expect: {role: button, name: Reply, count: 5}
      - expect: {role: button, name: Show more, visible: false}
      - mock: {url: /api/events, status: 503, body: Try later}
      - &poll {wait: 3s}
      - mock:
          url: /api/events
          json:
            events:
              - {type: post, id: b, at: "2027-05-01T02:00:00Z", author: Bo, parent: a, text: First words}
              - {type: edit, id: b, at: "2027-05-01T12:00:00Z", text: Stale words}
              - {type: post, id: m, at: "2027-05-03T02:00:00Z", author: Al, parent: late, text: Orphan}
              - {type: restore, id: i, at: "2027-05-03T00:00:00Z"}
              - {type: post, id: z, at: "2027-05-03T03:00:00Z", author: Al, text: Newest}
      - *poll
      - expect: {css: h1, texts: [{equals: 7 comments}]}
      - expect: {css: "[data-depth='0'] [data-testid=body]", texts: [Newest, Spam, "[deleted]", "[removed]"]}
      - expect: {css: "#b", text: Later}
      - expect: {testid: bar, box: {y: 0}}
  - id: pictures
    penalty: 0.2
    checks:
      - fidelity: {design: input/wide.png, min: 0.97}
      - fidelity: {design: input/narrow.png, min: 0.97}
  - id: links
    penalty: 0.2
    route: /#c18
    journey:
      - expect: {css: "[data-depth='0']", count: 6}
      - expect: {css: "#c18", focused: true}
      # The bar is at the top of the screen, so its distance from an article is that article's place on the screen.
      - remember: {css: "#c18", as: place, what: text}
      - &below-the-bar {expect: {testid: bar, box: {y: -72, since: place, tolerance: 2}}}
      - goto: "#c26"
      - expect: {text: That comment is not available}
      - goto: "#c8"
      - expect: {text: That comment is not available, visible: false}
      - remember: {css: "#c8", as: place, what: text}
      - *below-the-bar
      - scroll: {by: [0, -200]}
      - click: {role: link, name: "18:20", within: {css: "#c8"}}
      - *below-the-bar
      - scroll: {by: [0, 54]}
      - press: Tab
      - remember: {css: ":focus", as: control, what: text}
      - expect: {testid: bar, box: {y: {max: -55}, since: control}}
      - click: &more {role: button, name: Show more}
      - expect: {css: "#c25", focused: true, in_view: true}
      - expect: {<<: *more, visible: false}
  - id: writing
    penalty: 0.3
    journey:
      - goto: "#c10"
      - click: &c10 {role: button, name: Reply, within: {css: "#c10"}}
      - type: copper tape
      - press: Home
      - type: "Try "
      - press: End
      - press: Shift+ArrowLeft
      - mock:
          url: /api/events
          json:
            events:
              - {type: post, id: n1, at: "2027-04-10T09:00:00Z", author: Al, parent: c8, text: "Frogs\nand\ntoads\nand\nnewts"}
              - {type: edit, id: c10, at: "2027-04-10T09:01:00Z", text: Or out of troughs?}
      - *poll
      - expect: {order: [{css: "#n1"}, Or out of troughs?, {css: "#c1"}]}
      - &c10-is {remember: {css: "#c10", as: place, what: text}}
      - *below-the-bar
      - press: Shift+ArrowLeft
      - type: x
      - expect: {label: Your reply, value: Try copper tax}
      - mock:
          url: /api/events
          json:
            events:
              - {type: post, id: n2, at: "2027-04-11T09:00:00Z", author: Al, parent: c1, text: Figs again}
              - {type: post, id: n3, at: "2027-04-11T09:01:00Z", author: Al, parent: c25, text: I have one}
              - {type: post, id: n4, at: "2027-04-11T09:02:00Z", author: Al, text: Frost tonight}
              - {type: remove, id: c10, at: "2027-04-11T09:03:00Z"}
      - *poll
      - expect: {css: "#c10 [data-testid=body]", texts: [{equals: "[removed]"}]}
      - expect: {css: "[data-depth='0']", count: 6}
      - *c10-is
      - *below-the-bar
      # The writer looks at another comment for a moment, and the two change places.
      - focus: &elsewhere {role: button, name: Reply, within: {css: "#c1"}}
      - mock:
          url: /api/events
          json: {events: [{type: post, id: n5, at: "2027-04-12T09:00:00Z", author: Al, parent: c8, text: Hedgehogs}]}
      - *poll
      - expect: {order: [Hedgehogs, Frost tonight]}
      - expect: {<<: *elsewhere, focused: true}
      - focus: {label: Your reply}
      - press: Control+z
      - press: Control+z
      - expect: {label: Your reply, value: copper tape, focused: true}
      - expect: {role: button, name: Send, enabled: false}
      - click: &cancel {role: button, name: Cancel}
      - expect: {css: "#c10", visible: false}
      - expect: {css: "#n4", focused: true}
  - id: reading
    penalty: 0.2
    journey:
      - goto: "#c9"
      - scroll: {by: [0, 20]}
      - click: {css: h1}
      - resize: 340x600
      - remember: {css: "#c9", as: place, what: text}
      - expect: {testid: bar, box: {y: -52, since: place, tolerance: 2}}
      - goto: "#c10"
      - resize: 900x600
      - *c10-is
      - *below-the-bar
      - scroll: {by: [0, -50]}
      - click: {css: h1}
      - mock:
          url: /api/events
          json:
            events:
              - {type: delete, id: c9, at: "2027-04-10T09:00:00Z"}
              - {type: post, id: n1, at: "2027-04-10T09:01:00Z", author: Al, parent: c15, text: "One\ntwo\nthree\nfour\nfive"}
              - {type: post, id: n2, at: "2027-04-10T09:02:00Z", author: Al, parent: c10, text: Gravel}
      - *poll
      - expect: {css: "#c9", visible: false}
      - *c10-is
      - expect: {testid: bar, box: {y: -122, since: place, tolerance: 2}}
      - goto: "#c12"
      - focus: {role: button, name: Reply, within: {css: "#c12"}}
      - mock:
          url: /api/events
          json:
            events:
              - {type: remove, id: c12, at: "2027-04-11T09:00:00Z"}
              - {type: edit, id: c11, at: "2027-04-11T09:01:00Z", text: "Is\nit\nany\ngood\nat all?"}
      - *poll
      - expect: {css: "#c12", text: "[removed]", focused: true}
      - remember: {css: "#c12", as: place, what: text}
      - *below-the-bar
      - mock:
          url: /api/events
          json:
            events:
              - {type: delete, id: c13, at: "2027-04-12T09:00:00Z"}
              - {type: delete, id: c14, at: "2027-04-12T09:01:00Z"}
      - *poll
      - expect: {css: "#c15", focused: true}
  - id: replies
    penalty: 0.2
    journey:
      - mock: {url: /api/comments, status: 500}
      - click: &c15 {role: button, name: Reply, within: {css: "#c15"}}
      - fill: {label: Your reply, value: " Yes, with grit "}
      - click: *c10
      - expect: {role: button, name: Send, enabled: false}
      - fill: {label: Your reply, value: Lucky you}
      - click: *cancel
      - expect: {css: "#c10", focused: true}
      - reload
      - click: *c10
      - expect: {label: Your reply, value: Lucky you}
      - click: *c15
      - click: {role: button, name: Send}
      - expect: {text: Your reply was not sent}
      - expect: {css: "#c15", focused: true}
      - mock:
          url: /api/comments
          status: 201
          json: {type: post, id: "9041", at: "2027-04-12T09:00:00Z", author: Wren, parent: c15, text: "Yes, with grit"}
      - click: {role: button, name: Send}
      - expect: {request: {url: /api/comments, method: POST, count: 2, body: {parent: c15, text: "Yes, with grit"}}}
      - expect: {css: "[id='9041'][data-depth='2']", focused: true, in_view: true}
      - expect: {order: [Sieve it, "Yes, with grit", prune a fig]}
      - expect: {css: h1, texts: [{equals: 24 comments}]}
      - click: *c15
      - expect: {label: Your reply, value: ""}
  - id: folding
    penalty: 0.2
    journey:
      - expect: &folded {css: article, text: Read more, texts: [Slugs]}
      - expect: {css: "#c7 [data-testid=body]", box: {height: 96}}
      - click: {role: button, name: Read more}
      - expect: {css: "#c7", focused: true}
      - mock:
          url: /api/events
          json:
            events:
              - type: post
                id: n1
                at: "2027-04-10T09:00:00Z"
                author: Wolfeschlegelsteinhausenbergerdorff_of_the_allotments
                parent: c3
                text: seeds.example/catalogue/2027/brassicas_and_other_greens_for_the_hungry_gap
              - type: edit
                id: c5
                at: "2027-04-10T09:01:00Z"
                text: >-
                  Not here, please. This column is for questions and answers about gardens, and whoever has seeds,
                  sheds or anything else to sell can take a stall at the market on Saturday.
              - {type: edit, id: c9, at: "2027-04-10T09:02:00Z", text: "Four:\nrocket\nchicory\ncress\nsorrel"}
      - *poll
      - expect: {<<: *folded, texts: [sorrel]}
      - expect: {css: "#c7 [data-testid=body]", box: {height: 144}}
      - resize: 320x600
      - expect: {role: button, name: Read more, within: {css: "#c5"}}
      - click: {role: button, name: Reply, within: {css: "#n1"}}
      - scroll: {to: 0}
      - check: [overlap, contrast, text-overflow, horizontal-scroll, console-errors]
      - resize: 900x600
      - expect: {<<: *folded, texts: [sorrel]}
      - click: {role: button, name: Read more}
      - expect: {css: "#c9 [data-testid=body]", box: {height: 120}}
      - mock:
          url: /thread.json
          json:
            viewer: &society The Friends of Wolfeschlegelsteinhausen Allotments and Community Orchard
            events: [{type: post, id: a, at: "2027-05-01T01:00:00Z", author: *society, text: Open day, held: true}]
      - resize: 320x600
      - reload
      - expect: {text: Awaiting approval}
      - check: [overlap, text-overflow, horizontal-scroll]
broken:
  - id: one-slip-in-each-behaviour
    edits:
      - {file: thread.js, find: Date.parse(a.at) - Date.parse(b.at), replace: a.at.localeCompare(b.at)}
      - {file: reader.js, find: "if (place) ", replace: "if (place && focused) "}
      - {file: dom.js, find: " && child !== fixed", replace: ""}
      - {file: reply-form.js, find: 'field.value = "";', replace: ""}
      - {file: page.js, find: 'addEventListener("resize", draw);', replace: ""}
      - {file: styles.css, append: "html { scroll-padding-top: 0; } article { scroll-margin-top: 72px; }"}
    loses: [events, reading, writing, replies, folding, links]
  - id: drawn-by-eye
    edits:
      - file: styles.css
        append: "article { padding: 16px; gap: 12px; } .avatar { width: 36px; height: 36px; } h1 { font-size: 20px; } .author { font-size: 16px; }"
    loses: [pictures]

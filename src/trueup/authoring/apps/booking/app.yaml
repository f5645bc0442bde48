format: 1
title: Stillmere sauna booking
industry: wellness
page_type: booking form in steps
brief: |
  Build the booking page of Stillmere, a wood-fired sauna on a lake. It has a drawing of the lake beside a form in steps,
  with a marker of where one is.
given: [src/data.json]
copy: [Stillmere, "Heat, cold water, and quiet", A wood-fired sauna at the edge of the lake., Choose your session, Details, Review, Continue]
design:
  - A headline and a drawing of the lake set the mood, apart from the form.
  - The three steps are marked, and the current one is plain to see.
  - Sessions are roomy, aligned choices, and the chosen one stands out without shouting.
  - There is one clear primary button, with the total near it.
looks:
  forest:
    tone: calm and refined
    brief: It should feel hushed and refined, with deep forest green, mist and an elegant serif.
    design: ["The palette is deep green and soft neutrals, and the page feels calm rather than bare or loud."]
  cedar:
    tone: warm and welcoming
    brief: It should feel like warm cedar, with cream and bark brown, round friendly type and soft corners.
    design: ["The palette is cream and warm brown, and choices and buttons have soft, round corners."]
    theme: {font-display: '"Nunito", sans-serif', font-body: '"Nunito", sans-serif', color-page: "#faf4ec",
      color-surface: "#fffdf9", color-ink: "#2e2018", color-muted: "#6b584a", color-line: "#e5d6c5",
      color-accent: "#8a4520", color-on-accent: "#fffdf9", color-forest: "#2b2119", color-mist: "#f3e6d6",
      color-focus: "#b8733f", radius-sm: 1rem}
    classes: {font-display: font-display font-extrabold}
  ice:
    tone: cold and bracing
    brief: It should feel like the plunge, with ice white, midnight blue, tall narrow headings and square corners.
    design: ["The palette is ice white and midnight blue, with condensed headings and square corners."]
    theme: {font-display: '"Oswald", sans-serif', font-body: '"Open Sans", sans-serif', color-page: "#f1f6f9",
      color-surface: "#ffffff", color-ink: "#0f2231", color-muted: "#4b6070", color-line: "#c9d8e2",
      color-accent: "#134e75", color-on-accent: "#ffffff", color-forest: "#0c2433", color-mist: "#dfedf5",
      color-ember: "#a9dcf0", color-focus: "#3d86b5", radius-sm: "0"}
    classes: {rounded-full: "", border: border-2}
journeys:
  book:
    rules:
      - says: Step one has a choice `session` for each session in src/data.json, with its name, time and price.
        steps:
          - expect: {testid: session, texts: [First light, "12:00 to 13:30", "38", Under the stars]}
      - says: A booking starts with the first session and 2 guests, and its `total` is the price for each, as in "€56".
        steps:
          - expect: {testid: total, text: €56}
          - click: &dusk {testid: session, text: Dusk}
          - expect: {testid: total, text: €76}
      - says: The button `continue` leads on to the fields `name` and `email`, with the total still on show.
        steps:
          - &onward {click: {testid: continue}}
          - expect: {testid: session, visible: false}
          - expect: {testid: total, text: €76}
      - says: It then leads to the `review`, which repeats the session, name and email.
        steps:
          - fill: {testid: name, value: Ines Varga}
          - fill: {testid: email, value: ines@example.com}
          - *onward
          - expect: {testid: review, text: Dusk}
          - expect: {testid: review, text: Ines Varga}
          - expect: {testid: review, text: ines@example.com}
      - says: There `confirm` replaces the form with a `confirmation` that names the guest.
        steps:
          - click: {testid: confirm}
          - expect: {testid: confirmation, text: Ines Varga}
          - expect: {testid: confirm, visible: false}
  validation:
    rules:
      - says: Without an email like a@b.co the details stay, and `email-error` shows.
        steps:
          - *onward
          - fill: {testid: name, value: Olu Brandt}
          - fill: {testid: email, value: olu.example.com}
          - *onward
          - expect: {testid: email-error}
      - says: Without a name they stay too, and `name-error` shows only then.
        steps:
          - expect: {testid: name-error, visible: false}
          - fill: {testid: name, value: ""}
          - *onward
          - expect: {testid: name-error}
    cases:
      - - *onward
        - fill: {testid: email, value: rui@example.org}
        - *onward
        - expect: {testid: name-error}
        - expect: {testid: email-error, visible: false}
  back:
    rules:
      - says: From the second step on, `back` returns to the step before.
        steps:
          - click: *dusk
          - *onward
          - fill: {testid: name, value: Rui Sato}
          - click: {testid: back}
          - expect: {testid: session, count: 4}
      - says: Nothing that was chosen or typed is lost.
        steps:
          - *onward
          - expect: {testid: total, text: €76}
          - expect: {testid: name, value: Rui Sato}
    cases:
      - - click: {testid: session, text: High noon}
        - *onward
        - fill: {testid: name, value: Wen Abara}
        - fill: {testid: email, value: wen@example.net}
        - *onward
        - click: {testid: back}
        - expect: {testid: email, value: wen@example.net}
        - expect: {testid: total, text: €64}
  guests:
    optional: true
    rules:
      - says: In step one, `more` and `fewer` change `guests`, a bare number, and the total follows.
        steps:
          - click: {testid: more, times: 3}
          - expect: {testid: total, text: €140}
      - says: Choosing a session with fewer places brings the number down to fit.
        steps:
          - click: *dusk
          - expect: {testid: guests, text: "3", exact: true}
      - says: The buttons are disabled at the session's places and at 1.
        steps:
          - expect: {testid: more, enabled: false}
          - click: {testid: fewer, times: 2}
          - expect: {testid: fewer, enabled: false}
    cases:
      - - click: {testid: session, text: High noon}
        - click: {testid: more, times: 3}
        - click: {testid: more, times: 2}
        - click: {testid: session, text: Under the stars}
        - expect: {testid: guests, text: "4", exact: true}
  extras:
    optional: true
    rules:
      - says: Step one has a checkbox for each extra, in a label `extra` with its name.
        steps:
          - expect: {testid: extra, texts: [Linen robe, Birch whisk]}
      - says: While it is ticked, an extra adds its price for each guest to the total.
        steps:
          - click: {testid: extra, text: Linen robe}
          - click: {testid: extra, text: Birch whisk}
          - expect: {testid: total, text: €86}
          - click: {testid: extra, text: Linen robe}
          - expect: {testid: total, text: €74}
    cases:
      - - click: *dusk
        - click: {testid: extra, text: Birch whisk}
        - expect: {testid: total, text: €94}
        - click: {testid: extra, text: Birch whisk}
        - expect: {testid: total, text: €76}
  voucher:
    optional: true
    rules:
      - says: Step one has a field `voucher` and a button `apply`, and an unknown code shows `voucher-error`.
        steps:
          - fill: {testid: voucher, value: ash}
          - click: {testid: apply}
          - expect: {testid: voucher-error}
          - expect: {testid: total, text: €56}
      - says: The code EMBER, in any case, takes €10 off the total.
        steps:
          - fill: {testid: voucher, value: eMbEr}
          - click: {testid: apply}
          - expect: {testid: total, text: €46}
          - click: *dusk
          - expect: {testid: total, text: €66}
  first-visit:
    optional: true
    rules:
      - says: A button `first-visit` in step one opens `advice`, which says "Bring a swimsuit and arrive ten minutes early."
        steps:
          - expect: {testid: advice, visible: false}
          - click: {testid: first-visit}
          - expect: {testid: advice, text: Bring a swimsuit and arrive ten minutes early.}
      - says: It tells its state with aria-expanded, and a second click closes the advice.
        steps:
          - expect: {testid: first-visit, expanded: true}
          - click: {testid: first-visit}
          - expect: {testid: advice, visible: false}
bugs:
  cheap-extras:
    kind: two causes
    report: We sell far more robes and whisks than we are paid for, and nobody ever seems to order both.
    breaks: [extras]
    edits:
      - {file: src/booking.ts, find: each * booking.guests, replace: each + booking.session.price * (booking.guests - 1)}
      - {file: src/SessionStep.tsx, find: "[...booking.extras, extra]", replace: "[extra]"}
  bad-address:
    kind: wrong logical operator
    report: >-
      Front desk here. We keep getting bookings with addresses that cannot be real, so those guests never hear from us.
    breaks: [validation]
    edits:
      - {file: src/App.tsx, find: '(found.name || found.email)', replace: 'found.name && found.email'}
  typed-twice:
    kind: lost state
    report: I went to check which time I had picked, and when I returned I had to type everything again.
    breaks: [back]
    edits:
      - file: src/App.tsx
        find: "    setErrors({});\n"
        replace: |2
              setErrors({});
              setContact({ name: "", email: "" });
  overbooked:
    kind: stale value
    report: >-
      Five of us looked at the morning, settled on the evening instead, and paid. At the door there was room for three.
    breaks: [guests]
    edits:
      - file: src/SessionStep.tsx
        find: 'Math.min(booking.guests, session.places)'
        replace: 'Math.min(booking.guests, booking.session.places)'
  robe-for-ever:
    kind: inverted predicate
    report: I ticked the robe to see what it costs, and now I cannot get rid of it.
    breaks: [extras]
    edits:
      - {file: src/SessionStep.tsx, find: 'other !== extra', replace: 'other === extra'}
features:
  voucher:
    report: We have printed cards with a code for ten euros off, and guests have nowhere to type it.
    breaks: [voucher]
    edits:
      - {file: src/Voucher.tsx, delete: true}
      - {file: src/SessionStep.tsx, find: "import { Voucher } from \"./Voucher\";\n"}
      - file: src/SessionStep.tsx
        find: "      <Voucher discount={booking.discount} onApply={(discount) => change({ discount })} />\n"
      - {file: src/booking.ts, find: "  discount: number;\n"}
      - {file: src/booking.ts, find: "  discount: 0,\n"}
      - {file: src/booking.ts, find: ' - booking.discount'}
  first-visit:
    report: Newcomers ring us every day to ask what to bring. Could the page tell them, without crowding the form?
    breaks: [first-visit]
    edits:
      - {file: src/FirstVisit.tsx, delete: true}
      - {file: src/Scenery.tsx, find: "import { FirstVisit } from \"./FirstVisit\";\n"}
      - {file: src/Scenery.tsx, find: "        <FirstVisit />\n"}

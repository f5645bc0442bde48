format: 1
title: Stillmere sauna booking
industry: wellness
page_type: booking form in steps
tone: calm and refined
brief: |
  Build the booking page of Stillmere, a wood-fired sauna on a lake. It should feel hushed and refined: deep forest
  green, mist, an elegant serif, and a drawing of the lake. The form has three steps, "Session", "Details" and "Review",
  with one on show at a time and a marker of where one is.

  The sessions and extras are in src/data.json. A booking starts with the first session chosen and 2 guests. The
  `total`, written as €56, is on show in every step: the session's price for each guest.
given: [src/data.json]
copy: [Stillmere, "Heat, cold water, and quiet", A wood-fired sauna at the edge of the lake., Choose your session, Details, Review, Continue]
design:
  - The palette is deep green and soft neutrals, and the page feels calm rather than bare or loud.
  - An elegant serif headline and a drawing of the lake set the mood, apart from the form.
  - The three steps are marked, and the current one is plain to see.
  - Sessions are roomy, aligned choices, and the chosen one stands out without shouting.
  - There is one clear primary button, with the total near it.
journeys:
  book:
    requirement: |
      Step one has a choice `session` for each session, with its name, time and price. The button `continue` leads on to
      the fields `name` and `email`, then to the `review`, which repeats the session, name and email. There `confirm`
      replaces the form with a `confirmation` that names the guest.
    steps:
      - click: {testid: session, text: Dusk}
      - click: {testid: continue}
      - fill: {testid: name, value: Ines Varga}
      - fill: {testid: email, value: ines@example.com}
      - click: {testid: continue}
      - expect: {testid: review, text: Dusk}
      - click: {testid: confirm}
      - expect: {testid: confirmation, text: Ines Varga}
  validation:
    requirement: |
      Continuing from the details needs a name, and an email like a@b.co. Otherwise the step stays, and `name-error` or
      `email-error` shows beside each field that is wrong.
    steps:
      - click: {testid: continue}
      - fill: {testid: name, value: Ines Varga}
      - fill: {testid: email, value: ines.example.com}
      - click: {testid: continue}
      - expect: {testid: email-error}
      - expect: {testid: name-error, visible: false}
  back:
    requirement: |
      From the second step on, `back` returns to the step before. Nothing that was chosen or typed is lost.
    steps:
      - click: {testid: continue}
      - fill: {testid: name, value: Ines Varga}
      - click: {testid: back}
      - expect: {testid: session, count: 4}
      - click: {testid: continue}
      - expect: {testid: name, value: Ines Varga}
  guests:
    optional: true
    requirement: |
      In step one, `more` and `fewer` change `guests`, a bare number, from 1 up to the session's places. Choosing a
      session with fewer places brings the number down to fit.
    steps:
      - click: {testid: more, times: 3}
      - expect: {testid: total, text: €140}
      - click: {testid: session, text: Dusk}
      - expect: {testid: guests, text: "3", exact: true}
  extras:
    optional: true
    requirement: |
      Step one has a checkbox for each extra, in a label `extra` with its name. A ticked extra adds its price for each
      guest to the total.
    steps:
      - click: {testid: extra, text: Linen robe}
      - expect: {testid: total, text: €68}
      - click: {testid: extra, text: Linen robe}
      - expect: {testid: total, text: €56}
  voucher:
    optional: true
    requirement: |
      Step one has a field `voucher` and a button `apply`. The code EMBER, in any case, takes €10 off the total. Any
      other shows `voucher-error`.
    steps:
      - fill: {testid: voucher, value: ash}
      - click: {testid: apply}
      - expect: {testid: voucher-error}
      - fill: {testid: voucher, value: ember}
      - click: {testid: apply}
      - expect: {testid: total, text: €46}
  first-visit:
    optional: true
    requirement: |
      A button `first-visit`, on show in step one, opens and closes `advice`, which is closed at first and says "Bring a
      swimsuit and arrive ten minutes early." The button tells its state with aria-expanded.
    steps:
      - expect: {testid: advice, visible: false}
      - click: {testid: first-visit}
      - expect: {testid: advice, text: Bring a swimsuit}
      - expect: {testid: first-visit, expanded: true}
bugs:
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

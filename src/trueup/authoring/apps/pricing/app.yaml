format: 1
title: Roostwork desk prices
industry: coworking
page_type: pricing calculator
tone: bright and confident
brief: |
  Build the pricing page of Roostwork, which rents desks to small teams. It should feel bright and sure of itself: airy
  white and pale aqua, deep teal, bold geometric headings, and a small drawing for each plan. The choices stand beside a
  quote that updates at once.

  The plans and add-ons are in src/data.json, with prices for one person for one month. The page starts with Fixed desk,
  3 people, monthly billing and no add-ons. The quote's `total` is the cost of one month, rounded to a whole amount and
  written as $1,200.
given: [src/data.json]
copy: [Roostwork, Room for your whole flock, Pick a space and see your price. No joining fee., Choose a space, Size your team, Your quote]
design:
  - A bold headline and clearly titled groups lead the eye through the choices in order.
  - The plans are equal, aligned cards with drawings in one style, and the chosen one is unmistakable.
  - The quote is the strongest panel, and its total the most prominent figure.
  - Teal and pale neutrals with at most one warm highlight make a fresh, coherent palette.
  - Controls share their corner radius, borders and spacing.
journeys:
  plan:
    requirement: |
      Each plan is a choice `plan` with its name and price. The total is the chosen plan's price for each person.
    steps:
      - expect: {testid: total, text: "$900"}
      - click: {testid: plan, text: Studio}
      - expect: {testid: total, text: "$1,350"}
  people:
    requirement: |
      The number of people, from 1 to 40, can be typed in the field `people`, or changed by one with the buttons `more`
      and `fewer`.
    steps:
      - fill: {testid: people, value: "2"}
      - click: {testid: more}
      - click: {testid: more}
      - expect: {testid: people, value: {equals: "4"}}
      - expect: {testid: total, text: "$1,200"}
  yearly:
    requirement: |
      Buttons `billing` ("Monthly", "Yearly") choose how to pay. Yearly takes 15% off the total.
    steps:
      - click: {testid: billing, text: Yearly}
      - expect: {testid: total, text: "$765"}
      - click: {testid: billing, text: Monthly}
      - expect: {testid: total, text: "$900"}
  add-ons:
    optional: true
    requirement: |
      Each add-on has a checkbox, in a label `add-on` with its name. Any number can be ticked, and each adds its price
      for each person, before any discount.
    steps:
      - click: {testid: add-on, text: Locker}
      - click: {testid: add-on, text: Meeting rooms}
      - expect: {testid: total, text: "$1,065"}
  volume:
    optional: true
    requirement: |
      Teams of 10 or more get 10% off, and teams of 20 or more get 20% off instead. The yearly discount is taken from
      what remains.
    steps:
      - fill: {testid: people, value: "10"}
      - expect: {testid: total, text: "$2,700"}
      - fill: {testid: people, value: "20"}
      - expect: {testid: total, text: "$4,800"}
  budget:
    optional: true
    requirement: |
      A field `budget`, empty at first, takes a monthly amount. Once it has one, `verdict` compares the total with it,
      as in "$100 under budget" or "$50 over budget".
    steps:
      - fill: {testid: budget, value: "1000"}
      - expect: {testid: verdict, text: $100 under budget}
      - click: {testid: plan, text: Studio}
      - expect: {testid: verdict, text: $350 over budget}
  compare:
    optional: true
    requirement: |
      A button `compare` opens and closes a table, closed at first. It has a row `comparison` for each plan, with its
      name and the total that it would come to with the other choices as they are.
    steps:
      - fill: {testid: people, value: "5"}
      - click: {testid: compare}
      - expect: {testid: comparison, texts: ["$900", "$1,500", "$2,250"]}
bugs:
  crowd:
    kind: string concatenation
    report: There were two of us and we have hired a third. I pressed plus once, and was quoted for a small army.
    breaks: [people]
    edits:
      - {file: src/Team.tsx, find: 'step(Number(people) + 1)', replace: 'step(Number(people + 1))'}
  too-cheap:
    kind: discount in place of remainder
    report: >-
      Sales here. A customer wants to hold us to the price that the site gave her for paying by the year. It would not
      cover the coffee.
    breaks: [yearly]
    edits:
      - {file: src/prices.ts, find: 'isYearly ? 1 - YEARLY_DISCOUNT : 1', replace: 'isYearly ? YEARLY_DISCOUNT : 1'}
  one-add-on:
    kind: overwritten state
    report: We need lockers and meeting rooms, but the page will only let me have one or the other.
    breaks: [add-ons]
    edits:
      - {file: src/AddOns.tsx, find: '[...chosen, addOn]', replace: '[addOn]'}
  small-discount:
    kind: first match wins
    report: >-
      There are twenty-four of us. We were promised your best team rate, but we get the same as the firm of twelve next
      door.
    breaks: [volume]
    edits:
      - {file: src/prices.ts, find: 'TIERS.findLast(', replace: 'TIERS.find('}
features:
  budget:
    report: I have a fixed sum to spend each month, and I keep doing the subtraction in my head as I try things out.
    breaks: [budget]
    edits:
      - {file: src/Budget.tsx, delete: true}
      - {file: src/Quote.tsx, find: "import { Budget } from \"./Budget\";\n"}
      - {file: src/Quote.tsx, find: "      <Budget total={total} />\n"}
  compare:
    report: I click from plan to plan and write the totals on my hand. Could I see what each would cost us, all at once?
    breaks: [compare]
    edits:
      - {file: src/Comparison.tsx, delete: true}
      - {file: src/Quote.tsx, find: "import { Comparison } from \"./Comparison\";\n"}
      - {file: src/Quote.tsx, find: "      <Comparison order={order} />\n"}

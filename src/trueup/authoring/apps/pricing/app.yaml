format: 1
title: Roostwork desk prices
industry: coworking
page_type: pricing calculator
brief: |
  Build the pricing page of Roostwork, which rents desks to small teams. The choices, with a small drawing for each plan,
  stand beside a quote that updates at once.
given: [src/data.json]
copy: [Roostwork, Room for your whole flock, Pick a space and see your price. No joining fee., Choose a space, Size your team, Your quote]
design:
  - A bold headline and clearly titled groups lead the eye through the choices in order.
  - The plans are equal, aligned cards with drawings in one style, and the chosen one is unmistakable.
  - The quote is the strongest panel, and its total the most prominent figure.
  - Controls share their corner radius, borders and spacing.
looks:
  lagoon:
    tone: bright and confident
    brief: It should feel bright and sure of itself, with airy white, pale aqua, deep teal and bold geometric headings.
    design: ["Teal and pale neutrals with at most one warm highlight make a fresh, coherent palette."]
  club:
    tone: discreet, like a members' club
    brief: It should feel like a members' club, with ivory, oxblood and brass, serif headings and fine square frames.
    design: ["The page is ivory and oxblood with serif headings, and its cards have fine, nearly square frames."]
    theme: {font-display: '"Playfair Display", serif', font-body: '"Lato", sans-serif', color-page: "#f9f5ee",
      color-surface: "#fffdf9", color-ink: "#32151a", color-muted: "#6b5553", color-line: "#e0d3c3",
      color-accent: "#7d2233", color-on-accent: "#fffdf9", color-aqua: "#f1e4d8", color-sun: "#e6c384",
      color-focus: "#a8742a", radius-3xl: 0.25rem, radius-2xl: 0.125rem, radius-xl: 0.125rem, radius-lg: 0.125rem}
    classes: {border-2: border, font-extrabold: font-semibold, shadow-lg: "", shadow-xl: ""}
  lilac:
    tone: soft and sociable
    brief: It should feel soft and sociable, with lilac and deep violet, round type and very round corners.
    design: ["The page is lilac and violet with round type, and its cards and buttons are very round."]
    theme: {font-display: '"Nunito", sans-serif', font-body: '"Nunito", sans-serif', color-page: "#f7f4fd",
      color-ink: "#251a4a", color-muted: "#5c5479", color-line: "#ddd5f0", color-accent: "#5636b5",
      color-on-accent: "#ffffff", color-aqua: "#e9e2fa", color-sun: "#ffd98e", color-focus: "#c2701c",
      radius-3xl: 2rem, radius-2xl: 1.75rem, radius-xl: 1.5rem, radius-lg: 1.25rem}
    classes: {font-extrabold: font-black}
journeys:
  plan:
    rules:
      - says: Each plan in src/data.json is a choice `plan`, with its name and its price for one person for one month.
        steps:
          - expect: {testid: plan, texts: [Hot desk, "300", Studio]}
      - says: The page starts with Fixed desk for 3 people, and `total` is the cost of a month, as in "$1,200".
        steps:
          - expect: {testid: total, text: "$900"}
          - click: &studio {testid: plan, text: Studio}
          - expect: {testid: total, text: "$1,350"}
  people:
    rules:
      - says: The number of people is typed in the field `people`, or changed by one with the buttons `more` and `fewer`.
        steps:
          - fill: {testid: people, value: "2"}
          - click: {testid: more, times: 3}
          - click: {testid: fewer}
          - expect: {testid: people, value: "4"}
          - expect: {testid: total, text: "$1,200"}
      - says: When the field is left, a number outside 1 to 40 becomes the nearest of the two.
        steps:
          - fill: {testid: people, value: "55"}
          - press: Tab
          - expect: {testid: people, value: "40"}
          - fill: {testid: people, value: "0"}
          - press: Tab
          - expect: {testid: people, value: "1"}
    cases:
      - - fill: {testid: people, value: "7"}
        - click: {testid: more}
        - expect: {testid: total, text: "$2,400"}
  yearly:
    rules:
      - says: Buttons `billing` ("Monthly", "Yearly") choose how to pay, and Yearly takes 15% off the total.
        steps:
          - &yearly {click: {testid: billing, text: Yearly}}
          - expect: {testid: total, text: "$765"}
          - click: {testid: billing, text: Monthly}
          - expect: {testid: total, text: "$900"}
      - says: The total is rounded to the nearest dollar.
        steps:
          - *yearly
          - click: *studio
          - fill: {testid: people, value: "4"}
          - expect: {testid: total, text: "$1,530", exact: true}
          - fill: {testid: people, value: "1"}
          - expect: {testid: total, text: "$383", exact: true}
    cases:
      - - click: {testid: plan, text: Hot desk}
        - *yearly
        - expect: {testid: total, text: "$459"}
  add-ons:
    optional: true
    rules:
      - says: Each add-on has a checkbox, in a label `add-on` with its name.
        steps:
          - expect: {testid: add-on, texts: [Locker, Meeting rooms, Parking]}
      - says: Any number can be ticked, and each adds its price for each person.
        steps:
          - click: {testid: add-on, text: Locker}
          - click: {testid: add-on, text: Meeting rooms}
          - expect: {testid: total, text: "$1,065"}
    cases:
      - - click: {testid: add-on, text: Parking}
        - click: {testid: add-on, text: Locker}
        - click: *studio
        - click: {testid: add-on, text: Locker}
        - expect: {testid: total, text: "$1,530"}
  volume:
    optional: true
    rules:
      - says: Teams of 10 or more get 10% off, and teams of 20 or more get 20% off instead.
        steps:
          - fill: {testid: people, value: "10"}
          - expect: {testid: total, text: "$2,700"}
          - fill: {testid: people, value: "20"}
          - expect: {testid: total, text: "$4,800"}
      - says: The yearly discount is taken from what remains.
        steps:
          - *yearly
          - expect: {testid: total, text: "$4,080"}
    cases:
      - - fill: {testid: people, value: "19"}
        - expect: {testid: total, text: "$5,130"}
        - fill: {testid: people, value: "31"}
        - *yearly
        - expect: {testid: total, text: "$6,324"}
  budget:
    optional: true
    rules:
      - says: A field `budget` takes a monthly amount, and only then `verdict` shows, as in "$60 under budget".
        steps:
          - expect: {testid: verdict, visible: false}
          - fill: {testid: budget, value: "1000"}
          - expect: {testid: verdict, text: $100 under budget}
      - says: It follows the total and the amount, as in "$50 over budget".
        steps:
          - click: *studio
          - expect: {testid: verdict, text: $350 over budget}
          - fill: {testid: budget, value: "1275"}
          - expect: {testid: verdict, text: $75 over budget}
  compare:
    optional: true
    rules:
      - says: A button `compare` opens a row `comparison` for each plan, with its name.
        steps:
          - expect: {testid: comparison, visible: false}
          - fill: {testid: people, value: "5"}
          - click: {testid: compare}
          - expect: {testid: comparison, texts: [Hot desk, Fixed desk, Studio]}
      - says: Each has the total that the plan would come to with the other choices as they are.
        steps:
          - expect: {testid: comparison, texts: ["$900", "$1,500", "$2,250"]}
      - says: A second click closes them.
        steps:
          - click: {testid: compare}
          - expect: {testid: comparison, visible: false}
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
    breaks: [yearly, volume]
    edits:
      - {file: src/prices.ts, find: 'isYearly ? 1 - YEARLY_DISCOUNT : 1', replace: 'isYearly ? YEARLY_DISCOUNT : 1'}
  one-add-on:
    kind: overwritten state
    report: >-
      We need lockers and meeting rooms, but the page will only let me have one or the other. Even that one seems
      too cheap for a whole team.
    breaks: [add-ons]
    edits:
      - {file: src/AddOns.tsx, find: '[...chosen, addOn]', replace: '[addOn]'}
      - {file: src/prices.ts, find: ', 0) * people;', replace: ', 0);'}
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

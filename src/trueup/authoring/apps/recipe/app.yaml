format: 1
title: The Sunday Spoon recipe
industry: food publishing
page_type: recipe scaler
tone: editorial
brief: |
  Build a recipe page for The Sunday Spoon, a cookery magazine. It should read like a printed spread: a masthead, a
  large serif title, fine rules, one tomato red, and a drawing of the dish. The ingredients stand beside the method.

  The recipe is in src/data.json, with amounts for 4 servings. Each ingredient is an `ingredient` that shows its name
  and its `amount`, rounded to one decimal at most: "400 g", or "1.5" where there is no unit. Every step of the method
  is on show, as a `step`.
given: [src/data.json]
copy: [The Sunday Spoon, Slow tomato and ricotta tart, "Late tomatoes, a cold slab of pastry, and an hour with nothing else to do.", Ingredients, Method, Serves]
design:
  - The page reads like a magazine spread, with a masthead, a large serif title and fine rules.
  - One red accent on paper and ink does all the emphasis.
  - A drawing of the dish balances the title and belongs to the same palette.
  - Amounts line up in a ruled list that is easy to scan, beside a method with comfortable line length and spacing.
  - The controls are quiet and fit the printed look, and the current step is plain to see.
journeys:
  scale:
    requirement: |
      Buttons `more` and `fewer` change `servings`, a bare number, by one, from 1 to 12. Every amount follows.
    steps:
      - click: {testid: more, times: 2}
      - expect: {testid: servings, text: "6", exact: true}
      - expect: {testid: amount, texts: [480 g, 900 g, 375 g, 60 g, "1.5", 3 tbsp, 9 sprigs]}
  gather:
    requirement: |
      Each ingredient has a checkbox `have`, and `gathered` counts the ticks, as in "2 of 7 gathered".
    steps:
      - check: {testid: have, within: {testid: ingredient, text: ricotta}}
      - check: {testid: have, within: {testid: ingredient, text: thyme}}
      - expect: {testid: gathered, text: 2 of 7 gathered}
  follow:
    requirement: |
      One step is current, at first the first, and has aria-current="step". Buttons `previous-step` and `next-step` move
      that mark, and `progress` reads like "Step 2 of 4".
    steps:
      - click: {testid: next-step, times: 3}
      - expect: {testid: progress, text: Step 4 of 4}
      - click: {testid: previous-step}
      - expect: {testid: step, nth: 2, attribute: {aria-current: step}}
  ounces:
    optional: true
    requirement: |
      Buttons `unit` ("Grams", "Ounces") switch the weights, for any number of servings. An ounce is 28.35 g, written as
      "11.3 oz". Other amounts stay as they are.
    steps:
      - click: {testid: fewer, times: 2}
      - click: {testid: unit, text: Ounces}
      - expect: {testid: amount, texts: [5.6 oz, 10.6 oz, 4.4 oz, 0.7 oz, "0.5", 1 tbsp, 3 sprigs]}
  timer:
    optional: true
    requirement: |
      An oven `timer` shows 35:00. The button `toggle-timer` starts it counting down by the second, and pauses it again.
    steps:
      - click: {testid: toggle-timer}
      - wait: 2500
      - expect: {testid: timer, text: "34:57"}
      - click: {testid: toggle-timer}
      - wait: 3s
      - expect: {testid: timer, text: "34:57"}
  vegan:
    optional: true
    requirement: |
      A checkbox `vegan`, off at first, shows each ingredient that has a "vegan" name in the data under that name
      instead.
    steps:
      - check: {testid: vegan}
      - expect: {testid: ingredient, text: silken tofu}
      - expect: {testid: ingredient, text: ricotta, visible: false}
  notes:
    optional: true
    requirement: |
      A text area `notes` keeps what the cook types, as it is typed, so that it is still there after a reload.
    steps:
      - fill: {testid: notes, value: More thyme next time}
      - reload
      - expect: {testid: notes, value: More thyme next time}
bugs:
  ticks-do-nothing:
    kind: mutated state
    report: I like to tick things off as I get them out of the cupboard, but the boxes ignore me.
    breaks: [gather]
    edits:
      - {file: src/Ingredients.tsx, find: 'const next = new Set(gathered);', replace: 'const next = gathered;'}
  never-finished:
    kind: off-by-one limit
    report: I cook along with the buttons, and they give up on me just before the tart is done.
    breaks: [follow]
    edits:
      - file: src/Method.tsx
        find: 'current === recipe.steps.length - 1'
        replace: 'current + 1 === recipe.steps.length - 1'
  american-portions:
    kind: wrong variable
    report: >-
      Writing from Ohio. I made this for two and had enough pastry and tomatoes for twice as many, with only half an
      egg.
    breaks: [ounces]
    edits:
      - {file: src/amounts.ts, find: 'scaled / GRAMS_PER_OUNCE', replace: 'amount / GRAMS_PER_OUNCE'}
  stuck-timer:
    kind: stale closure
    report: I trusted your timer and burnt the tart. It ticked once, and that was the last I heard of it.
    breaks: [timer]
    edits:
      - {file: src/Timer.tsx, find: 'setLeft((seconds) => seconds - 1)', replace: 'setLeft(left - 1)'}
features:
  vegan:
    report: >-
      My daughter has given up eggs and dairy. I hear that your kitchen tested swaps for this tart. Can the page show
      them?
    breaks: [vegan]
    edits:
      - {file: src/Ingredients.tsx, find: "  const [isVegan, setIsVegan] = useState(false);\n"}
      - file: src/Ingredients.tsx
        find: |2
                <label className="mt-4 flex items-center gap-3 text-accent italic">
                  <input
                    type="checkbox"
                    data-testid="vegan"
                    checked={isVegan}
                    onChange={(event) => setIsVegan(event.target.checked)}
                    className="size-4 accent-accent"
                  />
                  Make it vegan
                </label>
      - file: src/Ingredients.tsx
        find: '(isVegan && ingredient.vegan) || ingredient.name'
        replace: 'ingredient.name'
  notes:
    report: I scribble all over my cookery books, and I miss having a margin here that remembers what I changed.
    breaks: [notes]
    edits:
      - {file: src/Notes.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Notes } from \"./Notes\";\n"}
      - {file: src/App.tsx, find: "              <Notes />\n"}

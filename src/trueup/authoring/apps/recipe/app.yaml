format: 1
title: The Sunday Spoon recipe
industry: food publishing
page_type: recipe scaler
brief: |
  Build a recipe page for The Sunday Spoon, a cookery magazine. It has a masthead, a large title and a drawing of the
  dish, and the ingredients stand beside the method.
given: [src/data.json]
copy: [The Sunday Spoon, Slow tomato and ricotta tart, "Late tomatoes, a cold slab of pastry, and an hour with nothing else to do.", Ingredients, Method, Serves]
design:
  - A drawing of the dish balances the title.
  - Amounts line up in a ruled list that is easy to scan, beside a method with comfortable line length and spacing.
  - The controls are quiet and fit the look, and the current step is plain to see.
looks:
  print:
    tone: editorial
    brief: It should read like a printed spread, with a large serif title, fine rules and one tomato red.
    design: ["The page reads like a magazine spread, and one red accent on paper and ink does all the emphasis."]
  kitchen:
    tone: homely and cheerful
    brief: It should feel like a family kitchen, with butter yellow and basil green, round type and round buttons.
    design: ["The page is pale yellow with one green accent, round sans-serif type and round buttons."]
    theme: {font-display: '"Poppins", sans-serif', font-body: '"Nunito", sans-serif', color-page: "#fffaeb",
      color-surface: "#f7efcf", color-ink: "#24301f", color-muted: "#586049", color-line: "#e4dcb9",
      color-accent: "#35682b", color-on-accent: "#fffaeb"}
    classes: {border: rounded-xl border, border-double: "", border-b-4: border-b-2, italic: "", font-black: font-bold,
      bg-surface: rounded-2xl bg-surface, text-7xl: text-6xl}
  bistro:
    tone: dark, like a bistro's chalkboard
    brief: It should feel like a bistro's chalkboard, with slate black, chalk white, amber and tall narrow headings.
    design: ["The page is slate black with chalk white text, one amber accent and condensed headings."]
    theme: {font-display: '"Oswald", sans-serif', font-body: '"Lato", sans-serif', color-page: "#1b1e1d",
      color-surface: "#282d2b", color-ink: "#f3efe6", color-muted: "#b6b8ae", color-line: "#414846",
      color-accent: "#f0b75e", color-on-accent: "#1b1e1d"}
    classes: {rounded-full: "", border-double: border-dotted, italic: "", font-black: font-medium, tracking-tight: ""}
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
journeys:
  scale:
    rules:
      - says: Each ingredient in src/data.json is an `ingredient` with its name and its `amount`, as in "400 g" or 1.5.
        steps:
          - expect: {testid: ingredient, texts: [puff pastry, 600 g, ricotta, hard cheese, egg, 2 tbsp, thyme]}
      - says: Buttons `more` and `fewer` change `servings`, a bare number that starts at 4, and every amount follows.
        steps:
          - click: {testid: more, times: 2}
          - expect: {testid: servings, text: "6", exact: true}
          - expect: {testid: amount, texts: [480 g, 900 g, 375 g, 60 g, "1.5", 3 tbsp, 9 sprigs]}
      - says: Amounts are rounded to one decimal at most.
        steps:
          - click: {testid: fewer, times: 3}
          - expect: {testid: amount, texts: [240 g, 450 g, 187.5 g, 30 g, "0.8", 1.5 tbsp, 4.5 sprigs]}
      - says: At 1 serving, `fewer` is disabled.
        steps:
          - click: {testid: fewer, times: 2}
          - expect: {testid: fewer, enabled: false}
  gather:
    rules:
      - says: Each ingredient has a checkbox `have`, and `gathered` counts the ticks, as in "4 of 7 gathered".
        steps:
          - check: {testid: have, within: {testid: ingredient, text: ricotta}}
          - check: {testid: have, within: {testid: ingredient, text: thyme}}
          - expect: {testid: gathered, text: 2 of 7 gathered}
    cases:
      - - check: &tomatoes {testid: have, within: {testid: ingredient, text: tomatoes}}
        - expect: {testid: gathered, text: 1 of 7 gathered}
        - uncheck: *tomatoes
        - expect: {testid: gathered, text: 0 of 7 gathered}
  follow:
    rules:
      - says: Every step of the method is on show as a `step`, and the current one, at first the first, has aria-current=step.
        steps:
          - expect: {testid: step, texts: [Slice the tomatoes, Line a tin, Lay the tomatoes, Bake at]}
          - expect: {testid: step, nth: 0, attribute: {aria-current: step}}
      - says: Buttons `previous-step` and `next-step` move that mark, and `progress` follows, as in "Step 1 of 4".
        steps:
          - click: {testid: next-step, times: 3}
          - expect: {testid: progress, text: Step 4 of 4}
          - click: {testid: previous-step}
          - expect: {testid: step, nth: 2, attribute: {aria-current: step}}
    cases:
      - - click: {testid: next-step, times: 2}
        - click: {testid: previous-step}
        - expect: {testid: progress, text: Step 2 of 4}
        - click: {testid: next-step, times: 2}
        - expect: {testid: step, nth: 3, attribute: {aria-current: step}}
  ounces:
    optional: true
    rules:
      - says: Buttons `unit` ("Grams", "Ounces") switch the weights for any number of servings, at 28.35 g, as in "11.3 oz".
        steps:
          - click: {testid: fewer, times: 2}
          - click: {testid: unit, text: Ounces}
          - expect: {testid: amount, nth: 0, text: 5.6 oz}
      - says: Other amounts stay as they are.
        steps:
          - expect: {testid: amount, texts: [oz, 10.6 oz, 4.4 oz, 0.7 oz, "0.5", 1 tbsp, 3 sprigs]}
    cases:
      - - click: {testid: unit, text: Ounces}
        - click: {testid: more}
        - expect: {testid: amount, nth: 1, text: 26.5 oz}
        - click: {testid: unit, text: Grams}
        - expect: {testid: amount, nth: 1, text: 750 g}
  timer:
    optional: true
    rules:
      - says: An oven `timer` shows 35:00, and the button `toggle-timer` starts it counting down by the second.
        steps:
          - expect: {testid: timer, text: "35:00"}
          - &toggle {click: {testid: toggle-timer}}
          - wait: 2500
          - expect: {testid: timer, text: "34:57"}
      - says: The same button pauses it.
        steps:
          - *toggle
          - wait: 3s
          - expect: {testid: timer, text: "34:57"}
    cases:
      - - *toggle
        - wait: 5500
        - expect: {testid: timer, text: "34:54"}
  vegan:
    optional: true
    rules:
      - says: While a checkbox `vegan` is ticked, each ingredient that has a vegan name in the data goes by that name.
        steps:
          - check: {testid: vegan}
          - expect: {testid: ingredient, texts: [olive oil pastry, tomatoes, silken tofu, yeast, flax egg, oil, thyme]}
          - expect: {testid: ingredient, text: ricotta, visible: false}
          - uncheck: {testid: vegan}
          - expect: {testid: ingredient, text: ricotta}
  notes:
    optional: true
    rules:
      - says: A text area `notes` keeps what the cook types, as it is typed, so that it is still there after a reload.
        steps:
          - fill: {testid: notes, value: More thyme next time}
          - reload
          - expect: {testid: notes, value: More thyme next time}
          - fill: {testid: notes, value: Less salt}
          - reload
          - expect: {testid: notes, value: Less salt}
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
      Writing from Ohio. I made this for two and had enough pastry and tomatoes for twice as many. My cousin in
      Leeds had no such trouble.
    breaks: [ounces]
    edits:
      - {file: src/amounts.ts, find: 'scaled / GRAMS_PER_OUNCE', replace: 'amount / GRAMS_PER_OUNCE'}
      - file: src/Ingredients.tsx
        find: formatAmount(ingredient, servings, weights)
        replace: 'formatAmount(ingredient, weights === "Grams" ? servings : recipe.servings, weights)'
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

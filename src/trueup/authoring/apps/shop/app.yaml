format: 1
title: Kiln & Quay pottery shop
industry: homeware retail
page_type: shop with filters and a basket
brief: |
  Build the shop page of Kiln & Quay, a small harbour pottery. It has a short introduction, the catalogue with a simple
  drawing of each piece in its glaze, and a basket beside it.
given: [src/data.json]
copy:
  - Kiln & Quay
  - Pots for every day, thrown by the sea
  - Small batches of stoneware, glazed with what the tide leaves behind.
  - The winter firing
  - Your basket
  - Nothing here yet.
design:
  - Each product has a drawing on a calm ground, and the cards line up in an even grid with room between them.
  - The basket is a distinct, tidy panel that does not compete with the products.
  - Filters and buttons share one restrained style, and the chosen filter is plain to see.
looks:
  clay:
    tone: warm and handmade
    brief: It should feel warm and handmade, with paper and clay colours, soft corners and a bookish heading.
    design:
      - The page keeps to warm paper and clay tones with one accent, and is neither black on plain white nor loud.
      - A large serif headline leads the page, and is clearly set apart from quieter supporting text.
  gallery:
    tone: cool and exact, like a gallery
    brief: It should feel like a gallery, with cool greys, one deep blue, square corners and tall, narrow headings.
    design:
      - The page keeps to white and cool greys with one deep blue accent, and its corners are square.
      - A large condensed headline leads the page, and is clearly set apart from quieter supporting text.
    theme:
      font-display: '"Oswald", sans-serif'
      font-body: '"Inter", sans-serif'
      color-page: "#f4f6f8"
      color-surface: "#ffffff"
      color-ink: "#141a22"
      color-muted: "#525c6a"
      color-line: "#cfd6df"
      color-accent: "#1d3f9e"
      color-on-accent: "#ffffff"
      color-sand: "#e3e8ee"
    classes: {rounded-full: "", rounded-2xl: "", rounded-xl: "", italic: uppercase tracking-widest, tracking-tight: ""}
  night:
    tone: dark and glowing, like a kiln at night
    brief: It should feel like the kiln at night, with charcoal grounds, one ember accent and sturdy geometric type.
    design:
      - The page is dark charcoal with light text and one ember accent, and nothing on it is neon.
      - A heavy geometric headline leads the page, and is clearly set apart from quieter supporting text.
    theme:
      font-display: '"Poppins", sans-serif'
      font-body: '"Nunito", sans-serif'
      color-page: "#191715"
      color-surface: "#24211e"
      color-ink: "#f4ede4"
      color-muted: "#bdb2a5"
      color-line: "#453f39"
      color-accent: "#f0a868"
      color-on-accent: "#191715"
      color-sand: "#35302b"
      radius-2xl: 0.625rem
      radius-xl: 0.375rem
    classes: {rounded-full: rounded-md, italic: "", font-display: font-display font-semibold}
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
journeys:
  basket:
    rules:
      - says: Each piece in src/data.json is a card `product`, in the file's order at first, with its name and glaze.
        steps:
          - expect: {testid: product, texts: [Harbour mug, Ebb bowl, Beacon, Moon, Slipway, Salt, Driftwood, Supper, Early]}
          - expect: {testid: product, nth: 7, text: Peat black}
      - says: A card shows its `price`, and all money is written as in "£24.00".
        steps:
          - expect: {testid: price, nth: 5, text: "£9.00"}
      - says: A card's button `add` puts the piece in the basket, which has one `basket-line` for each different piece.
        steps:
          - click: &mug {testid: add, within: {testid: product, text: Harbour mug}}
          - click: &bowl {testid: add, within: {testid: product, text: Ebb bowl}}
          - click: *mug
          - expect: {testid: basket-line, texts: [Harbour mug, Ebb bowl]}
      - says: A line shows the piece's name and its `quantity` as a bare number, and the basket shows the `subtotal`.
        steps:
          - expect: {testid: quantity, texts: [{equals: "2"}, {equals: "1"}]}
          - expect: {testid: subtotal, text: "£80.00"}
      - says: The `add` of a piece with no stock is disabled.
        steps:
          - expect: {testid: add, within: {testid: product, text: Driftwood bottle}, enabled: false}
    cases:
      - - click: &dish {testid: add, within: {testid: product, text: Salt dish}}
        - click: *dish
        - click: *dish
        - expect: {testid: quantity, text: "3", exact: true}
        - expect: {testid: subtotal, text: "£27.00"}
  filter:
    rules:
      - says: Buttons `category` ("All", "Cups", "Bowls", "Vases") narrow the cards.
        steps:
          - click: {testid: category, text: Bowls}
          - expect: {testid: product, texts: [Ebb bowl, Salt dish, Supper bowl]}
          - click: {testid: category, text: Vases}
          - expect: {testid: product, count: 3}
      - says: A checkbox `in-stock`, off at first, also hides the pieces with no stock.
        steps:
          - check: {testid: in-stock}
          - expect: {testid: product, texts: [Beacon vase, Moon jar]}
    cases:
      - - check: {testid: in-stock}
        - click: {testid: category, text: Cups}
        - expect: {testid: product, texts: [Harbour mug, Slipway beaker]}
        - click: {testid: category, text: All}
        - expect: {testid: product, count: 7}
  quantity:
    rules:
      - says: In a basket line, `more` and `fewer` change the quantity by one, and the subtotal follows.
        steps:
          - click: *bowl
          - click: {testid: more}
          - expect: {testid: quantity, text: "2", exact: true}
          - expect: {testid: subtotal, text: "£64.00"}
      - says: At zero the line goes.
        steps:
          - click: {testid: fewer, times: 2}
          - expect: {testid: basket-line, count: 0}
    cases:
      - - click: *mug
        - click: *dish
        - click: {testid: more, nth: 1, times: 2}
        - click: {testid: fewer, nth: 0}
        - expect: {testid: basket-line, texts: [Salt dish]}
        - expect: {testid: subtotal, text: "£27.00"}
  sort:
    optional: true
    rules:
      - says: A select `sort` orders the cards by "Lowest price" or "Highest price".
        steps:
          - select: {testid: sort, option: Lowest price}
          - expect: {testid: price, count: 9, sorted: ascending}
          - select: {testid: sort, option: Highest price}
          - expect: {testid: price, count: 9, sorted: descending}
      - says: Its first option, "Featured", is the file's order.
        steps:
          - select: {testid: sort, option: Featured}
          - expect: {testid: product, nth: 0, text: Harbour mug}
    cases:
      - - click: {testid: category, text: Bowls}
        - select: {testid: sort, option: Highest price}
        - expect: {testid: product, texts: [Supper bowl, Ebb bowl, Salt dish]}
  delivery:
    optional: true
    rules:
      - says: A basket with something in it shows `delivery`, which costs £6.00.
        steps:
          - click: {testid: add, within: {testid: product, text: Beacon vase}}
          - expect: {testid: delivery, text: "£6.00"}
      - says: It is "Free" when the subtotal is £100.00 or more.
        steps:
          - click: *bowl
          - expect: {testid: delivery, text: Free}
    cases:
      - - click: {<<: *bowl, times: 2}
        - click: {<<: *dish, times: 3}
        - expect: {testid: delivery, text: "£6.00"}
        - click: *dish
        - expect: {testid: delivery, text: Free}
        - click: *mug
        - expect: {testid: delivery, text: Free}
  search:
    optional: true
    rules:
      - says: A field `search` narrows the cards as one types, to those whose name or glaze holds the text in any case.
        steps:
          - fill: {testid: search, value: KELP}
          - expect: {testid: product, texts: [Beacon vase, Slipway beaker]}
          - fill: {testid: search, value: mug}
          - expect: {testid: product, texts: [Harbour mug, Early shift mug]}
      - says: Only when none does, `no-results` says so.
        steps:
          - expect: {testid: no-results, visible: false}
          - fill: {testid: search, value: teapot}
          - expect: {testid: no-results}
  gift-note:
    optional: true
    rules:
      - says: A basket with something in it has a checkbox `gift`, off at first, which reveals a field `gift-note`.
        steps:
          - click: *bowl
          - expect: {testid: gift-note, visible: false}
          - check: {testid: gift}
          - expect: {testid: gift-note}
      - says: The field has a maxlength of 80, and `gift-left` counts down, as in "75 characters left".
        steps:
          - expect: {testid: gift-note, attribute: {maxlength: "80"}}
          - fill: {testid: gift-note, value: For Mum}
          - expect: {testid: gift-left, text: 73 characters left}
          - fill: {testid: gift-note, value: Happy new home}
          - expect: {testid: gift-left, text: 66 characters left}
bugs:
  short-change:
    kind: two causes
    report: >-
      I pressed Add twice on the Harbour mug, and the basket still had one. When I made it two by hand, I was only
      charged for one.
    breaks: [basket, quantity]
    edits:
      - {file: src/App.tsx, find: "quantity: line.quantity + 1 }", replace: "quantity: line.quantity }"}
      - {file: src/Basket.tsx, find: " * line.quantity"}
  only-sold-out:
    kind: inverted predicate
    report: I asked to see just what I can buy today, and the shop showed me nothing but things I cannot have.
    breaks: [filter]
    edits:
      - file: src/catalogue.ts
        find: '!inStockOnly || product.stock > 0'
        replace: '!inStockOnly || product.stock <= 0'
  frozen-quantity:
    kind: mutated state
    report: >-
      I wanted a pair of bowls, but the plus in my basket seems dead. Later I picked a filter, and suddenly there
      were two after all.
    breaks: [quantity]
    edits:
      - file: src/App.tsx
        find: |2
              const changed = lines.map((line) => (line.product === product ? { ...line, quantity } : line));
              setLines(changed.filter((line) => line.quantity > 0));
        replace: |2
              const index = lines.findIndex((line) => line.product === product);
              if (quantity > 0) lines[index].quantity = quantity;
              else lines.splice(index, 1);
              setLines(lines);
  dearest-first:
    kind: lexical sort
    report: I am on a budget, so I put the cheapest first. The very first thing on the shelf costs £120.
    breaks: [sort]
    edits:
      - {file: src/catalogue.ts, find: 'a.price - b.price', replace: 'String(a.price).localeCompare(String(b.price))'}
  charged-at-the-limit:
    kind: wrong boundary
    report: >-
      Your banner promises free delivery from £100. I chose a Beacon vase and an Ebb bowl to get there, and was still
      charged.
    breaks: [delivery]
    edits:
      - {file: src/Basket.tsx, find: 'subtotal >= FREE_DELIVERY_FROM', replace: 'subtotal > FREE_DELIVERY_FROM'}
features:
  search:
    report: >-
      I collect everything you make in one glaze, and I have to read every card to find it. Could I just type what I am
      after?
    breaks: [search]
    edits:
      - {file: src/Search.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Search, matches, NoResults } from \"./Search\";\n"}
      - {file: src/App.tsx, find: "  const [query, setQuery] = useState(\"\");\n"}
      - {file: src/App.tsx, find: "            <Search query={query} onChange={setQuery} />\n"}
      - {file: src/App.tsx, find: "          {shown.length === 0 && <NoResults />}\n"}
      - {file: src/App.tsx, find: '.filter((product) => matches(product, query))'}
  gift-note:
    report: Most of what I order goes straight to other people. I would love to put a few words in the box.
    breaks: [gift-note]
    edits:
      - {file: src/GiftNote.tsx, delete: true}
      - {file: src/Basket.tsx, find: "import { GiftNote } from \"./GiftNote\";\n"}
      - {file: src/Basket.tsx, find: "          <GiftNote />\n"}

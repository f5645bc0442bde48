format: 1
title: Kiln & Quay pottery shop
industry: homeware retail
page_type: shop with filters and a basket
tone: warm and handmade
brief: |
  Build the shop page of Kiln & Quay, a small harbour pottery. It should feel warm and handmade: paper and clay colours,
  a bookish heading, and a simple drawing of each piece in its glaze. It has a short introduction, the catalogue, and a
  basket that is always on the page and starts empty.

  The pieces are in src/data.json. Each is a card `product`, in the file's order at first, that shows its name, glaze
  and price. Money is written as £24.00.
given: [src/data.json]
copy:
  - Kiln & Quay
  - Pots for every day, thrown by the sea
  - Small batches of stoneware, glazed with what the tide leaves behind.
  - The winter firing
  - Your basket
  - Nothing here yet.
design:
  - The page keeps to warm paper and clay tones with one accent, and is neither black on plain white nor loud.
  - A large serif headline leads the page, and is clearly set apart from quieter supporting text.
  - Each product has a drawing on a calm ground, and the cards line up in an even grid with room between them.
  - The basket is a distinct, tidy panel that does not compete with the products.
  - Filters and buttons share one restrained style, and the chosen filter is plain to see.
journeys:
  basket:
    requirement: |
      A card's button `add` puts the piece in the basket. The basket has one `basket-line` for each different piece,
      with its name and its `quantity` as a bare number, and shows the `subtotal`. A piece with no stock cannot be added.
    steps:
      - click: {testid: add, within: {testid: product, text: Harbour mug}}
      - click: {testid: add, within: {testid: product, text: Ebb bowl}}
      - click: {testid: add, within: {testid: product, text: Harbour mug}}
      - expect: {testid: basket-line, texts: [Harbour mug, Ebb bowl]}
      - expect: {testid: subtotal, text: "£80.00"}
  filter:
    requirement: |
      Buttons `category` ("All", "Cups", "Bowls", "Vases") narrow the cards. A checkbox `in-stock`, off at first, also
      hides the pieces with no stock.
    steps:
      - click: {testid: category, text: Vases}
      - expect: {testid: product, count: 3}
      - check: {testid: in-stock}
      - expect: {testid: product, texts: [Beacon vase, Moon jar]}
  quantity:
    requirement: |
      In a basket line, `more` and `fewer` change the quantity by one, and the subtotal follows. At zero the line goes.
    steps:
      - click: {testid: add, within: {testid: product, text: Ebb bowl}}
      - click: {testid: more}
      - expect: {testid: quantity, text: "2", exact: true}
      - expect: {testid: subtotal, text: "£64.00"}
      - click: {testid: fewer, times: 2}
      - expect: {testid: basket-line, count: 0}
  sort:
    optional: true
    requirement: |
      A select `sort` orders the cards: "Featured" (the file's order), "Lowest price" or "Highest price". A card's price
      is `price`.
    steps:
      - select: {testid: sort, option: Lowest price}
      - expect: {testid: price, count: 9, sorted: ascending}
      - select: {testid: sort, option: Highest price}
      - expect: {testid: price, count: 9, sorted: descending}
  delivery:
    optional: true
    requirement: |
      A basket with something in it shows `delivery`: £6.00, or "Free" when the subtotal is £100.00 or more.
    steps:
      - click: {testid: add, within: {testid: product, text: Beacon vase}}
      - expect: {testid: delivery, text: "£6.00"}
      - click: {testid: add, within: {testid: product, text: Ebb bowl}}
      - expect: {testid: delivery, text: Free}
  search:
    optional: true
    requirement: |
      A field `search` narrows the cards as one types, to those whose name or glaze holds the text, whatever its case.
      When none does, `no-results` says so.
    steps:
      - fill: {testid: search, value: KELP}
      - expect: {testid: product, texts: [Beacon vase, Slipway beaker]}
      - fill: {testid: search, value: teapot}
      - expect: {testid: no-results}
  gift-note:
    optional: true
    requirement: |
      A basket with something in it has a checkbox `gift`, off at first. Ticking it reveals a field `gift-note` of at
      most 80 characters, and `gift-left` counts down, as in "75 characters left".
    steps:
      - click: {testid: add, within: {testid: product, text: Ebb bowl}}
      - expect: {testid: gift-note, visible: false}
      - check: {testid: gift}
      - fill: {testid: gift-note, value: For Mum}
      - expect: {testid: gift-left, text: 73 characters left}
bugs:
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

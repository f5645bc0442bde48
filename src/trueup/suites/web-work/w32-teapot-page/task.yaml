format: 1
title: A product page with plurals, fallbacks and right-to-left text
tags: ["category:page-implementation", "mode:from-scratch", "state:light", "difficulty:medium"]
viewports: [1100x720]
rulebook: subtractive
renders:
  input/shop.json: {copy: solution/shop.json}
items:
  - id: shows-the-teapot
    penalty: fatal
    journey:
      - expect: {testid: title, text: The Heron teapot}
      - expect: {testid: price, text: £34.50}
      - select: {testid: language, option: Deutsch}
      - expect: {testid: title, text: Die Teekanne Reiher}
  - id: messages
    penalty: 0.3
    journey:
      - &other-shop
        mock:
          url: /shop.json
          json:
            default: en
            product:
              maker: {name: "Sam <b>{count}</b> O''Dell", gender: unstated}
              stock: 1203
              prices: {GBP: 1075, PLN: 9900, KWD: 4255, JPY: 5150}
              discounts: [{from: 20, percent: 10}, {from: 3, percent: 6}, {from: 12, percent: 30}]
            languages:
              pl:
                name: Polski
                dir: ltr
                numbers: pl-PL
                currency: PLN
                messages:
                  title: Czajnik
                  maker: ""
                  basket: "{count, plural, one {# czajnik} few {# czajniki} many {# czajników} other {# czajnika}}"
              pl-GB: {name: Polski w Anglii, dir: ltr, numbers: en-GB, currency: GBP, messages: {title: Imbryk}}
              en:
                name: English
                dir: ltr
                numbers: en-GB
                currency: GBP
                messages:
                  language: Language
                  title: "Potter's pot #4, '{it''s new}' for ''26"
                  maker: "By {name}, {gender, select, female {herself} other {in person}}"
                  quantity: How many
                  stock: "{count, plural, one {# pot} other {# pots}} left"
                  add: Buy
                  basket: >-
                    {count, plural, offset:1 one {A pot and # spare} =0 {No pots} =1 {A pot}
                    other {A pot and {count, select, other {# spares}}, lot '#'{count, plural, other {#}}}}
              ar: {name: Arabic, dir: rtl, numbers: ar-KW-u-nu-arab, currency: KWD, messages: {title: إبريق}}
              ja: {name: Japanese, dir: ltr, numbers: en-US, currency: JPY, messages: {}}
      - expect: {testid: title, texts: [{equals: "Potter's pot #4, {it's new} for '26"}]}
      - expect: {testid: maker, texts: [{equals: "By Sam <b>{count}</b> O''Dell, in person"}]}
      - expect: {testid: stock, text: "1,203 pots left"}
      - expect: {testid: basket, text: No pots}
      - &add {click: {testid: add}}
      - expect: {testid: basket, texts: [{equals: A pot}]}
      - *add
      - expect: {testid: basket, texts: [{equals: A pot and 1 spare}]}
      - fill: {testid: quantity, value: "20"}
      - *add
      - expect: {testid: basket, texts: [{equals: "A pot and 21 spares, lot #22"}]}
      - &polish {select: {testid: language, option: Polski}}
      - expect: {testid: basket, text: 22 czajniki}
  - id: borrowed-messages
    penalty: 0.2
    journey:
      - *other-shop
      - select: {testid: language, option: Polski w Anglii}
      - expect: {testid: basket, text: 0 czajników, attribute: {lang: pl}}
      - expect: {text: in person, visible: false}
      - fill: {label: How many, value: "1202"}
      - *add
      - select: {testid: language, option: Japanese}
      - expect: {testid: stock, texts: [{equals: 1 pot left}]}
      - &arabic {select: {testid: language, option: Arabic}}
      - expect: {testid: stock, text: ١ pot left, attribute: {lang: en, dir: ltr}}
      - expect: {testid: quantity, value: ١٢٠٢}
  - id: prices
    penalty: 0.3
    journey:
      - *other-shop
      - fill: {testid: quantity, value: " ۳ "}
      - expect: {testid: price, text: £10.11}
      - expect: {testid: total, text: £30.33}
      - fill: {testid: quantity, value: ٢٥}
      - expect: {testid: total, text: £188.25}
      - select: {testid: language, option: Japanese}
      - expect: {testid: total, text: "¥90,125"}
      - *arabic
      - expect: {testid: price, text: ٢٫٩٧٩}
      - select: {testid: language, option: English}
      - fill: {testid: quantity, value: "1e2"}
      - &invalid {expect: {testid: add, enabled: false}}
      - fill: {testid: quantity, value: "700"}
      - *add
      - *invalid
      - expect: {testid: total, texts: [{equals: –}]}
      - expect: {testid: price, text: £10.75}
  - id: right-to-left
    penalty: 0.2
    journey:
      - expect: {testid: picture, box: {x: {max: 400}}}
      - select: {testid: language, option: العربية}
      - expect: {css: html, attribute: {lang: ar, dir: rtl}}
      - expect: {testid: picture, box: {right: {min: 700}}}
      - expect: {testid: title, style: {direction: rtl, text-align: {matches: start|right}}}
      - fill: {label: الكمية, value: "11"}
      - *add
      - expect: {testid: basket, text: ١١ إبريقًا}
      - check: [horizontal-scroll]
  - id: choice-of-language
    penalty: 0.2
    journey:
      - *other-shop
      - goto: /?lang=PL-gb-x-shop
      - expect: {testid: title, text: Imbryk}
      - fill: {testid: quantity, value: "2.5"}
      - *arabic
      - expect: {url: "?lang=ar"}
      - expect: {testid: quantity, value: "2.5"}
      - goto: /?lang=pl-US
      - expect: {testid: title, text: Czajnik}
      - goto: /?lang=plx
      - expect: {testid: title, text: إبريق}
      - expect: {testid: quantity, value: ١}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, horizontal-scroll, contrast, accessibility: {impact: serious}]
broken:
  - id: hundredths-everywhere
    edits:
      - {file: page.js, find: "10 ** money.resolvedOptions().maximumFractionDigits", replace: "100"}
      - {file: page.js, find: "PluralRules(lang)", replace: "PluralRules(tag)"}
    loses: [prices, borrowed-messages]
  - id: no-quoting
    edits: [{file: message.js, find: "if (quoted) text +=", replace: "if (quoted) text ="}]
    loses: [messages]

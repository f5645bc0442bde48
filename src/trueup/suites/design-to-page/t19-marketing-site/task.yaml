format: 1
title: Five-page marketing site with shared components
tags: [figma, react, routing, responsive, form]
viewports: [1280x800]
answer: {folder: atlas-site, dependencies: vite-react}
mocks:
  - {url: /api/contact, method: POST, status: 201, json: {ok: true}}
renders:
  input/assets: {copy: solution/public/assets}
  input/frames/home-desktop.png: {route: /, viewport: 1280x800}
  input/frames/home-mobile.png: {route: /, viewport: 390x844}
  input/frames/product-desktop.png: {route: /product, viewport: 1280x800}
  input/frames/product-mobile.png: {route: /product, viewport: 390x844}
  input/frames/pricing-desktop.png: {route: /pricing, viewport: 1280x800}
  input/frames/pricing-mobile.png: {route: /pricing, viewport: 390x844}
  input/frames/about-desktop.png: {route: /about, viewport: 1280x800}
  input/frames/about-mobile.png: {route: /about, viewport: 390x844}
  input/frames/contact-desktop.png: {route: /contact, viewport: 1280x800}
  input/frames/contact-mobile.png: {route: /contact, viewport: 390x844}
items:
  - id: home-desktop
    weight: 5
    checks:
      - fidelity: {design: input/frames/home-desktop.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/frames/home-desktop.png, min: 0.85, zero: 0.65}
  - id: home-mobile
    weight: 5
    checks:
      - fidelity: {design: input/frames/home-mobile.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/frames/home-mobile.png, min: 0.85, zero: 0.65}
  - id: product-desktop
    weight: 5
    checks:
      - fidelity: {design: input/frames/product-desktop.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/frames/product-desktop.png, min: 0.85, zero: 0.65}
  - id: product-mobile
    weight: 5
    checks:
      - fidelity: {design: input/frames/product-mobile.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/frames/product-mobile.png, min: 0.85, zero: 0.65}
  - id: pricing-desktop
    weight: 5
    checks:
      - fidelity: {design: input/frames/pricing-desktop.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/frames/pricing-desktop.png, min: 0.85, zero: 0.65}
  - id: pricing-mobile
    weight: 5
    checks:
      - fidelity: {design: input/frames/pricing-mobile.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/frames/pricing-mobile.png, min: 0.85, zero: 0.65}
  - id: about-desktop
    weight: 5
    checks:
      - fidelity: {design: input/frames/about-desktop.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/frames/about-desktop.png, min: 0.85, zero: 0.65}
  - id: about-mobile
    weight: 5
    checks:
      - fidelity: {design: input/frames/about-mobile.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/frames/about-mobile.png, min: 0.85, zero: 0.65}
  - id: contact-desktop
    weight: 5
    checks:
      - fidelity: {design: input/frames/contact-desktop.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/frames/contact-desktop.png, min: 0.85, zero: 0.65}
  - id: contact-mobile
    weight: 5
    checks:
      - fidelity: {design: input/frames/contact-mobile.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/frames/contact-mobile.png, min: 0.85, zero: 0.65}
  - id: shared-components
    weight: 15
    journey:
      - expect: {role: link, name: Pricing, within: &nav {role: banner}}
      - remember: {role: banner, as: nav, what: markup}
      - remember: {role: contentinfo, as: footer, what: markup}
      - goto: /product
      - &same-nav {expect: {role: banner, same_as: nav}}
      - &same-footer {expect: {role: contentinfo, same_as: footer}}
      - goto: /pricing
      - *same-nav
      - *same-footer
      - goto: /about
      - *same-nav
      - *same-footer
      - goto: /contact
      - *same-nav
      - *same-footer
  - id: routing
    weight: 15
    journey:
      # Loading a new document would wipe this mark.
      - call: {function: document.documentElement.setAttribute, args: [data-first-load, "yes"]}
      - click: {role: link, name: Product, within: *nav}
      - expect: {url: /product}
      - expect: {role: heading, name: From trailhead to report}
      - click: {role: link, name: Pricing, within: *nav}
      - expect: {url: /pricing}
      - expect: {role: heading, name: Pay for the crew}
      - click: {role: link, name: About, within: *nav}
      - expect: {url: /about}
      - expect: {role: heading, name: Made by people with wet boots}
      - click: {role: link, name: Contact, within: *nav}
      - expect: {url: /contact}
      - expect: {role: heading, name: Tell us where you work}
      - back
      - expect: {role: heading, name: Made by people with wet boots}
      - click: {role: link, name: Atlas, within: *nav}
      - expect: {role: heading, name: Maps that work where phones}
      - click: {role: link, name: Book a demo}
      - expect: {url: /contact}
      - expect: {css: html, attribute: {data-first-load: true}}
  - id: form
    weight: 10
    route: /contact
    journey:
      - click: &send {role: button, name: Send message}
      - expect: {request: {url: /api/contact, count: 0}}
      - fill: {label: Name, value: Ingrid Solano}
      - fill: {label: Work email, value: ingrid@example.com}
      - fill: {label: Message, value: We survey peat bogs.}
      - click: *send
      - expect:
          request:
            url: /api/contact
            method: POST
            count: 1
            body: {name: Ingrid Solano, email: ingrid@example.com, message: We survey peat bogs.}
      - reload
      - fill: {label: Name, value: Tomas Okoro}
      - fill: {label: Work email, value: tomas@example.org}
      - fill: {label: Message, value: Our crew maps hedgerows.}
      - click: *send
      - expect:
          request:
            url: /api/contact
            method: POST
            count: 1
            body: {name: Tomas Okoro, email: tomas@example.org, message: Our crew maps hedgerows.}
  - id: accessibility
    weight: 10
    part: floor
    route: [/, /contact]
    checks:
      - lighthouse-accessibility: {min: 0.9}
broken:
  - id: own-footer-and-wrong-field
    edits:
      - {file: src/components.jsx, find: '<Link to="/contact">Write to us', replace: '<Link to={"/contact" + location.pathname}>Write to us'}
      - {file: src/pages.jsx, find: 'name="email"', replace: 'name="mail"'}
    loses: [shared-components, form]
  - id: full-page-loads
    edits: [{file: src/components.jsx, find: "<NavLink ", replace: "<NavLink reloadDocument "}]
    loses: [routing]

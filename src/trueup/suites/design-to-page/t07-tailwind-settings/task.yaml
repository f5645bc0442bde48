format: 1
title: Settings page in Tailwind, from a frame and its tokens
tags: [figma, tailwind, tokens, responsive]
viewports: [1440x900, 768x1024]
answer: {folder: settings-ui, dependencies: vite-react}
renders:
  input/settings.fig.png: {viewport: 1440x900}
  input/settings-768.fig.png: {viewport: 768x1024}
items:
  - id: visual
    weight: 45
    checks:
      - fidelity: {design: input/settings.fig.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/settings.fig.png, min: 0.88, zero: 0.68}
      - fidelity: {design: input/settings-768.fig.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/settings-768.fig.png, min: 0.88, zero: 0.68}
  - id: tokens
    weight: 25
    viewport: 1440x900
    checks:
      - design-tokens: {tokens: input/tokens.json, files: "tailwind.config.*"}
      - source-pattern:
          files: "*.{html,jsx,tsx,js,ts}"
          forbid: ['[-:]\[(#[0-9a-fA-F]{3,8}|(rgb|hsl|oklch)a?\([^\]]*)\]', '-\[-?[\d.]+(px|rem|em)\]']
          require: ['\bbg-brand\b']
  - id: computed-styles
    weight: 30
    viewport: 1440x900
    checks:
      - elements:
          expect:
            - {testid: page, style: {background-color: "#f3f1ea"}}
            - {testid: top-bar, style: {background-color: "#1d2521", padding-left: 32px}}
            - {testid: plan, style: {background-color: "#dcefe4", color: "#0f6b4f", border-top-left-radius: 999px}}
            - {testid: current-link, style: {background-color: "#dcefe4", color: "#0f6b4f", padding-left: 16px}}
            - {text: Settings, exact: true, style: {color: "#1d2521"}}
            - {text: How you appear on invoices, style: {color: "#5b655f"}}
            - {testid: profile-card, style: &card {background-color: "#ffffff", border-top-color: "#d8d5c8", border-top-left-radius: 16px, padding-left: 32px}}
            - {testid: notifications-card, style: *card}
            - {testid: danger-card, style: {<<: *card, background-color: "#fbe9e5", border-top-color: "#b02a1e"}}
            - {testid: avatar, text: MO, style: {background-color: "#0f6b4f", border-top-left-radius: 999px}}
            - {testid: paid-switch, style: {background-color: "#0f6b4f", border-top-left-radius: 999px}}
            - {label: Full name, style: {border-top-color: "#5b655f", border-top-left-radius: 8px, padding-left: 16px}}
            - {role: button, name: Discard, style: {border-top-color: "#d8d5c8", border-top-left-radius: 8px, padding-left: 24px}}
            - {role: button, name: Save changes, style: &button {background-color: "#0f6b4f", color: "#ffffff", border-top-left-radius: 8px, padding-left: 24px}}
            - {role: button, name: Close my account, style: {<<: *button, background-color: "#b02a1e"}}
broken:
  - id: arbitrary-values
    edits: [{file: index.html, find: "bg-canvas font-sans", replace: "bg-[#f3f1ea] font-sans"}]
    loses: [tokens]
  - id: wrong-radius-token
    edits: [{file: index.html, find: "rounded-control bg-danger", replace: "rounded-card bg-danger"}]
    loses: [computed-styles]
  - id: sidebar-on-tablets
    edits: [{file: index.html, find: "lg:", replace: "md:"}]
    loses: [visual]

// Runs in the solution's own world: names its controls, reads what it shows, walks it at random, and plants faults.
// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is rendered counts
window.trueupControls ??= (() => {
  const ROLES = ["button", "switch", "tab", "checkbox", "radio", "menuitem", "option"].map((role) => `[role=${role}]`);
  const CONTROLS = `button, input:not([type=hidden], [type=file]), select, textarea, summary, a[href], ${ROLES}`;
  const FIELDS =
    "select, textarea, input:not([type=checkbox], [type=radio], [type=button], [type=submit], [type=reset])";
  const STATES = ["aria-pressed", "aria-expanded", "aria-selected", "aria-checked", "aria-invalid"];
  const PRESSES = ["click", "dblclick", "pointerdown", "pointerup", "mousedown", "mouseup"];
  const NUMBERS = ["0", "1", "2", "3", "7", "13", "50", "-3", "2.5"];
  const WORDS = ["", "a", "E", "13", "Zed Quill", "zed@example.org"];
  const BY_TYPE = { number: NUMBERS, range: NUMBERS, date: ["2031-04-09", "2020-11-30"], time: ["07:05", "18:40"] };
  const sent = [];
  let pending = 0;

  const linesOf = (text) =>
    (text ?? "")
      .split("\n")
      .map((line) => line.replace(/\s+/g, " ").trim())
      .filter(Boolean);
  const firstLine = (text) => linesOf(text)[0] ?? "";
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true });
  const controlAt = (event) => event.target.closest?.(CONTROLS);
  const listen = (types, listener) => {
    for (const type of types) window.addEventListener(type, listener, true);
  };

  function describe(element) {
    const isField = element.matches(FIELDS);
    const own = isField ? element.placeholder || element.name : element.innerText;
    const name = firstLine(element.getAttribute("aria-label") || element.labels?.[0]?.innerText || own);
    const testid = element.dataset.testid ?? "";
    const row = firstLine(element.parentElement?.closest("li, tr, article")?.innerText);
    return {
      key: testid || name,
      name,
      testid,
      group: testid || `${element.localName} ${name.split(" ")[0]}`,
      member: [...new Set([name, row])].filter(Boolean).join(", "),
      is_field: isField,
      is_link: element.matches("a"),
    };
  }

  function controls() {
    const all = [...(document.querySelector("dialog:modal") ?? document).querySelectorAll(CONTROLS)];
    return all.filter((element) => isSeen(element) || [...(element.labels ?? [])].some(isSeen));
  }

  const usable = () => controls().filter((element) => !element.matches(":disabled, [readonly]"));
  const isOf = (element, subject) => [describe(element).key, describe(element).group].includes(subject);

  /** What the page shows and has sent. The state of the control under test is left out: only its effects count. */
  function shows(subject) {
    const states = controls().flatMap((element) => {
      const { key } = describe(element);
      const native = element.matches(FIELDS) ? element.value : element.checked ? "checked" : "";
      const facts = [
        isOf(element, subject) ? "" : native,
        element.disabled ? "disabled" : "",
        ...STATES.filter((state) => element.getAttribute(state) === "true"),
      ].filter(Boolean);
      return facts.length ? [`${key}: ${facts.join(", ")}`] : [];
    });
    const drawn = [...document.querySelectorAll("[role=img][aria-label]")].map((element) => element.ariaLabel);
    return [...linesOf(document.body?.innerText), ...drawn, ...states, ...sent];
  }

  function setValue(field, value) {
    // The prototype's setter gets past React's record of the value, as typing does.
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), "value").set.call(field, value);
  }

  function operate(element, pick, typed) {
    const { member, key } = describe(element);
    if (!element.matches(FIELDS)) {
      element.click();
      return `click ${member || key}`;
    }
    const options = element.options && [...element.options].map((option) => option.value);
    const value = pick(options ?? BY_TYPE[element.type] ?? [...WORDS, ...typed]) ?? "";
    element.focus();
    setValue(element, value);
    for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
    element.blur();
    return `put "${value}" in ${member || key}`;
  }

  async function rest() {
    // Timers stand still with the page's clock. Messages do not.
    for (let calm = 0; calm < 4; calm = pending ? 0 : calm + 1) {
      await new Promise((resolve) => {
        const channel = new MessageChannel();
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(0);
      });
    }
  }

  function stayOnThePage() {
    window.addEventListener("submit", (event) => event.preventDefault());
    window.addEventListener("click", (event) => event.target.closest?.("a:not([href^='#'])") && event.preventDefault());
  }

  return {
    look: (subject) => ({ shows: shows(subject), controls: usable().map(describe) }),

    /** Report each control that is operated, and keep the requests that the page sends. */
    watch() {
      listen(["click", "input"], (event) => {
        const control = controlAt(event);
        if (control) window.trueupOperated(describe(control));
      });
      const send = window.fetch;
      window.fetch = (address, options) => {
        if (typeof options?.body === "string") sent.push(`a request to ${address} with ${options.body}`);
        pending += 1;
        const answer = send(address, options);
        const read = answer.then((response) => response.clone().arrayBuffer());
        Promise.allSettled([read]).then(() => (pending -= 1));
        return answer;
      };
    },

    /** Operate controls in a seeded order. Every third is the subject, if that is on the page. */
    async walk({ actions, subject, typed }) {
      let seed = 1;
      const pick = (list) => {
        seed = (seed * 48271) % 2147483647;
        return list[seed % list.length];
      };
      stayOnThePage();
      const moments = [];
      for (let number = 0; number < actions; number += 1) {
        const all = usable();
        const favoured = number % 3 ? [] : all.filter((element) => isOf(element, subject));
        const element = pick(favoured.length ? favoured : all);
        if (!element) break;
        const did = operate(element, pick, typed);
        await rest();
        moments.push({ did, shows: shows(subject) });
      }
      return moments;
    },

    /** The controls with this key or of this group do nothing, apart from one member. */
    silence({ subject, spared }) {
      listen([...PRESSES, "input", "change"], (event) => {
        const control = controlAt(event);
        if (!control || !isOf(control, subject) || describe(control).member === spared) return;
        event.stopImmediatePropagation();
        if (event.type === "click") event.preventDefault();
        if (event.type !== "input" || !control.matches(FIELDS)) return;
        if (control.options) for (const option of control.options) option.selected = option.defaultSelected;
        else setValue(control, control.defaultValue);
      });
    },

    /** The field takes any other text for the first of these values. */
    hardCode({ subject, values }) {
      listen(["input"], (event) => {
        const field = controlAt(event);
        if (field && isOf(field, subject) && field.value && !values.includes(field.value)) setValue(field, values[0]);
      });
    },
  };
})();

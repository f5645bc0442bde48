// Tables of data.js: they sort, filter, page and select through the controls that name them in data-table.
// The rows in the markup are the patterns for all others. Values are only ever set as text.
(() => {
  const NARROWEST = 120;
  const views = new WeakMap();
  const collator = new Intl.Collator(undefined, { numeric: true });

  function written(value, format) {
    const [, sign, whole, fraction = ""] = /^(-?)(0|[1-9]\d*)(?:\.(\d+))?$/.exec(value) ?? [];
    if (!format || !whole) return value;
    const digits = format.grouped ? whole.replace(/\B(?=(\d{3})+$)/g, ",") : whole;
    const decimals = fraction.replace(/0+$/, "").padEnd(format.decimals, "0");
    return `${sign}${format.prefix}${digits}${decimals && `.${decimals}`}${format.suffix}`;
  }

  // A number, or the time of a date that names its month. NaN for any other text.
  function amount(text) {
    if (/^[-+]?[^\p{L}\d.]{0,2}[\d,]*\.?\d+\D{0,4}$/u.test(text)) return Number(text.replace(/[^\d.-]/g, ""));
    const hasMonth = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b.*\b\d{4}\b/i.test(text);
    return hasMonth ? Date.parse(text) : Number.NaN;
  }

  function passes(row, field, formats) {
    const { filter, column } = field.dataset;
    const wanted = field.value.trim();
    if (!wanted) return true;
    if (filter === "is") return row[column] === wanted;
    if (filter === "search") {
      const texts = row.flatMap((value, at) => [value, written(value, formats[at])]);
      return texts.some((text) => text.toLowerCase().includes(wanted.toLowerCase()));
    }
    const [value, limit] = field.type === "date" ? [row[column].slice(0, 10), wanted] : [amount(row[column]), +wanted];
    return value !== "" && (filter === "from" ? value >= limit : value <= limit);
  }

  class TableView {
    constructor(table) {
      this.table = table;
      this.data = window.tableData[table.dataset.rows];
      this.patterns = [...table.tBodies[0].rows].slice(0, 2).map((row) => row.cloneNode(true));
      this.looks = [...table.querySelectorAll("[data-look]")].map((cell) => [cell.cellIndex, cell.cloneNode(true)]);
      this.numbers = this.controls('[data-turn="number"]');
      const current = this.numbers.find((one) => one.hasAttribute("aria-current")) ?? this.numbers[0];
      this.numberClasses = [this.numbers.findLast((one) => one !== current), current].map((one) => one?.className);
      this.tab = this.controls('[data-only][aria-selected="true"]')[0];
      this.selected = new Set();
      this.page = 0;
      this.render();
    }

    controls(selector) {
      return [...document.querySelectorAll(`[data-table="${this.table.dataset.rows}"]${selector}`)];
    }

    render() {
      const { rows, formats, pageSize } = this.data;
      const filters = this.controls("[data-filter]");
      const passing = rows.filter((row) => filters.every((field) => passes(row, field, formats)));
      const under = ({ dataset }) => passing.filter((row) => !dataset.only || row[dataset.column] === dataset.only);
      this.matching = this.tab ? under(this.tab) : passing;
      for (const tab of this.controls("[data-only]")) {
        const text = tab.querySelector("[data-tally]") ?? tab;
        const count = under(tab).length.toLocaleString("en");
        if (text.dataset.tally) text.textContent = text.dataset.tally.replace("{count}", count);
      }
      if (this.order) {
        const { column, sign } = this.order;
        const compare = (a, b) => !a - !b || sign * (amount(a) - amount(b) || collator.compare(a, b));
        this.matching.sort((a, b) => compare(a[column], b[column]));
      }
      const size = pageSize ?? Math.max(1, rows.length);
      this.pages = Math.max(1, Math.ceil(this.matching.length / size));
      this.page = Math.max(0, Math.min(this.page, this.pages - 1));
      this.first = this.page * size;
      this.shown = this.matching.slice(this.first, this.first + size);
      const lines = document.createDocumentFragment();
      for (const [at, row] of this.shown.entries()) lines.append(this.line(row, at));
      this.table.tBodies[0].replaceChildren(lines);
      this.report();
    }

    line(row, at) {
      const line = this.patterns[at % this.patterns.length].cloneNode(true);
      for (const cell of line.querySelectorAll("[data-look]")) {
        const value = row[(cell.querySelector("[data-cell]") ?? cell).dataset.cell];
        const looks = this.looks.filter(([index]) => index === cell.cellIndex).map(([, look]) => look);
        const look = looks.find((one) => one.dataset.look === value) ?? looks.find((one) => !one.dataset.look);
        if (look) cell.replaceWith(look.cloneNode(true));
      }
      this.fill(line, row);
      line.querySelector("[data-select]")?.setAttribute("aria-label", `Select ${row[this.data.label]}`);
      return line;
    }

    fill(element, row) {
      for (const text of element.querySelectorAll("[data-cell]")) {
        text.textContent = written(row[text.dataset.cell], this.data.formats[text.dataset.cell]);
      }
    }

    // Everything but the rows themselves: ticks, counts, the pager, the selection's bar and the panel.
    report() {
      const count = this.matching.length;
      const shown = this.shown.length;
      const facts = { count, shown, page: this.page + 1, pages: this.pages, selected: this.selected.size };
      Object.assign(facts, { first: shown && this.first + 1, last: this.first + shown });
      for (const text of this.controls("[data-says]")) {
        text.textContent = text.dataset.says.replace(
          /\{(\w+)\}/g,
          (all, name) => facts[name]?.toLocaleString("en") ?? all,
        );
      }
      for (const [at, box] of this.table.tBodies[0].querySelectorAll("[data-select]").entries()) {
        box.checked = this.selected.has(this.shown[at]);
      }
      for (const box of this.controls('[data-select="all"]')) {
        box.checked = count > 0 && this.selected.size === count;
        box.indeterminate = this.selected.size > 0 && !box.checked;
      }
      for (const bar of this.controls("[data-bulk]")) bar.hidden = !this.selected.size;
      for (const button of this.controls('[data-turn="previous"]')) button.disabled = this.page === 0;
      for (const button of this.controls('[data-turn="next"]')) button.disabled = this.page === this.pages - 1;
      const start = Math.max(0, Math.min(this.page - (this.numbers.length >> 1), this.pages - this.numbers.length));
      for (const [at, button] of this.numbers.entries()) {
        const isCurrent = start + at === this.page;
        Object.assign(button, { textContent: start + at + 1, hidden: start + at >= this.pages });
        button.className = this.numberClasses[Number(isCurrent)] ?? button.className;
        button.ariaCurrent = isCurrent ? "page" : null;
      }
      for (const part of this.controls(':is([data-turn="last"], [data-gap])')) {
        part.hidden = start + this.numbers.length >= this.pages;
        if (part.dataset.turn) part.textContent = this.pages;
      }
      for (const panel of this.controls("[data-detail]")) {
        panel.hidden = !this.opened;
        if (this.opened) this.fill(panel, this.opened);
      }
    }

    rowOf(element) {
      return this.shown[element.closest("tr").sectionRowIndex];
    }

    sort(button) {
      const head = button.closest("th");
      const sign = head.ariaSort === "ascending" ? -1 : 1;
      for (const other of head.parentElement.cells) other.ariaSort = null;
      head.ariaSort = sign > 0 ? "ascending" : "descending";
      Object.assign(this, { order: { column: button.dataset.sort, sign }, page: 0 });
      this.render();
    }

    turn(button) {
      const step = { previous: -1, next: 1 }[button.dataset.turn];
      this.page = step ? this.page + step : Number(button.textContent) - 1;
      this.render();
    }

    refilter(tab = this.tab) {
      Object.assign(this, { tab, page: 0, selected: new Set() });
      this.render();
    }

    select(box) {
      const rows = box.dataset.select === "all" ? this.matching : [this.rowOf(box)];
      for (const row of rows) box.checked ? this.selected.add(row) : this.selected.delete(row);
      this.report();
    }

    // The change lasts until the page is left. Listen for "rowschange" to store it.
    change(button) {
      const rows = [...this.selected];
      const { column, sets } = button.dataset;
      if (sets === undefined) this.data.rows = this.data.rows.filter((row) => !this.selected.has(row));
      else for (const row of rows) row[column] = sets;
      this.selected.clear();
      this.render();
      this.table.dispatchEvent(new CustomEvent("rowschange", { bubbles: true, detail: { rows, column, sets } }));
    }

    open(button) {
      this.opened = button && this.rowOf(button);
      this.report();
      (button ? this.controls("[data-detail]")[0] : this.opener)?.focus();
      this.opener = button;
    }
  }

  function viewOf(element) {
    const key = element.closest("[data-table]")?.dataset.table;
    return views.get(element.closest("[data-rows]") ?? document.querySelector(`[data-rows="${key}"]`));
  }

  function resize(handle, width) {
    const head = handle.closest("th");
    const heads = [...head.parentElement.cells];
    const widths = heads.map((one) => one.getBoundingClientRect().width);
    widths[head.cellIndex] = Math.max(Math.min(NARROWEST, widths[head.cellIndex]), width);
    for (const [at, one] of heads.entries()) one.style.width = `${widths[at]}px`;
    head.closest("table").style.width = `${widths.reduce((sum, one) => sum + one)}px`;
    handle.ariaValueNow = Math.round(widths[head.cellIndex]);
  }

  const clicks = {
    "[data-sort]": (view, button) => view.sort(button),
    "[data-turn]": (view, button) => view.turn(button),
    "[data-only]": (view, tab) => view.refilter(tab),
    "[data-select]": (view, box) => view.select(box),
    "[data-sets], [data-remove]": (view, button) => view.change(button),
    "[data-reveals]": (view, button) => view.open(button),
    "[data-dismiss]": (view) => view.open(null),
  };
  document.addEventListener("click", ({ target }) => {
    for (const [selector, act] of Object.entries(clicks)) {
      const control = target.closest(selector);
      if (control && viewOf(control)) act(viewOf(control), control);
    }
  });
  document.addEventListener("input", ({ target }) => {
    if (target.matches("[data-filter]")) viewOf(target)?.refilter();
  });
  document.addEventListener("keydown", ({ target, key }) => {
    const step = { ArrowLeft: -16, ArrowRight: 16 }[key];
    if (step && target.matches("[data-resize]")) resize(target, target.closest("th").offsetWidth + step);
    if (key === "Escape" && target.closest("[data-detail]")) viewOf(target)?.open(null);
  });
  document.addEventListener("pointerdown", (down) => {
    const handle = down.target.closest("[data-resize]");
    if (!handle) return;
    const width = handle.closest("th").getBoundingClientRect().width;
    down.preventDefault();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (move) => resize(handle, width + move.clientX - down.clientX);
    handle.onlostpointercapture = () => Object.assign(handle, { onpointermove: null });
  });

  // A framework may draw the table after this script has run.
  function start() {
    for (const table of document.querySelectorAll("[data-rows]")) {
      if (!views.has(table)) views.set(table, new TableView(table));
    }
  }
  new MutationObserver(start).observe(document.body, { childList: true, subtree: true });
  start();
})();

const SPARE_ROWS = 4;
const narrow = matchMedia("(width < 640px)");

/** A scrolling list that keeps only the rows in sight, the one with the focus, and the two at which Tab enters it. */
export class WindowedList {
  items = [];
  #rows = new Map();
  #focused;
  #height = 1;

  /** `makeRow(item)` gives `{ element, update }`. */
  constructor(box, makeRow) {
    Object.assign(this, { box, makeRow, list: box.firstElementChild });
    box.addEventListener("scroll", () => this.#paint());
    narrow.addEventListener("change", () => this.show(this.items));
  }

  /** `position` is counted in rows. Unless it is given, the item at the top stays there. */
  show(items, position = this.#positionIn(items)) {
    const offset = Math.round((position % 1) * this.#height);
    this.items = items;
    this.#height = narrow.matches ? 84 : 60;
    this.list.style.cssText = `--row: ${this.#height}px; height: ${items.length * this.#height}px`;
    this.box.scrollTop = Math.floor(position) * this.#height + Math.min(offset, this.#height - 1);
    this.#paint();
  }

  get position() {
    return this.box.scrollTop / this.#height;
  }

  /** Keeps an item in the page however far it is scrolled, and gives its row. */
  keep(item) {
    this.#focused = item;
    this.#paint();
    return this.#rows.get(item).element;
  }

  reveal(item) {
    this.keep(item).scrollIntoView({ block: "nearest" });
    this.#paint();
  }

  itemAt(clientY) {
    return this.items[Math.floor((clientY - this.list.getBoundingClientRect().top) / this.#height)];
  }

  #positionIn(items) {
    const staying = new Set(items);
    const anchor = this.items.slice(Math.floor(this.position)).find((item) => staying.has(item));
    return anchor ? items.indexOf(anchor) + (this.position % 1) : this.position;
  }

  #wanted() {
    const first = Math.floor(this.position) - SPARE_ROWS;
    const last = first + this.box.clientHeight / this.#height + 2 * SPARE_ROWS;
    const focused = this.items.indexOf(this.#focused);
    const isEnd = (at) => at === 0 || at === this.items.length - 1;
    const isWanted = (at) => (first <= at && at <= last) || at === focused || isEnd(at);
    return new Map([...this.items.keys()].filter(isWanted).map((at) => [this.items[at], at]));
  }

  #paint() {
    const wanted = this.#wanted();
    for (const [item, { element }] of this.#rows) {
      if (wanted.has(item)) continue;
      this.#rows.delete(item);
      element.remove();
    }
    let cursor = this.list.firstElementChild;
    for (const [item, at] of wanted) {
      if (!this.#rows.has(item)) this.#rows.set(item, this.makeRow(item));
      const { element, update } = this.#rows.get(item);
      // To move an element would take the focus from it, so the others move around that one.
      if (element === cursor || element.contains(document.activeElement)) cursor = element.nextElementSibling;
      else this.list.insertBefore(element, cursor);
      element.style.top = `${at * this.#height}px`;
      update();
    }
  }
}

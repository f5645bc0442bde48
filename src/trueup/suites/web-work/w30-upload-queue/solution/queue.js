import { MAX_BYTES, PART_BYTES, sendPart } from "./api.js";

const PLACES = 2;
const DELAYS = [1000, 2000, 4000];
const same = (a, b) => a.toLowerCase() === b.toLowerCase();

export const sentBytes = (entry) => Math.min(entry.file.size, entry.index * PART_BYTES);

export class Queue {
  entries = [];
  holds = 0;

  constructor(onChange) {
    this.onChange = onChange;
  }

  /** Returns the reason, if the file is refused. */
  add(file) {
    if (!/\.(wav|flac)$/i.test(file.name)) return "is not a recording";
    if (!file.size) return "is empty";
    if (file.size > MAX_BYTES) return "is too large";
    if (this.entries.some((one) => same(one.file.name, file.name) && one.file.size === file.size)) {
      return "is already here";
    }
    let name = file.name;
    for (let number = 2; this.entries.some((one) => same(one.name, name)); number++) {
      name = file.name.replace(/\.\w+$/, ` (${number})$&`);
    }
    this.entries.push({ file, name, index: 0, failures: 0, state: "Waiting" });
    this.#fill();
  }

  pause(entry) {
    entry.controller?.abort();
    clearTimeout(entry.timer);
    entry.state = "Paused";
    this.#fill();
  }

  resume(entry) {
    Object.assign(entry, { state: "Waiting", failures: 0 });
    this.#fill();
  }

  remove(entry) {
    this.entries = this.entries.filter((one) => one !== entry);
    this.pause(entry);
  }

  #fill() {
    const inState = (state) => this.entries.filter((entry) => entry.state === state);
    const free = this.holds ? 0 : PLACES - inState("Sending").length;
    for (const entry of inState("Waiting").slice(0, free)) this.#send(entry);
    this.onChange();
  }

  async #send(entry) {
    entry.state = "Sending";
    entry.controller = new AbortController();
    const { name, index, file, controller: { signal } } = entry;
    const blob = file.slice(index * PART_BYTES, (index + 1) * PART_BYTES);
    const error = await sendPart({ name, index, blob, signal }).then(() => null, (reason) => reason);
    if (signal.aborted) return;
    if (error) this.#failed(entry, error);
    else this.#confirmed(entry);
    this.#fill();
  }

  #confirmed(entry) {
    entry.index++;
    entry.failures = 0;
    if (sentBytes(entry) === entry.file.size) entry.state = "Done";
    else if (this.holds) entry.state = "Waiting";
    else this.#send(entry);
  }

  #failed(entry, { status, retryAfter }) {
    if (status === 429) {
      entry.state = "Waiting";
      this.holds++;
      this.#after(retryAfter * 1000, () => this.holds--);
    } else if ((status === 0 || status >= 500) && entry.failures < DELAYS.length) {
      entry.state = "Retrying";
      entry.timer = this.#after(DELAYS[entry.failures++], () => (entry.state = "Waiting"));
    } else {
      entry.state = "Failed";
    }
  }

  #after(delay, change) {
    return setTimeout(() => {
      change();
      this.#fill();
    }, delay);
  }
}

import { MAX_BYTES, PART_BYTES, sendPart } from "./api.js";

const PLACES = 2;
const DELAYS = [1000, 2000, 4000];
const same = (a, b) => a.toLowerCase() === b.toLowerCase();

const sentBytes = (entry) => Math.min(entry.file.size, entry.index * PART_BYTES);

export function percent(entries) {
  const size = entries.reduce((sum, entry) => sum + entry.file.size, 0);
  const sent = entries.reduce((sum, entry) => sum + sentBytes(entry), 0);
  return size ? Math.floor((100 * sent) / size) : 0;
}

export class Queue {
  entries = [];
  holds = 0;

  constructor(onChange) {
    this.onChange = onChange;
  }

  isTaken(name, except) {
    return this.entries.some((one) => one !== except && same(one.name, name));
  }

  /** Returns a sentence for each file that is refused. */
  add(files) {
    const refusals = files.flatMap((file) => {
      const reason = this.#admit(file);
      return reason ? `${file.name} ${reason}` : [];
    });
    this.#fill();
    return refusals;
  }

  #admit(file) {
    if (!/\.(wav|flac)$/i.test(file.name)) return "is not a recording";
    if (!file.size) return "is empty";
    if (file.size > MAX_BYTES) return "is too large";
    if (this.entries.some((one) => one.file.size === file.size && same(one.file.name, file.name))) {
      return "is already here";
    }
    let name = file.name;
    for (let number = 2; this.isTaken(name); number++) {
      name = file.name.replace(/\.\w+$/, ` (${number})$&`);
    }
    this.entries.push({ file, name, index: 0, failures: 0, state: "Waiting" });
  }

  /** Puts a file directly beyond another. */
  move(entry, past) {
    const to = this.entries.indexOf(past);
    this.entries = this.entries.filter((one) => one !== entry).toSpliced(to, 0, entry);
  }

  rename(entry, name) {
    if (name === entry.name) return;
    this.#stop(entry);
    Object.assign(entry, { name, index: 0, failures: 0 });
    if (entry.state === "Sending" && !this.holds) this.#send(entry);
    else if (entry.state !== "Paused") entry.state = "Waiting";
    this.#fill();
  }

  pause(entry) {
    this.#stop(entry);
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

  #stop(entry) {
    entry.controller?.abort();
    clearTimeout(entry.timer);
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

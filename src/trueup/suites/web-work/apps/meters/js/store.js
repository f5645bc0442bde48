/** The data, and the corrections made in this browser. The rest of the state is in the address. */

import { fetchBook } from "./api.js";
import { createPipeline } from "./data/pipeline.js";

const STORAGE_KEY = "brightwell.corrections";

function storedEdits() {
  try {
    const edits = JSON.parse(localStorage.getItem(STORAGE_KEY));
    return Array.isArray(edits) ? edits : [];
  } catch {
    return [];
  }
}

export function createStore(onChange) {
  const pipeline = createPipeline();
  let edits = storedEdits();
  let lastRequest = 0;
  pipeline.setEdits(edits);

  function save(next, notice) {
    edits = next;
    localStorage.setItem(STORAGE_KEY, JSON.stringify(edits));
    pipeline.setEdits(edits);
    onChange(notice);
  }

  async function refresh() {
    const request = ++lastRequest;
    let notice = "";
    try {
      const book = await fetchBook();
      if (request === lastRequest) pipeline.load(book);
    } catch {
      notice = "The office could not be reached.";
    }
    if (request === lastRequest) onChange(notice);
  }

  function correct(reading, value) {
    save([...edits, { reading, value }], `Reading ${reading} was corrected.`);
  }

  function undo() {
    save(edits.slice(0, -1), "The correction was taken back.");
  }

  return { pipeline, refresh, correct, undo, canUndo: () => edits.length > 0 };
}

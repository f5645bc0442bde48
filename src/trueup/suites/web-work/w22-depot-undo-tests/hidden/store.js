const UNDO_STEPS = 20;

export function createStore(initial, save) {
  let state = structuredClone(initial);
  let behind = [];
  let ahead = [];
  const memo = new Map();
  const audience = new Set();

  function enter(next) {
    state = next;
    memo.clear();
    save(state);
    for (const listener of [...audience]) listener(state);
  }

  function attempt(command) {
    const draft = structuredClone(state);
    command(draft);
    return draft;
  }

  return {
    get state() {
      return state;
    },
    get canUndo() {
      return behind.length > 0;
    },
    get canRedo() {
      return ahead.length > 0;
    },

    run(label, command) {
      const next = attempt(command);
      if (JSON.stringify(next) === JSON.stringify(state)) return false;
      behind = [...behind, { label, state }].slice(-UNDO_STEPS);
      ahead = [];
      enter(next);
      return true;
    },

    settle(command) {
      const accepted = attempt(command);
      behind = [];
      ahead = [];
      enter(accepted);
    },

    undo() {
      const undone = behind.pop();
      if (!undone) return null;
      ahead.push({ label: undone.label, state });
      enter(undone.state);
      return undone.label;
    },

    redo() {
      const redone = ahead.pop();
      if (!redone) return null;
      behind.push({ label: redone.label, state });
      enter(redone.state);
      return redone.label;
    },

    select(selector) {
      if (!memo.has(selector)) memo.set(selector, selector(state));
      return memo.get(selector);
    },

    subscribe(listener) {
      audience.add(listener);
      return () => audience.delete(listener);
    },
  };
}

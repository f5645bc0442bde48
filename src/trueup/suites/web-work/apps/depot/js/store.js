const UNDO_STEPS = 20;

/**
 * Holds the state. A state is never changed: a command works on a copy, which then takes its place.
 * `save` is called with each new state, before the subscribers are.
 */
export function createStore(initial, save) {
  let state = structuredClone(initial);
  let past = [];
  let future = [];
  const derived = new Map();
  const listeners = new Set();

  function show(next) {
    state = next;
    derived.clear();
    save(state);
    for (const listener of [...listeners]) listener(state);
  }

  function outcome(command) {
    const draft = structuredClone(state);
    command(draft);
    return draft;
  }

  return {
    get state() {
      return state;
    },
    get canUndo() {
      return past.length > 0;
    },
    get canRedo() {
      return future.length > 0;
    },

    /** Runs a command as one step of undo. Returns whether it changed anything. */
    run(label, command) {
      const next = outcome(command);
      if (JSON.stringify(next) === JSON.stringify(state)) return false;
      past = [...past, { label, state }].slice(-UNDO_STEPS);
      future = [];
      show(next);
      return true;
    },

    /** Records what the server has accepted, which ends undo and redo. */
    settle(command) {
      const accepted = outcome(command);
      past = [];
      future = [];
      show(accepted);
    },

    /** Returns the label of the step, or null if there is none. */
    undo() {
      const undone = past.pop();
      if (!undone) return null;
      future.push({ label: undone.label, state });
      show(undone.state);
      return undone.label;
    },

    /** Returns the label of the step, or null if there is none. */
    redo() {
      const redone = future.pop();
      if (!redone) return null;
      past.push({ label: redone.label, state });
      show(redone.state);
      return redone.label;
    },

    /** `selector(state)`, worked out once for each state. */
    select(selector) {
      if (!derived.has(selector)) derived.set(selector, selector(state));
      return derived.get(selector);
    },

    /** Returns a function that ends the subscription. */
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

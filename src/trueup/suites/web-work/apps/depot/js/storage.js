const DESK = "depot.desk";
const SAVED_VIEWS = "depot.views";

function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function loadDesk() {
  return read(DESK);
}

export function saveDesk(state) {
  localStorage.setItem(DESK, JSON.stringify(state));
}

export function loadViews() {
  return read(SAVED_VIEWS) ?? [];
}

export function saveViews(views) {
  localStorage.setItem(SAVED_VIEWS, JSON.stringify(views));
}

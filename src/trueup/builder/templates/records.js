// Records: data-field shows a field of the record that data-record or the address's ?id= names.
// A dialog's form edits that record. Edits last as long as the tab is open: send them to your server in saveRecord.
const edits = JSON.parse(sessionStorage.getItem("edits") ?? "{}");

function recordOf(id = new URLSearchParams(location.search).get("id")) {
  const record = records.find((one) => one.id === id) ?? records[0];
  return { ...record, ...edits[record.id] };
}

function showRecords() {
  for (const element of document.querySelectorAll("[data-field]")) {
    const value = recordOf(element.dataset.record)[element.dataset.field];
    element[element.form ? "value" : "textContent"] = value;
  }
}

function saveRecord(form) {
  const { id } = recordOf();
  edits[id] = { ...edits[id], ...Object.fromEntries(new FormData(form)) };
  sessionStorage.setItem("edits", JSON.stringify(edits));
}

document.addEventListener("submit", ({ target }) => {
  if (target.getAttribute("method") === "dialog") saveRecord(target);
});
document.addEventListener("close", showRecords, true);
// A page that the browser kept for its Back button has not seen the edits.
window.addEventListener("pageshow", () => {
  Object.assign(edits, JSON.parse(sessionStorage.getItem("edits") ?? "{}"));
  showRecords();
});
showRecords();

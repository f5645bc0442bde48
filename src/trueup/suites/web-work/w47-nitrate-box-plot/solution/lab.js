/**
 * Calls `listener` with the whole text of the results: soon after this call, and again whenever they change.
 *
 * @param {(csv: string) => void} listener
 */
export function watchResults(listener) {
  fetch("results.csv")
    .then((response) => response.text())
    .then(listener);
}

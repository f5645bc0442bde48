/** One JSON value in local storage. */
export function jsonStorage(key) {
  return {
    load() {
      return JSON.parse(localStorage.getItem(key));
    },
    save(value) {
      localStorage.setItem(key, JSON.stringify(value));
    },
  };
}

// The page around a submission. A frame's policy cannot stop that frame from leaving for another
// address, but its parent's can: so the submission runs one level further in, and this page allows no address there.
import { locate } from "./locating.js";

/** Runs inside the submission before its own scripts, and stands in for the server and storage that it lacks. */
function standIn(entry, uris, find) {
  const files = new Map(Object.entries(uris));
  const uriOf = (written) => files.get(find(String(written), entry, files));
  for (const name of Object.getOwnPropertyNames(window)) if (/^(webkit)?RTC/.test(name)) delete window[name];
  for (const name of ["localStorage", "sessionStorage"]) {
    const methods = {
      getItem: (key) => (Object.hasOwn(value, key) ? value[key] : null),
      setItem: (key, text) => Reflect.set(value, key, String(text)),
      removeItem: (key) => delete value[key],
      clear: () => Object.keys(value).every(value.removeItem),
    };
    const value = Object.create(methods);
    Object.defineProperty(window, name, { value });
  }
  let [place, kept] = [new URL(entry.replace(/index\.html$/, ""), "http://page.invalid"), null];
  window.trueupPlace = (asked) => (asked === location ? Object.assign(place, { hash: location.hash }) : asked);
  Object.defineProperty(history, "state", { get: () => kept });
  for (const name of ["pushState", "replaceState"]) {
    history[name] = (state, _title, to) => {
      [place, kept] = [new URL(to ?? "", place), state];
      if (place.hash !== location.hash) History.prototype.replaceState.call(history, null, "", place.hash || "#");
    };
  }
  window.URL = new Proxy(URL, {
    construct: (Plain, [to, base]) => new Plain(to, /^(null$|about:|data:)/.test(base) ? place : base),
  });
  const plainFetch = fetch;
  window.fetch = (wanted, options) => plainFetch(uriOf(wanted.url ?? wanted) ?? wanted, options);
  new MutationObserver(() => {
    for (const node of document.querySelectorAll("[src]:not([src^='data:'])")) {
      const uri = uriOf(node.getAttribute("src"));
      if (uri) node.setAttribute("src", uri);
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["src"] });
  addEventListener("submit", (event) => event.target.method === "dialog" || event.preventDefault());
  addEventListener("click", (event) => {
    const written = event.target.closest?.("a[href]")?.getAttribute("href");
    if (written === undefined || written.startsWith("#") || event.defaultPrevented) return;
    event.preventDefault();
    parent.postMessage({ follow: written }, "*");
  });
  const room = () => document.scrollingElement.scrollHeight - document.scrollingElement.clientHeight;
  let placed = 0;
  addEventListener("scroll", () => {
    if (scrollY === placed) return;
    placed = null;
    parent.postMessage({ scrolled: scrollY / (room() || 1) }, "*");
  });
  addEventListener("keydown", (event) => {
    const [target] = event.composedPath();
    const isTyping = target.isContentEditable || target.matches?.("textarea, select, input:read-write");
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (!isTyping && !isTaken) parent.postMessage({ key: event.key }, "*");
  });
  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    scrollTo({ top: data.share * room(), behavior: "instant" });
    placed = scrollY;
  });
}

const inner = document.querySelector("iframe");
let share = 0;
const scrollInner = () => inner.contentWindow.postMessage({ share }, "*");
inner.addEventListener("load", () => share && scrollInner());

addEventListener("message", ({ source, data }) => {
  if (source === inner.contentWindow)
    parent.postMessage({ follow: data?.follow, scrolled: data?.scrolled, key: data?.key }, "*");
  if (source !== parent) return;
  share = data.share;
  if (!data.html) return scrollInner();
  const given = JSON.stringify([data.entry, data.uris]).replaceAll("<", "\\u003c");
  // With the submission's scripts off, a further policy lets only this one run.
  const [tag, nonce] = ["script", crypto.getRandomValues(new Uint32Array(4)).join("")];
  const only = data.scripts ? "" : `<meta http-equiv="Content-Security-Policy" content="script-src 'nonce-${nonce}'">`;
  inner.srcdoc = `${data.head}${only}<${tag} nonce="${nonce}">(${standIn})(...${given}, ${locate})</${tag}>${data.html}`;
});

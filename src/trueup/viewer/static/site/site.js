// The site's frame: the bar at the top, and which page is under it.
import { element } from "../element.js";
import { address, readAddress } from "./address.js";
import { blank, iconButton } from "./controls.js";
import { download, loadIndex } from "./data.js";
import { galleryPage } from "./gallery.js";
import { icon } from "./icons.js";
import { leaderboardPage } from "./leaderboard.js";
import { matrixPage } from "./matrix.js";
import { listenForKeys, shortcutSheet } from "./shortcuts.js";
import { restoreTheme, toggleTheme } from "./theme.js";
import { trialPage } from "./trial.js";
import { votePage } from "./vote.js";

const PAGES = new Map([
  ["leaderboard", leaderboardPage],
  ["gallery", galleryPage],
  ["matrix", matrixPage],
  ["trial", trialPage],
  ["vote", votePage],
]);

function bar(index, toggleSheet) {
  const names = ["Leaderboard", "Gallery", "Matrix", index.served && "Vote"].filter(Boolean);
  const links = names.map((name) => element("a", { href: address(name.toLowerCase()) }, name));
  const file = ({ path, about }) => {
    const onclick = (event) => {
      if (location.protocol !== "file:") return;
      event.preventDefault();
      download(path);
    };
    return element("a", { href: path, download: "", onclick }, element("strong", {}, path), element("span", {}, about));
  };
  return element(
    "header",
    { class: "bar" },
    element("a", { class: "logo", href: address("leaderboard") }, element("i"), "trueup"),
    element("nav", { "aria-label": "Pages" }, links),
    element(
      "div",
      { class: "actions" },
      element(
        "button",
        { type: "button", class: "round", popovertarget: "downloads", "aria-label": "Download", title: "Download" },
        icon("download"),
      ),
      element("div", { id: "downloads", popover: "" }, index.downloads.map(file)),
      iconButton("keys", "Keyboard shortcuts (?)", toggleSheet),
      iconButton("theme", "Dark or light theme (d)", toggleTheme),
    ),
  );
}

function start(index, main) {
  const sheet = shortcutSheet();
  const toggleSheet = () => (sheet.open ? sheet.close() : sheet.showModal());
  document.body.prepend(bar(index, toggleSheet));
  document.body.append(sheet);
  // The list that a trial was opened from is kept as it was left, so going back loses no place.
  let [current, list] = [null, null];
  const back = () => {
    location.hash = list?.address ?? address("gallery");
  };

  function route() {
    const { page: asked, state } = readAddress();
    const name = PAGES.has(asked) ? asked : "leaderboard";
    const here = address(name, state);
    const isNew = name !== current?.name;
    if (isNew && current && current.name !== "trial")
      list = { ...current, scroll: scrollY, focus: document.activeElement };
    const returns = isNew && current?.name === "trial" && list?.address === here;
    if (returns) current = list;
    else if (isNew) current = { name, page: PAGES.get(name)(index, { back }) };
    current.address = here;
    if (isNew) main.replaceChildren(current.page.element);
    if (!returns) current.page.update(state);
    if (isNew) scrollTo(0, returns ? list.scroll : 0);
    if (returns) list.focus.focus({ preventScroll: true });
    document.title = `${current.page.title} · ${index.title} · trueup`;
    const under = address(name === "trial" ? (list?.name ?? "gallery") : name);
    for (const link of document.querySelectorAll(".bar nav a")) link.ariaCurrent = link.hash === under ? "page" : null;
  }

  history.scrollRestoration = "manual";
  listenForKeys(() => ({ "?": toggleSheet, d: toggleTheme, ...current.page.keys }));
  addEventListener("hashchange", route);
  route();
}

restoreTheme();
const ready = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
Promise.allSettled([loadIndex(), ready]).then(([{ value, reason }]) => {
  const main = document.querySelector("main");
  if (value) start(value, main);
  else main.replaceChildren(blank("The run could not be shown", reason.message));
});

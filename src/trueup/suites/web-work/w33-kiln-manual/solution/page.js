import { content, h, link } from "./content.js";
import { addressOf, name, pages, resolve } from "./manual.js";

const LANDING = 80;
const READING_LINE = 100;
const $ = (selector) => document.querySelector(selector);
const headingOf = (section) => document.getElementById(`section-${section}`);
const sectionsOf = (page) => page?.blocks.filter((block) => block.id) ?? [];
let place;
let placedAt;

function markCurrent(nav, address, value) {
  for (const one of nav.children) one.ariaCurrent = one.hash === address ? value : null;
}

function record() {
  if (!place) return;
  history.replaceState({ y: scrollY }, "", addressOf(place));
  markCurrent($("#sections"), addressOf(place), "location");
}

function show() {
  place = resolve(location.hash.slice(2) || pages[0].slug);
  const { page, section } = place ?? {};
  $("main").replaceChildren(...(page ? content(page) : [h("h1", {}, "Page not found")]));
  $("#sections").replaceChildren(...sectionsOf(page).map(({ id, heading, tag }) => link({ page, section: id }, heading, tag)));
  markCurrent($("#pages"), page && addressOf({ page }), "page");
  document.title = `${$("h1").textContent} · ${name}`;
  scrollTo(0, history.state?.y ?? (section ? scrollY + headingOf(section).getBoundingClientRect().top - LANDING : 0));
  placedAt = scrollY;
  record();
}

addEventListener("scroll", () => {
  if (!place || scrollY === placedAt) return;
  placedAt = null;
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const isPassed = ({ id }) => isAtEnd || headingOf(id).getBoundingClientRect().top <= READING_LINE;
  place.section = sectionsOf(place.page).findLast(isPassed)?.id;
  record();
});

addEventListener("click", (event) => {
  const address = event.target.closest("a")?.hash;
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history[address === location.hash ? "replaceState" : "pushState"](null, "", address);
  show();
  (place.section ? headingOf(place.section) : $("h1")).focus({ preventScroll: true });
});

history.scrollRestoration = "manual";
addEventListener("popstate", show);
$("header").textContent = name;
$("#pages").append(...pages.map((page) => link({ page }, page.title)));
show();

const SIZES = [56, 48, 40, 34, 28, 24, 20];
const $ = (selector) => document.querySelector(selector);
const { url, languages } = await (await fetch("copy.json")).json();
const tag = (new URLSearchParams(location.search).get("lang") ?? "en").toLowerCase();
const language = (wanted) => Object.entries(languages).find(([name]) => name.toLowerCase() === wanted)?.[1];
const copy = { ...language("en"), ...language(tag.split("-")[0]), ...language(tag) };

function fitHeadline() {
  const [headline, room] = [$("h1"), $("#room")];
  for (const text of [copy.headline, copy.short]) {
    headline.textContent = text;
    for (const size of SIZES) {
      headline.style.fontSize = `${size}px`;
      if (headline.offsetHeight <= room.clientHeight && headline.scrollWidth <= room.clientWidth) return;
    }
  }
}

Object.assign(document.documentElement, { lang: tag, dir: copy.dir });
Object.assign($("a"), { href: url, textContent: copy.button });
$("p").textContent = copy.offer;
addEventListener("resize", fitHeadline);
fitHeadline();

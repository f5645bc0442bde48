const bar = document.querySelector(".bar");
const allArticles = () => [...document.querySelectorAll("article")];
const windowSize = () => `${innerWidth} ${innerHeight}`;
let noted = { places: [], size: windowSize() };

function isInSight(article) {
  const { top, bottom } = article.getBoundingClientRect();
  return bottom > bar.offsetHeight && top < innerHeight;
}

function notePlaces() {
  const places = [document.activeElement.closest("article"), ...(scrollY > 0 ? allArticles() : [])]
    .filter((article) => article && isInSight(article))
    .map((article) => ({ article, top: article.getBoundingClientRect().top }));
  noted = { places, size: windowSize() };
}

/** A resize is only heard of once the text has reflowed, so the places from before it must stand. */
function refreshPlaces() {
  if (noted.size === windowSize()) notePlaces();
}

/** Runs `change`, and keeps the reader's place on the screen and the focus in the thread. */
export function undisturbed(change) {
  const articles = allArticles();
  const active = document.activeElement;
  const focused = active.closest("article");
  refreshPlaces();
  const { places } = noted;

  change();

  const place = places.find(({ article }) => article.isConnected);
  if (place) scrollBy(0, place.article.getBoundingClientRect().top - place.top);
  if (active !== document.body) {
    const heirs = [active, ...(focused ? articles.slice(articles.indexOf(focused)) : []), ...articles.toReversed()];
    heirs.find((node) => node.checkVisibility() && !node.disabled)?.focus({ preventScroll: true });
  }
  notePlaces();
}

for (const type of ["scroll", "focusin", "focusout"]) addEventListener(type, refreshPlaces);

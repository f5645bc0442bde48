const bar = document.querySelector(".bar");

function isInSight(article) {
  const { top, bottom } = article.getBoundingClientRect();
  return bottom > bar.offsetHeight && top < innerHeight;
}

/** Runs `change`, and keeps the reader's place on the screen and the focus in the thread. */
export function undisturbed(change) {
  const articles = [...document.querySelectorAll("article")];
  const active = document.activeElement;
  const focused = active.closest("article");
  const places = [focused, ...(scrollY > 0 ? articles : [])]
    .filter((article) => article && isInSight(article))
    .map((article) => ({ article, top: article.getBoundingClientRect().top }));

  change();

  const place = places.find(({ article }) => article.isConnected);
  if (place) scrollBy(0, place.article.getBoundingClientRect().top - place.top);
  if (focused && (!active.checkVisibility() || active.disabled)) {
    const heirs = [...articles.slice(articles.indexOf(focused)), ...articles.toReversed()];
    heirs.find((article) => article.isConnected)?.focus({ preventScroll: true });
  }
}

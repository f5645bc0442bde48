const designs = await (await fetch("/designs.json")).json();

function show() {
  const route = location.pathname + location.search + location.hash;
  const scheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const distance = (design) =>
    1e6 * (design.route !== route) + 10 * Math.abs(design.width - innerWidth) + (design.scheme !== scheme);
  document.querySelector("img").src = designs.toSorted((a, b) => distance(a) - distance(b))[0].file;
}

show();
addEventListener("resize", show);

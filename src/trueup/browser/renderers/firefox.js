// Runs in a sandboxed realm of Firefox: bring the page to rest, and list its tagged elements.
(async () => {
  const frame = () => new Promise((resolve) => window.requestAnimationFrame(() => resolve()));
  const root = document.documentElement;
  for (const image of document.images) image.loading = "eager";
  for (let top = window.innerHeight; top < Math.min(root.scrollHeight, 30000); top += window.innerHeight * 0.8) {
    window.scrollTo({ top, behavior: "instant" });
    await frame();
    await frame();
  }
  window.scrollTo({ top: 0, behavior: "instant" });
  await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  await new Promise((resolve) => window.setTimeout(resolve, 300));
  for (const animation of document.getAnimations()) {
    try {
      animation.finish();
    } catch {
      animation.cancel();
    }
  }
  await frame();
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const faceOf = (element) => {
    const { width, height } = element.getBoundingClientRect();
    const isDrawnByLabel = /^(checkbox|radio)$/.test(element.type) && !(isShown(element) && width * height > 1);
    return (isDrawnByLabel && [...(element.labels ?? [])].find(isShown)) || element;
  };
  const elements = [...document.querySelectorAll("[data-testid], [id]")]
    .filter((element) => isShown(faceOf(element)))
    .map((element) => {
      const { x, y, width, height } = faceOf(element).getBoundingClientRect();
      const id = element.getAttribute("data-testid") ?? element.getAttribute("id");
      return { id, box: [x + window.scrollX, y + window.scrollY, width, height] };
    });
  // biome-ignore lint/performance/useDomNodeTextContent: only the text that is rendered is wanted
  return JSON.stringify({ elements, text: document.body?.innerText ?? "", height: root.scrollHeight });
})();

// Put into a page by fluid.py. Each fault becomes an element whose id says it, which the Firefox renderer then lists.
document.fonts.ready.then(() => {
  const faults = new Set();
  if (document.documentElement.scrollWidth > window.innerWidth + 1) faults.add("the page scrolls sideways");
  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!node.data.trim() || !node.parentElement.checkVisibility()) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const size = Number.parseFloat(getComputedStyle(node.parentElement).fontSize);
    for (const box of range.getClientRects()) {
      const middle = (box.top + box.bottom) / 2;
      lines.push({ node, left: box.left, right: box.right, top: middle - 0.3 * size, bottom: middle + 0.3 * size });
    }
  }
  for (const [index, line] of lines.entries()) {
    const words = line.node.data.trim().slice(0, 30);
    let holder = line.node.parentElement;
    while (getComputedStyle(holder).display.startsWith("inline")) holder = holder.parentElement;
    const box = holder.getBoundingClientRect();
    if (box.width > 1 && (line.left < box.left - 3 || line.right > box.right + 3)) faults.add(`"${words}" leaves its box`);
    for (const other of lines.slice(index + 1)) {
      const across = Math.min(line.right, other.right) - Math.max(line.left, other.left);
      const down = Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top);
      if (other.node !== line.node && across > 3 && down > 2) faults.add(`"${words}" overlaps other text`);
    }
  }
  for (const id of ["probe ran", ...[...faults].map((fault) => `fault ${fault}`)]) {
    document.body.append(Object.assign(document.createElement("i"), { id }));
  }
});

const known = new Map();

/** Where each line of a text starts when it is set with these classes, at full size. */
function lineStarts(text, classes) {
  const ruler = document.createElement("div");
  ruler.className = `ruler ${classes}`;
  ruler.textContent = text;
  document.body.append(ruler);
  const letter = document.createRange();
  const starts = [];
  let top = -Infinity;
  for (const { 0: character, index } of text.matchAll(/\S/gu)) {
    letter.setStart(ruler.firstChild, index);
    letter.setEnd(ruler.firstChild, index + character.length);
    const box = letter.getBoundingClientRect();
    if (box.top > top + box.height / 2) {
      starts.push(index);
      top = box.top;
    }
  }
  ruler.remove();
  return starts;
}

/** A text, cut where the browser wraps it. Joined again, the pieces are the text. */
export function wrap(text, classes) {
  const key = `${classes}:${text}`;
  if (!known.has(key)) {
    const pieces = lineStarts(text, classes).map((start, index, all) => text.slice(start, all[index + 1]));
    known.set(key, pieces);
  }
  return known.get(key);
}

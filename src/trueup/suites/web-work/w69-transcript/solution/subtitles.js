const PAUSE = 2000;
const ESCAPES = { amp: "&", lt: "<", gt: ">", nbsp: " " };

export const milliseconds = (time) =>
  Math.round(time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0) * 1000);
const plain = (line) =>
  line
    .replace(/<[^>]*>/g, "")
    .replace(/&(amp|lt|gt|nbsp);/g, (_, name) => ESCAPES[name])
    .replace(/\[[^\]]*\]/g, "")
    .replace(/\s+/g, " ")
    .trim();

function cuesOf(text) {
  const cues = text
    .replaceAll("\r\n", "\n")
    .split(/\n{2,}/)
    .flatMap((block) => {
      const found = block.match(/^([\d:.]+)\s+-->\s+([\d:.]+).*\n([\s\S]*)/m);
      return found ? { start: milliseconds(found[1]), end: milliseconds(found[2]), text: found[3] } : [];
    });
  let speaker = "Unknown";
  const spoken = (line) => {
    speaker = plain(line.match(/^<v(?:\.\S+)? ([^>]+)>/)?.[1] ?? "") || speaker;
    return plain(line) ? { speaker, words: plain(line) } : [];
  };
  return cues
    .sort((a, b) => a.start - b.start)
    .map((cue) => ({ ...cue, lines: cue.text.split("\n").flatMap(spoken) }))
    .filter((cue) => cue.lines.length);
}

const joined = (before, after) =>
  /\p{L}-$/u.test(before) && /^\p{Ll}/u.test(after) ? before.slice(0, -1) + after : `${before} ${after}`;

export function paragraphsOf(text) {
  const paragraphs = [];
  let previous = { end: 0, lines: [{}] };
  for (const cue of cuesOf(text)) {
    const [first, last] = [cue.lines[0], previous.lines.at(-1)];
    const rolls = cue.start <= previous.end && first.words === last.words && first.speaker === last.speaker;
    for (const line of cue.lines.slice(Number(rolls))) {
      const open = paragraphs.at(-1);
      const pauses = line === first && cue.start - previous.end >= PAUSE && /[.?!]$/.test(open?.words);
      if (open?.speaker !== line.speaker || pauses) paragraphs.push({ ...line, second: Math.floor(cue.start / 1000) });
      else open.words = joined(open.words, line.words);
    }
    previous = cue;
  }
  return paragraphs;
}

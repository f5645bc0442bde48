export const HEADING = "# ";
export const BULLET = "- ";

/** The lines that are not blank, each with its place in the text. */
export function linesOf(text: string) {
  return text
    .split("\n")
    .map((line, number) => ({ line, number }))
    .filter(({ line }) => line.trim());
}

/** A line cut into plain and bold runs, which take turns. */
export function runsOf(line: string) {
  return line.split(/\*\*(.+?)\*\*/).map((text, number) => ({ text, number, isBold: number % 2 === 1 }));
}

export function countWords(text: string) {
  return text.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word)).length;
}

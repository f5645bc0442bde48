import type data from "./data.json";

export type Item = (typeof data.files)[number];
export const ORDERS = ["Name", "Size"];
const KILO = 1000;

export const sizeText = (size: number) => (size < KILO ? `${size} KB` : `${(size / KILO).toFixed(1)} MB`);

export function filesIn(folder: string, files: Item[], order: string) {
  return files
    .filter((file) => file.folder === folder)
    .toSorted((a, b) => (order === "Size" ? b.size - a.size : a.name.localeCompare(b.name)));
}

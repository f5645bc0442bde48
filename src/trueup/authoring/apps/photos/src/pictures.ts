import pictures from "./data.json";

export type Picture = (typeof pictures)[number];
export const ALBUMS = ["All", "Coast", "Hills", "Desert"];
export const YEARS = ["Any year", "2025", "2026"];

export function picturesOf(album: string, year: string) {
  return pictures
    .filter((picture) => album === ALBUMS[0] || picture.album === album)
    .filter((picture) => year === YEARS[0] || picture.year === year);
}

export { pictures };

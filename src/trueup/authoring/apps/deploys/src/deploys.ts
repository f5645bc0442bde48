import deploys from "./data.json";

export type Deploy = (typeof deploys)[number];
export type Direction = "none" | "ascending" | "descending";

export const PAGE_SIZE = 8;
export const STATUSES = ["All", "Live", "Failed", "Reverted"];

export function findDeploys(query: string, status: string, direction: Direction) {
  const found = deploys
    .filter((deploy) => deploy.service.includes(query.trim().toLowerCase()))
    .filter((deploy) => status === "All" || deploy.status === status.toLowerCase());
  if (direction === "none") return found;
  const sign = direction === "ascending" ? 1 : -1;
  return found.toSorted((a, b) => sign * (a.seconds - b.seconds));
}

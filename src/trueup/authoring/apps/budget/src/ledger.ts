import data from "./data.json";

export type Entry = (typeof data.entries)[number];
export type Spending = Pick<Entry, "name" | "envelope" | "cents">;

export const BUDGET = data.envelopes.reduce((sum, envelope) => sum + envelope.limit, 0);

export const spent = (entries: Entry[]) => entries.reduce((sum, entry) => sum + entry.cents, 0);

export const money = (cents: number) => (cents / 100).toLocaleString("en-US", { style: "currency", currency: "USD" });

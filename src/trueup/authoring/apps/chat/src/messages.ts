import type threads from "./data.json";

export type Thread = (typeof threads)[number];
export type Message = Thread["messages"][number];

export const ME = "You";

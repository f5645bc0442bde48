import data from "./data.json";

export const seatsOf = (row: string) => Array.from({ length: data.seatsInARow }, (_, index) => `${row}${index + 1}`);
export const priceOf = (seat: string) => data.rows.find((row) => seat.startsWith(row.name))?.price ?? 0;

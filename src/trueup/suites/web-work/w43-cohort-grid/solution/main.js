import { loadCsv } from "./csv.js";
import { addCursor } from "./cursor.js";
import { readCohorts } from "./customers.js";
import { drawRanking } from "./ranking.js";
import { cohortRows, totalRow } from "./shares.js";
import { drawTable } from "./table.js";
import { addTooltip } from "./tooltip.js";

const rows = cohortRows(readCohorts(await loadCsv("billing.csv")));
const table = document.querySelector("table");

drawTable(table, rows, totalRow(rows));
addCursor(table, (column) => drawRanking(document.querySelector("aside"), rows, column));
addTooltip(document.querySelector(".tooltip"));

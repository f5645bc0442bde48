import { Refusal } from "./refusal.js";

function sniff(text) {
  const lines = text.replace(/"[^"]*"/g, "_").split(/[\r\n]/);
  const first = lines.find((line) => line.trim()) ?? "";
  return first.split(";").length > first.split(",").length ? ";" : ",";
}

export function parseCsv(source) {
  const text = source.replace(/^\uFEFF/, "");
  const mark = sniff(text);
  const rows = [];
  let line = 1;
  let row = { line, fields: [] };
  let field = "";
  let atStart = true;
  let quoted = false;

  function closeCell() {
    row.fields.push(field);
    field = "";
    atStart = true;
  }

  function closeRow() {
    closeCell();
    if (row.fields.some((value) => value.trim())) rows.push(row);
    row = { line, fields: [] };
  }

  for (const [piece] of text.matchAll(/\r\n|[\s\S]/g)) {
    const endsLine = /[\r\n]/.test(piece);
    if (endsLine) line += 1;
    if (quoted === "closing") {
      quoted = piece === '"';
      if (quoted) {
        field += piece;
        continue;
      }
    }
    if (quoted) {
      if (piece === '"') quoted = "closing";
      else field += piece;
    } else if (piece === mark) {
      closeCell();
    } else if (endsLine) {
      closeRow();
    } else {
      if (piece === '"' && atStart) quoted = true;
      else field += piece;
      atStart = false;
    }
  }
  if (quoted === true) throw new Refusal(`Line ${row.line}: a quote is never closed`);
  closeRow();
  return rows;
}

function cell(value) {
  const isFormula = typeof value === "string" && /^[=+\-@]/.test(value);
  const text = isFormula ? `'${value}` : String(value ?? "");
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function writeCsv(rows) {
  return rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}

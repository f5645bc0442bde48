import { Refusal } from "./refusal.js";

function separatorOf(text) {
  const lines = text.replace(/"[^"]*"/g, "_").split(/[\r\n]/);
  const first = lines.find((line) => line.trim()) ?? "";
  return first.split(";").length > first.split(",").length ? ";" : ",";
}

/** The rows of a file as `{ line, fields }`, where `line` counts from 1. Fields are not trimmed. */
export function parseCsv(source) {
  const text = source.replace(/^\uFEFF/, "");
  const separator = separatorOf(text);
  const rows = [];
  let line = 1;
  let row = { line, fields: [] };
  let field = "";
  let fresh = true;
  let quoted = false;

  function endField() {
    row.fields.push(field);
    field = "";
    fresh = true;
  }

  function endRow() {
    endField();
    if (row.fields.some((value) => value.trim())) rows.push(row);
    row = { line, fields: [] };
  }

  for (const [token] of text.matchAll(/\r\n|[\s\S]/g)) {
    const endsLine = /[\r\n]/.test(token);
    if (endsLine) line += 1;
    if (quoted === "closing") {
      quoted = token === '"';
      if (quoted) {
        field += token;
        continue;
      }
    }
    if (quoted) {
      if (token === '"') quoted = "closing";
      else field += token;
    } else if (token === separator) {
      endField();
    } else if (endsLine) {
      endRow();
    } else {
      if (token === '"' && fresh) quoted = true;
      else field += token;
      fresh = false;
    }
  }
  if (quoted === true) throw new Refusal(`Line ${row.line}: a quote is never closed`);
  endRow();
  return rows;
}

function writeField(value) {
  const isFormula = typeof value === "string" && /^[=+\-@]/.test(value);
  const text = isFormula ? `'${value}` : String(value ?? "");
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function writeCsv(rows) {
  return rows.map((row) => `${row.map(writeField).join(",")}\r\n`).join("");
}

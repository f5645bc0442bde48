import assert from "node:assert/strict";
import test from "node:test";
import { parseCsv, writeCsv } from "../js/domain/csv.js";

const fields = (text) => parseCsv(text).map((row) => row.fields);
const lines = (text) => parseCsv(text).map((row) => row.line);

test("semicolons need a majority", () => {
  assert.deepEqual(fields("a;b;c,d"), [["a", "b", "c,d"]]);
  assert.deepEqual(fields("a;b,c"), [["a;b", "c"]]);
});

test("separators in quotes have no vote", () => {
  assert.deepEqual(fields('"a,b";"c,d,e"'), [["a,b", "c,d,e"]]);
  assert.deepEqual(fields('"a\nb";c'), [["a\nb", "c"]]);
});

test("only the first line that is not blank decides", () => {
  assert.deepEqual(fields("\n  \na;b"), [["a", "b"]]);
  assert.deepEqual(fields("a;b\rc,d,e"), [["a", "b"], ["c,d,e"]]);
});

test("a BOM is dropped, but only at the start", () => {
  assert.deepEqual(fields('\uFEFF"a",b'), [["a", "b"]]);
  assert.deepEqual(fields("a\uFEFFb"), [["a\uFEFFb"]]);
});

test("a quote opens a field only as its first character", () => {
  assert.deepEqual(fields('12" tray, "b"'), [['12" tray', ' "b"']]);
});

test("quoted fields keep line ends and doubled quotes", () => {
  assert.deepEqual(fields('"a\r\n""b""",""'), [['a\r\n"b"', ""]]);
});

test("rows have the line on which they start", () => {
  assert.deepEqual(lines('a\r\n"b\rc"\n\n , \nd'), [1, 2, 6]);
});

test("an open quote is refused by the line of its row", () => {
  assert.throws(() => parseCsv('a\n"b\nc","d\ne'), { message: "Line 2: a quote is never closed" });
});

test("fields are quoted only where they must be", () => {
  assert.equal(
    writeCsv([["a b", "c,", "d;", 'e"f"', "g\r", "h\n"], [" i"]]),
    'a b,"c,","d;","e""f""","g\r","h\n"\r\n i\r\n',
  );
});

test("formulas are defused, and numbers are not", () => {
  assert.equal(
    writeCsv([["=a", "+a", "-1", "@a", -1, "a=b", "=a,b"]]),
    "'=a,'+a,'-1,'@a,-1,a=b,\"'=a,b\"\r\n",
  );
  assert.equal(writeCsv([["a\n=b"]]), '"a\n=b"\r\n');
});

test("nothing is empty, and zero is not nothing", () => {
  assert.equal(writeCsv([[null, undefined, 0]]), ",,0\r\n");
  assert.equal(writeCsv([]), "");
});

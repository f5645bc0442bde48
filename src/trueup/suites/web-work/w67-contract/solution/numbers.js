const NUMERALS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

function roman(count) {
  const [sign, worth] = NUMERALS.find(([, worth]) => worth <= count) ?? [];
  return sign ? sign + roman(count - worth) : "";
}

const letter = (count) => String.fromCharCode(97 + ((count - 1) % 26)).repeat(Math.ceil(count / 26));

export function formatted(count, format) {
  if (format === "decimal") return String(count);
  const text = format.endsWith("Roman") ? roman(count) : letter(count);
  return format.startsWith("upper") ? text.toUpperCase() : text;
}

const UNIX_EPOCH = 25569;
const DAY = 86_400_000;

/** A number, given as it is written, in a spreadsheet's format. */
export function formatted(written, format) {
  const number = Number(written);
  if (format === "yyyy-mm-dd") return new Date((Math.floor(number) - UNIX_EPOCH) * DAY).toISOString().slice(0, 10);
  const [positive, negative, zero] = format.match(/("[^"]*"|[^;])+/g);
  const parts = ((number < 0 && negative) || (number === 0 && zero) || positive).match(/"[^"]*"|[#,0.]+|./g);
  const pattern = parts.find((part) => /^[#0]/.test(part)) ?? "0";
  const decimals = pattern.split(".")[1]?.length ?? 0;
  // Given a string, Intl rounds the decimal itself, and not the nearest binary number.
  const digits = new Intl.NumberFormat("en-US", {
    style: parts.includes("%") ? "percent" : "decimal",
    useGrouping: pattern.includes(","),
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  })
    .format(written)
    .replace(/[-%]/g, "");
  const sign = number < 0 && !negative && /[1-9]/.test(digits) ? "-" : "";
  return sign + parts.map((part) => (part === pattern ? digits : part.replaceAll('"', ""))).join("");
}

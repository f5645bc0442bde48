export const BANDS = ["Night", "Day", "Peak"];

export function versionOn({ versions }, date) {
  const newestFirst = [...versions].sort((p, q) => q.from.localeCompare(p.from));
  return newestFirst.find((one) => one.from <= date) ?? newestFirst.at(-1);
}

export function rateAt(version, date, hour) {
  const today = new Date(date).getUTCDay();
  let rate = { band: "Day", price: version.price };
  for (const { band, price, days, from, to } of version.windows) {
    const length = to > from ? to - from : to - from + 24;
    const began = hour < from ? (today + 6) % 7 : today;
    const kind = began === 0 || began === 6 ? "weekends" : "weekdays";
    if ((hour - from + 24) % 24 < length && ["all", kind].includes(days)) rate = { band, price };
  }
  return rate;
}

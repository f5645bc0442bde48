const MS = 60 * 60 * 1000;

export function applyCorrections(list, fixes) {
  const ranked = [...fixes].sort((p, q) => q.seq - p.seq);
  const result = [];
  for (const item of list) {
    const fix = ranked.find((one) => one.reading === item.id);
    result.push(fix ? { ...item, value: fix.value } : item);
  }
  return result;
}

const when = (item) => new Date(item.at).getTime();
const rank = (item) => (item.fitted ? 1 : 0);
const isTwin = (p, q) => when(p) === when(q) && rank(p) === rank(q);

export function toIntervals({ digits, whPerStep }, list) {
  const live = list.filter((item) => item.value !== null);
  const single = live.filter(
    (item, at) => !live.slice(at + 1).some((other) => isTwin(item, other)),
  );
  single.sort((p, q) => when(p) - when(q) || rank(p) - rank(q));
  const full = 10 ** digits;
  const result = [];
  let good;
  for (const item of single) {
    if (good === undefined || item.fitted) {
      good = item;
      continue;
    }
    const fall = good.value - item.value;
    if (fall > 0 && fall * 2 <= full) continue;
    const turned = fall > 0 ? full - fall : item.value - good.value;
    const [start, end] = [when(good), when(item)];
    result.push({ start, end, wh: turned * whPerStep, estimated: end - start > 24 * MS });
    good = item;
  }
  return result;
}

export function spread(interval) {
  const result = [];
  let left = interval.wh;
  for (let instant = interval.start; instant < interval.end; instant += MS) {
    const wh = Math.ceil(left / ((interval.end - instant) / MS));
    result.push({ instant, wh, estimated: interval.estimated });
    left -= wh;
  }
  return result;
}

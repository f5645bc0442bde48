const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
const LETTERS = "ABCDEFGHJKLMNPQRSTUVWYZ";

function runs(line, train, date) {
  if (train.except?.includes(date)) return false;
  if (train.also?.includes(date)) return true;
  const day = line.holidays.includes(date) ? "Sun" : WEEKDAYS[new Date(date).getUTCDay()];
  return train.days.includes(day) && (train.from ?? date) <= date && date <= (train.until ?? date);
}

function column(line, train) {
  const called = line.stations.flatMap(({ id }, index) => (train.calls[id] ? [index] : []));
  const entries = line.stations.map(({ id }, index) => {
    const call = train.calls[id];
    if (!call) return { id, text: called[0] < index && index < called.at(-1) ? "|" : "-" };
    const [hour, minute] = (index === called.at(-1) ? (call.arr ?? call.dep) : (call.dep ?? call.arr)).split(":");
    return {
      id,
      time: hour * 60 + Number(minute),
      text: `${String(hour % 24).padStart(2, "0")}:${minute}${call.request ? "x" : ""}`,
    };
  });
  const time = entries.find(({ id }) => id === line.key).time ?? entries[called[0]].time;
  return { id: train.id, entries, time, notes: train.notes.map((note) => line.notes[note]) };
}

export function timetable(line, date) {
  const trains = line.trains.filter((train) => runs(line, train, date)).map((train) => column(line, train));
  trains.sort((a, b) => a.time - b.time || a.id.localeCompare(b.id));
  const notes = [...new Set(trains.flatMap((train) => train.notes))].map((text, index) => ({
    letter: LETTERS[index],
    text,
  }));
  const marksOf = (train) =>
    notes
      .filter(({ text }) => train.notes.includes(text))
      .map(({ letter }) => letter)
      .join("");
  return { trains: trains.map((train) => ({ ...train, marks: marksOf(train) })), notes };
}

const whole = (text = "") => (/^\d+$/.test(text.trim()) ? Number(text) : Number.NaN);

function count(name, label, least, most) {
  function problem(answers) {
    const [from, value] = [
      typeof least === "function" ? least(answers) : least,
      whole(answers[name]),
    ];
    return value >= from && value <= most ? "" : `Enter a number from ${from} to ${most}`;
  }
  return { name, label, problem, read: whole };
}

function text(name, label, pattern, message, read = (typed) => typed.trim()) {
  const problem = (answers) => (pattern.test((answers[name] ?? "").trim()) ? "" : message);
  return { name, label, problem, read };
}

const isParade = ({ kind }) => kind === "Parade";
const isMarket = ({ kind }) => kind === "Market";
const isLoud = (answers) =>
  answers.kind === "Concert" || (isParade(answers) && whole(answers.people) > 200);
const sellsAlcohol = (answers) => isMarket(answers) && answers.alcohol === true;
const TIME = /^([01]\d|2[0-3]):[0-5]\d$/;

function isLate(answers) {
  const finish = (answers.finish ?? "").trim();
  return isLoud(answers) && TIME.test(finish) && (finish > "22:00" || finish < "06:00");
}

const roadsOf = (answers) => (isParade(answers) ? whole(answers.roads) : 0);
const leastStewards = (answers) => Math.ceil(whole(answers.people) / 100) + 2 * roadsOf(answers);

const STEPS = [
  {
    id: "event",
    title: "Event",
    fields: [
      text("name", "Event name", /./, "Enter a name"),
      { ...text("kind", "Kind", /./, "Choose a kind"), options: ["Market", "Concert", "Parade"] },
      count("people", "People expected", 1, 5000),
    ],
  },
  {
    id: "route",
    title: "Route",
    applies: isParade,
    fields: [count("roads", "Roads closed", 1, 20)],
  },
  {
    id: "sound",
    title: "Sound",
    applies: isLoud,
    fields: [text("finish", "Finish time", TIME, "Enter a time as HH:MM")],
  },
  {
    id: "trade",
    title: "Trade",
    applies: isMarket,
    fields: [
      count("stalls", "Stalls", 1, 99),
      { name: "alcohol", label: "Alcohol is sold", isTick: true, problem: () => "", read: Boolean },
      {
        ...text("licence", "Licence number", /^PL-\d{4}$/i, "Enter a licence as PL-0000", (typed) =>
          typed.trim().toUpperCase(),
        ),
        applies: sellsAlcohol,
      },
    ],
  },
  {
    id: "safety",
    title: "Safety",
    applies: (answers) => whole(answers.people) >= 300 || sellsAlcohol(answers) || isLate(answers),
    fields: [count("stewards", "Stewards", leastStewards, 200)],
  },
  { id: "review", title: "Review", fields: [] },
];

export const applying = (list, answers) => list.filter((one) => one.applies?.(answers) ?? true);
export const stepsFor = (answers) => applying(STEPS, answers);

export function application(answers) {
  const fields = stepsFor(answers).flatMap((step) => applying(step.fields, answers));
  const sent = Object.fromEntries(fields.map(({ name, read }) => [name, read(answers[name])]));
  const base = 40 + 25 * (sent.roads ?? 0) + 6 * Math.max(0, (sent.stalls ?? 0) - 5);
  return { ...sent, fee: base + (sent.alcohol ? 70 : 0) + (isLate(answers) ? 90 : 0) };
}

import type { Match, Side } from "./table";

type Props = { matches: Match[]; onScore: (match: Match, side: Side, goals: number | null) => void };

const SIDES = ["home", "away"] as const;
const goalsIn = (text: string) => (text === "" ? null : Number(text));

export function Matches({ matches, onScore }: Props) {
  return (
    <ul className="-mt-12 grid gap-4 md:grid-cols-3">
      {matches.map((match) => (
        <li
          key={match.home}
          data-testid="match"
          className="grid gap-2 rounded-2xl border border-line bg-surface px-5 py-4 shadow-sm"
        >
          {SIDES.map((side) => (
            <label key={side} className="flex items-center justify-between gap-3 font-bold">
              {match[side]}
              <input
                type="number"
                min={0}
                data-testid={side}
                placeholder="–"
                value={match[`${side}Goals`] ?? ""}
                onChange={(event) => onScore(match, `${side}Goals`, goalsIn(event.target.value))}
                className="w-16 rounded-lg border border-line bg-page px-3 py-1.5 hover:border-accent"
              />
            </label>
          ))}
        </li>
      ))}
    </ul>
  );
}

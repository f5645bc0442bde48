import { useState } from "react";
import { Club } from "./Club";
import data from "./data.json";
import { Matches } from "./Matches";
import { Reset } from "./Reset";
import { Standings } from "./Standings";
import { type Match, resultsOf, type Side } from "./table";

const ROUNDS = [1, 2, 3];

export default function App() {
  const [matches, setMatches] = useState<Match[]>(data.matches);
  const [round, setRound] = useState(ROUNDS.length);
  const [club, setClub] = useState(data.clubs[0]);

  function score(match: Match, side: Side, goals: number | null) {
    setMatches(matches.map((one) => (one === match ? { ...one, [side]: goals } : one)));
  }

  return (
    <>
      <header className="bg-accent text-on-accent">
        <div className="mx-auto flex max-w-6xl flex-wrap items-end justify-between gap-5 px-5 pt-10 pb-20">
          <div>
            <h1 className="font-display font-bold text-5xl">Dales League</h1>
            <p className="mt-3">Sunday football, whatever the weather</p>
          </div>
          <div className="flex flex-wrap gap-2">
            {ROUNDS.map((number) => (
              <button
                type="button"
                key={number}
                data-testid="round"
                aria-pressed={number === round}
                onClick={() => setRound(number)}
                className="rounded-lg border border-on-accent px-3 py-2 text-sm hover:underline focus-visible:outline-on-accent aria-pressed:bg-on-accent aria-pressed:text-accent"
              >
                Round {number}
              </button>
            ))}
            <Reset onReset={() => setMatches(data.matches)} />
          </div>
        </div>
      </header>
      <main className="mx-auto max-w-6xl px-5 pb-10">
        <Matches matches={matches.filter((match) => match.round === round)} onScore={score} />
        <div className="mt-6 grid gap-4 md:grid-cols-[2.05fr_1fr]">
          <Standings matches={matches} chosen={club} onChoose={setClub} />
          <Club name={club} results={resultsOf(club, matches)} />
        </div>
      </main>
    </>
  );
}

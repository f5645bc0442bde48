import { useState } from "react";
import { type Match, standings, VENUES } from "./table";

type Props = { matches: Match[]; chosen: string; onChoose: (club: string) => void };

export function Standings({ matches, chosen, onChoose }: Props) {
  const [venue, setVenue] = useState(VENUES[0]);

  return (
    <section className="rounded-2xl border border-line bg-surface p-5">
      <div className="flex items-center justify-between gap-3">
        <h2 className="font-display font-bold text-2xl">The table</h2>
        <select
          data-testid="venue"
          aria-label="Venue"
          value={venue}
          onChange={(event) => setVenue(event.target.value)}
          className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink pr-9"
        >
          {VENUES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      <table className="mt-3 w-full text-center">
        <thead className="text-xs text-muted">
          <tr>
            <th className="py-2">Place</th>
            <th className="text-left">Club</th>
            <th>Played</th>
            <th>Goal diff.</th>
            <th>Points</th>
          </tr>
        </thead>
        <tbody>
          {standings(matches, venue).map(({ club, played, difference, points }, index) => (
            <tr
              key={club}
              data-testid="standing"
              className={`border-t border-line ${club === chosen ? "bg-soft" : ""}`}
            >
              <td className="text-muted">{index + 1}</td>
              <td className="text-left">
                <button
                  type="button"
                  data-testid="club"
                  onClick={() => onChoose(club)}
                  className="py-3 text-left font-bold hover:underline"
                >
                  {club}
                </button>
              </td>
              <td className="text-muted">{played}</td>
              <td className="text-muted">{difference > 0 ? `+${difference}` : difference}</td>
              <td data-testid="points" className="font-display font-bold text-xl text-accent">
                {points}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

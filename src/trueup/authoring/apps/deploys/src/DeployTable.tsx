import { useState } from "react";
import type { Deploy, Direction } from "./deploys";
import { Details, InspectButton } from "./Details";

const TONES: Record<string, string> = {
  live: "bg-accent/10 text-accent",
  failed: "bg-danger/10 text-danger",
  reverted: "bg-warning/10 text-warning",
};
const ARROWS = { none: "M2 5l3-3 3 3M2 9l3 3 3-3", ascending: "M2 9l3-4 3 4", descending: "M2 5l3 4 3-4" };

type Props = {
  rows: Deploy[];
  direction: Direction;
  picked: string[];
  onPick: (id: string) => void;
  onSort: () => void;
};

export function DeployTable({ rows, direction, picked, onPick, onSort }: Props) {
  const [inspected, setInspected] = useState<Deploy | null>(null);
  return (
    <>
      <table className="w-full text-left text-xs sm:text-sm">
        <thead className="border-y border-line bg-raised text-muted">
          <tr>
            <th scope="col" className="pl-3 font-medium sm:pl-4">
              Deploy
            </th>
            <th scope="col" className="font-medium">
              Service
            </th>
            <th scope="col" className="hidden font-medium md:table-cell">
              Region
            </th>
            <th scope="col" className="font-medium">
              Status
            </th>
            <th scope="col" aria-sort={direction} className="text-right sm:pr-4">
              <button
                type="button"
                data-testid="sort-duration"
                onClick={onSort}
                className="inline-flex items-center gap-1 py-2.5 font-medium hover:text-accent"
              >
                Time
                <svg aria-hidden="true" viewBox="0 0 10 14" className="h-3.5 w-2.5 fill-none stroke-current">
                  <path d={ARROWS[direction]} strokeWidth="1.5" />
                </svg>
              </button>
            </th>
            <th scope="col" className="w-10">
              <span className="sr-only">Details</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((deploy) => (
            <tr key={deploy.id} data-testid="row" className="h-11 border-b border-line hover:bg-raised">
              <td className="pl-3 sm:pl-4">
                <label className="flex items-center gap-2 font-display text-muted sm:gap-4">
                  <input
                    type="checkbox"
                    data-testid="pick"
                    checked={picked.includes(deploy.id)}
                    onChange={() => onPick(deploy.id)}
                    className="size-4 accent-accent"
                  />
                  {deploy.id}
                </label>
              </td>
              <td className="font-medium">{deploy.service}</td>
              <td className="hidden font-display text-muted md:table-cell">{deploy.region}</td>
              <td>
                <span className={`rounded px-1.5 py-1 font-display text-xs ${TONES[deploy.status]}`}>
                  {deploy.status}
                </span>
              </td>
              <td data-testid="duration" className="text-right font-display sm:pr-4">
                {deploy.seconds}s
              </td>
              <td className="pr-2 text-right">
                <InspectButton deploy={deploy} onClick={() => setInspected(deploy)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length === 0 && (
        <p data-testid="empty" className="border-b border-line p-10 text-center text-muted">
          No deploy matches these filters.
        </p>
      )}
      {inspected && <Details deploy={inspected} onClose={() => setInspected(null)} />}
    </>
  );
}

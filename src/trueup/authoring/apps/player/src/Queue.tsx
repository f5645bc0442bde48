import { clock, type Track } from "./tracks";

type Props = { queue: Track[]; playing: Track; onPick: (track: Track) => void; onRemove: (track: Track) => void };

export function Queue({ queue, playing, onPick, onRemove }: Props) {
  const total = queue.reduce((sum, track) => sum + track.seconds, 0);

  return (
    <>
      <div className="flex items-center justify-between gap-3 px-3">
        <h2 className="font-display font-bold text-2xl">Queue</h2>
        <p data-testid="total" className="text-sm text-muted">
          {clock(total)} in all
        </p>
      </div>
      <ol className="mt-3">
        {queue.map((track, index) => (
          <li
            key={track.title}
            data-testid="track"
            className={`flex items-center gap-4 rounded-lg px-3 py-2.5 ${track === playing ? "bg-soft" : ""}`}
          >
            <span className="w-4 font-display text-lg text-accent">{index + 1}</span>
            <button
              type="button"
              data-testid="pick"
              onClick={() => onPick(track)}
              className="grid grow text-left hover:text-accent"
            >
              <span className="font-bold">{track.title}</span>
              <span className="text-sm text-muted">{track.artist}</span>
            </button>
            <span className="text-sm text-muted">{clock(track.seconds)}</span>
            <button
              type="button"
              data-testid="remove"
              aria-label={`Remove ${track.title}`}
              disabled={track === playing}
              onClick={() => onRemove(track)}
              className="size-8 rounded-lg border border-line hover:border-ink disabled:opacity-40"
            >
              ×
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

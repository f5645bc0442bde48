import { clock, type Track } from "./tracks";

const JUMP = 60;

type Props = { track: Track; elapsed: number; onSeek: (seconds: number) => void; onSkip: (by: number) => void };

export function NowPlaying({ track, elapsed, onSeek, onSkip }: Props) {
  const jump = () => onSeek(Math.min(elapsed + JUMP, track.seconds));

  return (
    <div className="mt-7">
      <p className="text-xs font-bold tracking-widest text-muted uppercase">Now playing</p>
      <h1 data-testid="playing" className="mt-1 font-display font-bold text-5xl leading-tight">
        {track.title}
      </h1>
      <p className="text-lg text-muted">{track.artist}</p>
      <div className="mt-5 flex items-center justify-between gap-3 text-sm text-muted">
        <p data-testid="elapsed">{clock(elapsed)}</p>
        <div className="h-1.5 grow rounded-lg bg-line">
          <div
            className="h-full min-w-1.5 rounded-lg bg-accent"
            style={{ width: `${(100 * elapsed) / track.seconds}%` }}
          />
        </div>
        <p>{clock(track.seconds)}</p>
      </div>
      <div className="mt-5 flex flex-wrap gap-3">
        <button
          type="button"
          data-testid="previous"
          onClick={() => onSkip(-1)}
          className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink"
        >
          Previous
        </button>
        <button
          type="button"
          data-testid="next"
          onClick={() => onSkip(1)}
          className="grow rounded-lg bg-accent px-4 py-2 font-bold text-on-accent hover:bg-ink hover:text-page"
        >
          Next track
        </button>
        <button
          type="button"
          data-testid="forward"
          onClick={jump}
          className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink"
        >
          Jump {JUMP} s
        </button>
      </div>
    </div>
  );
}

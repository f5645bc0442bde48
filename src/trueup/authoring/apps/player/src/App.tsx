import { useState } from "react";
import tracks from "./data.json";
import { Like } from "./Like";
import { Lyrics } from "./Lyrics";
import { NowPlaying } from "./NowPlaying";
import { Queue } from "./Queue";
import { Sleeve } from "./Sleeve";
import { neighbour, type Track } from "./tracks";

export default function App() {
  const [queue, setQueue] = useState(tracks);
  const [playing, setPlaying] = useState(tracks[0]);
  const [elapsed, setElapsed] = useState(0);
  const remove = (track: Track) => setQueue(queue.filter((one) => one !== track));

  function play(track: Track) {
    setPlaying(track);
    setElapsed(0);
  }

  return (
    <div className="mx-auto max-w-6xl px-5 pb-10">
      <header className="flex items-center justify-between gap-3 py-7">
        <p className="font-display font-bold text-2xl text-accent">Lowtide</p>
        <p className="text-sm text-muted">Songs for the last ferry</p>
      </header>
      <main className="mt-3 grid items-start gap-12 md:grid-cols-2">
        <section>
          <Sleeve />
          <NowPlaying
            track={playing}
            elapsed={elapsed}
            onSeek={setElapsed}
            onSkip={(by) => play(neighbour(queue, playing, by))}
          />
        </section>
        <section className="rounded-2xl border border-line bg-surface px-3 py-6 sm:px-5">
          <Queue queue={queue} playing={playing} onPick={play} onRemove={remove} />
          <div className="mx-3 mt-4 flex items-center justify-between gap-3 flex-wrap border-t border-line pt-5">
            <Like title={playing.title} />
            <Lyrics line={playing.line} />
          </div>
        </section>
      </main>
    </div>
  );
}

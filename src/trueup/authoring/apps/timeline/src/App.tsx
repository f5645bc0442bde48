import { useState } from "react";
import { eventsOf, THEMES } from "./events";
import { Jump } from "./Jump";
import { Line } from "./Line";
import { Story } from "./Story";

export default function App() {
  const [theme, setTheme] = useState(THEMES[0]);
  const line = eventsOf(theme);
  const [picked, setPicked] = useState(line[0]);
  const chosen = line.includes(picked) ? picked : line[0];

  return (
    <div className="mx-auto max-w-7xl px-5 py-9 md:px-12">
      <header className="flex items-center justify-between gap-3">
        <div>
          <p className="text-lg font-bold text-accent">Skerry Light</p>
          <h1 className="mt-1 font-display font-bold text-4xl leading-tight md:text-5xl">Two centuries on the rock</h1>
        </div>
        <svg aria-hidden="true" viewBox="0 0 260 120" className="hidden w-64 shrink-0 md:block">
          <path d="M190 26L0 0v60z" className="fill-soft" />
          <path d="M180 36h20l8 74h-36zM178 18l12-12 12 12z" className="fill-accent" />
          <path d="M178 54h24l1.6 16h-27.2zM175 84h30l1.5 14h-33z" className="fill-surface" />
          <path d="M183 18h14v18h-14zM140 120q50-26 100 0z" className="fill-muted" />
        </svg>
      </header>
      <main>
        <div className="mt-6 flex flex-wrap gap-2">
          {THEMES.map((name) => (
            <button
              type="button"
              key={name}
              data-testid="theme"
              aria-pressed={name === theme}
              onClick={() => setTheme(name)}
              className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink aria-pressed:bg-accent aria-pressed:text-on-accent"
            >
              {name}
            </button>
          ))}
          <Jump line={line} onChoose={setPicked} />
        </div>
        <Line line={line} chosen={chosen} onChoose={setPicked} />
        <Story line={line} event={chosen} onChoose={setPicked} />
      </main>
    </div>
  );
}

import { useState } from "react";
import data from "./data.json";
import { countWords } from "./markup";
import { Preview } from "./Preview";
import { Replace } from "./Replace";
import { Versions } from "./Versions";

export default function App() {
  const [text, setText] = useState(data.draft);
  const [isReading, setIsReading] = useState(false);

  return (
    <div className="flex min-h-screen flex-col">
      <header className="flex flex-wrap items-center gap-4 border-b border-line bg-surface px-6 py-4">
        <h1 className="grow font-display font-bold text-3xl text-accent">Quire</h1>
        <Replace text={text} onChange={setText} />
        <button
          type="button"
          data-testid="read"
          aria-pressed={isReading}
          onClick={() => setIsReading(!isReading)}
          className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink aria-pressed:bg-accent aria-pressed:text-on-accent"
        >
          Reading view
        </button>
      </header>
      <main className="flex grow flex-col md:flex-row">
        {!isReading && (
          <section className="flex flex-1 flex-col border-line p-6 md:border-r">
            <label htmlFor="source" className="text-xs font-bold tracking-widest text-muted uppercase">
              Draft
            </label>
            <textarea
              id="source"
              data-testid="source"
              value={text}
              onChange={(event) => setText(event.target.value)}
              className="mt-4 min-h-96 w-full grow resize-none rounded-2xl border border-line p-5 font-mono text-sm leading-7 hover:border-accent"
            />
            <p className="mt-3 text-sm text-muted">
              Start a line with # for a heading or - for a list. Put **stars** round bold words.
            </p>
          </section>
        )}
        <Preview text={text} />
      </main>
      <footer className="flex items-center justify-between gap-3 flex-wrap border-t border-line bg-surface px-6 py-3">
        <div className="flex gap-4 text-sm text-muted">
          <p data-testid="words">{countWords(text)} words</p>
          <p>{text.length} characters</p>
        </div>
        <Versions text={text} onRestore={setText} />
      </footer>
    </div>
  );
}

import { useState } from "react";
import type { Thread } from "./messages";

type Props = { threads: Thread[]; open: Thread; onOpen: (name: string) => void };

export function Threads({ threads, open, onOpen }: Props) {
  const [query, setQuery] = useState("");
  const found = threads.filter((thread) => thread.name.toLowerCase().includes(query.trim().toLowerCase()));

  return (
    <nav className="min-w-0 border-line bg-surface p-5 lg:border-r">
      <p className="font-display font-bold text-3xl text-accent">Belay</p>
      <input
        data-testid="search"
        aria-label="Find a thread"
        placeholder="Find a thread"
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        className="mt-5 w-full rounded-lg border border-line bg-surface px-3 py-2 hover:border-accent"
      />
      <h2 className="mt-6 mb-2 text-xs font-bold tracking-widest text-muted uppercase">Threads</h2>
      {found.map((thread) => (
        <button
          type="button"
          key={thread.name}
          data-testid="thread"
          aria-pressed={thread === open}
          onClick={() => onOpen(thread.name)}
          className="mt-1 flex items-center justify-between gap-3 w-full rounded-lg border border-transparent p-3 text-left hover:border-accent aria-pressed:bg-soft"
        >
          <span className="grid">
            <span className="font-bold">{thread.name}</span>
            <span className="truncate text-sm text-muted">{thread.messages.at(-1)?.text}</span>
          </span>
          {thread.unread > 0 && (
            <span
              data-testid="unread"
              className="grid size-6 shrink-0 place-items-center rounded-2xl bg-accent text-xs font-bold text-on-accent"
            >
              {thread.unread}
            </span>
          )}
        </button>
      ))}
    </nav>
  );
}

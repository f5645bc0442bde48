import { type FormEvent, useState } from "react";
import { ME, type Message, type Thread } from "./messages";

export function Conversation({ thread, onSend }: { thread: Thread; onSend: (message: Message) => void }) {
  const [draft, setDraft] = useState("");

  function send(event: FormEvent) {
    event.preventDefault();
    onSend({ from: ME, text: draft });
    setDraft("");
  }

  return (
    <main className="flex min-w-0 grow flex-col">
      <header className="border-b border-line px-6 py-5">
        <h1 data-testid="topic" className="font-display font-bold text-3xl">
          {thread.name}
        </h1>
        <p className="text-sm text-muted">Open to all members of the club</p>
      </header>
      <ol className="flex grow flex-col justify-end gap-4 p-6">
        {thread.messages.map(({ from, text }) => (
          <li
            key={from + text}
            data-testid="message"
            className={`grid max-w-sm gap-1 ${from === ME ? "self-end text-right" : "self-start"}`}
          >
            <p className="px-1 text-sm text-muted">{from}</p>
            <p
              className={`rounded-2xl px-4 py-3 text-left ${from === ME ? "bg-accent text-on-accent" : "border border-line bg-surface"}`}
            >
              {text}
            </p>
          </li>
        ))}
      </ol>
      <form onSubmit={send} className="flex gap-3 border-t border-line p-5">
        <input
          data-testid="draft"
          aria-label="Message"
          placeholder="Write a message"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          className="w-full rounded-lg border border-line bg-surface px-3 py-2 hover:border-accent"
        />
        <button
          type="submit"
          data-testid="send"
          disabled={!draft.trim()}
          className="rounded-lg bg-accent px-4 py-2 font-bold text-on-accent hover:bg-ink hover:text-page disabled:opacity-40"
        >
          Send
        </button>
      </form>
    </main>
  );
}

import { useState } from "react";
import { LETTERS, type Letter, matches } from "./letters";
import { MessageRow } from "./MessageRow";
import { Reader } from "./Reader";
import { TopBar } from "./TopBar";
import { UndoBar } from "./UndoBar";

export default function App() {
  const [letters, setLetters] = useState(LETTERS);
  const [archived, setArchived] = useState<number[]>([]);
  const [openId, setOpenId] = useState(LETTERS[0].id);
  const [query, setQuery] = useState("");
  const inbox = letters.filter((letter) => !archived.includes(letter.id));
  const shown = inbox.filter((letter) => matches(letter, query));
  const opened = inbox.find((letter) => letter.id === openId);

  function update(letter: Letter, change: Partial<Letter>) {
    setLetters(letters.map((other) => (other === letter ? { ...other, ...change } : other)));
  }

  function open(letter: Letter) {
    setOpenId(letter.id);
    update(letter, { unread: false });
  }

  function archive(letter: Letter) {
    const rest = inbox.filter((other) => other !== letter);
    const next = rest[inbox.indexOf(letter)] ?? rest.at(-1);
    setArchived([...archived, letter.id]);
    if (next) open(next);
  }

  return (
    <div className="mx-auto flex min-h-screen max-w-7xl flex-col px-4 pb-6 md:px-8 md:pb-8">
      <TopBar query={query} onSearch={setQuery} />
      <main className="grid grow grid-cols-1 gap-4 md:grid-cols-[20rem_1fr] lg:grid-cols-[25rem_1fr]">
        <section className="overflow-hidden rounded-2xl bg-surface shadow-sm">
          <div className="flex items-baseline gap-3 p-5">
            <h1 className="font-display text-3xl font-medium">Inbox</h1>
            <p data-testid="unread" className="grow text-sm text-muted">
              {inbox.filter((letter) => letter.unread).length} unread
            </p>
            <button
              type="button"
              data-testid="read-all"
              onClick={() => setLetters(letters.map((letter) => ({ ...letter, unread: false })))}
              className="rounded-lg px-2 py-1.5 text-sm font-medium text-accent hover:bg-tint"
            >
              Mark all read
            </button>
          </div>
          {archived.length > 0 && <UndoBar onUndo={() => setArchived(archived.slice(0, -1))} />}
          <ul>
            {shown.map((letter) => (
              <MessageRow
                key={letter.id}
                letter={letter}
                isOpen={letter === opened}
                onOpen={() => open(letter)}
                onStar={() => update(letter, { starred: !letter.starred })}
              />
            ))}
          </ul>
          {shown.length === 0 && (
            <p className="border-t border-line p-10 text-center text-sm text-muted">No letters here.</p>
          )}
        </section>
        {opened && (
          <Reader
            letter={opened}
            onArchive={() => archive(opened)}
            onReply={(text) => update(opened, { replies: [...opened.replies, text] })}
          />
        )}
      </main>
    </div>
  );
}

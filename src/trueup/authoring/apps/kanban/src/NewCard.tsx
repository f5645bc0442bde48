import { type SubmitEvent, useState } from "react";

export function NewCard({ onAdd }: { onAdd: (title: string) => void }) {
  const [title, setTitle] = useState("");

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (title.trim()) onAdd(title.trim());
    setTitle("");
  }

  return (
    <form onSubmit={submit} className="flex w-full gap-3 md:max-w-lg">
      <input
        data-testid="new-title"
        aria-label="New card"
        placeholder="What needs doing?"
        value={title}
        onChange={(event) => setTitle(event.target.value)}
        className="min-w-0 grow rounded-xl border-2 border-line bg-surface px-4 py-2.5 hover:border-accent"
      />
      <button
        type="submit"
        data-testid="add"
        className="shrink-0 rounded-xl border-2 border-line bg-accent px-5 font-bold text-on-accent shadow-hard hover:bg-butter hover:text-ink"
      >
        Add card
      </button>
    </form>
  );
}

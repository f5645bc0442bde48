import { type FormEvent, useState } from "react";

export function Thoughts() {
  const [draft, setDraft] = useState("");
  const [kept, setKept] = useState<string[]>([]);

  function keep(event: FormEvent) {
    event.preventDefault();
    if (draft.trim()) setKept([...new Set([...kept, draft])]);
    setDraft("");
  }

  return (
    <form onSubmit={keep} className="grid gap-3 rounded-2xl border border-line bg-surface p-4 text-sm">
      <label className="grid gap-2 text-muted">
        A thought for later
        <input
          data-testid="thought"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          className="w-full rounded-lg border border-line bg-surface px-3 py-2 hover:border-accent text-ink"
        />
      </label>
      <button
        type="submit"
        data-testid="keep"
        className="rounded-lg bg-accent px-4 py-2 font-bold text-on-accent hover:bg-ink hover:text-page"
      >
        Keep it
      </button>
      {kept.map((thought) => (
        <p key={thought} data-testid="kept" className="italic">
          {thought}
        </p>
      ))}
    </form>
  );
}

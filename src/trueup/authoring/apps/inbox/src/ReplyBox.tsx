import { type SubmitEvent, useState } from "react";

export function ReplyBox({ to, onSend }: { to: string; onSend: (text: string) => void }) {
  const [draft, setDraft] = useState("");

  function send(event: SubmitEvent) {
    event.preventDefault();
    if (draft.trim()) onSend(draft.trim());
    setDraft("");
  }

  return (
    <form onSubmit={send} className="grid justify-items-end gap-3 text-sm">
      <textarea
        data-testid="draft"
        aria-label="Your reply"
        placeholder={`Write to ${to}`}
        rows={3}
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
        className="w-full resize-none rounded-xl border border-line bg-page/40 p-4 hover:border-accent"
      />
      <button
        type="submit"
        data-testid="send"
        className="rounded-lg bg-accent px-5 py-2.5 font-medium text-on-accent hover:bg-ink"
      >
        Send reply
      </button>
    </form>
  );
}

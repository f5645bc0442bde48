import { useState } from "react";
import { Address } from "./Address";
import { Discard } from "./Discard";
import { Row } from "./Row";

export function Profile({ name, onSave }: { name: string; onSave: (name: string) => void }) {
  const [draft, setDraft] = useState(name);

  return (
    <>
      <Row label="Badge" hint="It stands at the top of every letter.">
        <p className="grid size-16 place-items-center rounded-2xl bg-accent font-display font-bold text-2xl text-on-accent">
          {name[0]}
        </p>
      </Row>
      <Row label="Display name" hint="Readers see this as the sender.">
        <input
          data-testid="name"
          aria-label="Display name"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          className="w-full rounded-lg border border-line bg-surface px-3 py-2 hover:border-accent"
        />
      </Row>
      <Address />
      <Row label="Plan" hint="It renews on the first of the month.">
        <p>Grove, for up to 5,000 readers</p>
      </Row>
      <div className="flex justify-end gap-3 p-6">
        <Discard onDiscard={() => setDraft(name)} />
        <button
          type="button"
          data-testid="save"
          disabled={!draft.trim() || draft === name}
          onClick={() => onSave(draft)}
          className="rounded-lg bg-accent px-4 py-2 font-bold text-on-accent hover:bg-ink hover:text-page disabled:opacity-40"
        >
          Save name
        </button>
      </div>
    </>
  );
}

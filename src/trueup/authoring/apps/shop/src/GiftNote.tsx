import { useState } from "react";

const LONGEST = 80;

export function GiftNote() {
  const [isGift, setIsGift] = useState(false);
  const [note, setNote] = useState("");

  return (
    <div className="mt-4 border-t border-line pt-4 text-sm">
      <label className="flex items-center gap-2">
        <input
          type="checkbox"
          data-testid="gift"
          checked={isGift}
          onChange={(event) => setIsGift(event.target.checked)}
          className="size-4 accent-accent"
        />
        This is a gift
      </label>
      {isGift && (
        <>
          <textarea
            data-testid="gift-note"
            aria-label="Gift note"
            maxLength={LONGEST}
            value={note}
            onChange={(event) => setNote(event.target.value)}
            className="mt-3 w-full rounded-xl border border-line p-3 hover:border-accent"
          />
          <p data-testid="gift-left" className="text-muted">
            {LONGEST - note.length} characters left
          </p>
        </>
      )}
    </div>
  );
}

import { useState } from "react";

export function Hint({ text }: { text: string }) {
  const [isShown, setIsShown] = useState(false);

  return (
    <div className="mt-6 flex flex-wrap items-center gap-4 text-sm">
      <button
        type="button"
        data-testid="ask"
        onClick={() => setIsShown(true)}
        className="rounded-full border-2 border-accent px-5 py-2.5 font-semibold text-accent hover:bg-accent hover:text-on-accent"
      >
        Give me a clue
      </button>
      {isShown && (
        <p role="status" data-testid="hint">
          {text}
        </p>
      )}
    </div>
  );
}

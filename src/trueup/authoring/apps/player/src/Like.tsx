import { useState } from "react";

export function Like({ title }: { title: string }) {
  const [liked, setLiked] = useState<string[]>([]);
  const isLiked = liked.includes(title);
  const toggle = () => setLiked(isLiked ? liked.filter((one) => one !== title) : [...liked, title]);

  return (
    <div className="flex items-center gap-3">
      <button
        type="button"
        data-testid="like"
        aria-pressed={isLiked}
        onClick={toggle}
        className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink aria-pressed:bg-accent aria-pressed:text-on-accent"
      >
        Like this track
      </button>
      <p data-testid="liked" className="text-sm text-muted">
        {liked.length} liked
      </p>
    </div>
  );
}

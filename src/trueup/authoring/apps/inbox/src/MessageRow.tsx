import type { Letter } from "./letters";

type Props = { letter: Letter; isOpen: boolean; onOpen: () => void; onStar: () => void };

export function MessageRow({ letter, isOpen, onOpen, onStar }: Props) {
  return (
    <li
      data-testid="message"
      className={`flex items-start border-t border-line pr-2 text-sm ${isOpen ? "bg-tint shadow-[inset_3px_0_var(--color-accent)]" : "hover:bg-page/50"}`}
    >
      <button
        type="button"
        aria-current={isOpen}
        onClick={onOpen}
        className="grid min-w-0 grow gap-1 py-4 pl-5 text-left -outline-offset-2"
      >
        <span className="flex items-center gap-2">
          {letter.unread && <span role="img" aria-label="Unread" className="size-2 rounded-full bg-accent" />}
          <span className={letter.unread ? "font-bold" : "font-medium"}>{letter.from}</span>
          <span className="ml-auto text-xs text-muted">{letter.time}</span>
        </span>
        <span data-testid="subject" className={letter.unread ? "font-medium text-accent" : "text-ink"}>
          {letter.subject}
        </span>
        <span className="truncate text-muted">{letter.body.join(" ").split(" ").slice(0, 6).join(" ")}…</span>
      </button>
      <button
        type="button"
        data-testid="star"
        aria-label={`Star ${letter.subject}`}
        aria-pressed={letter.starred}
        onClick={onStar}
        className="mt-2.5 ml-1 rounded-lg fill-transparent p-2 text-muted hover:bg-page aria-pressed:fill-gold aria-pressed:text-gold"
      >
        <svg aria-hidden="true" viewBox="0 0 16 16" className="size-4 stroke-current">
          <path
            d="M8 1.5l2 4.2 4.5.6-3.3 3.2.8 4.5-4-2.2L4 14l.8-4.5L1.5 6.3 6 5.7z"
            strokeWidth="1.2"
            strokeLinejoin="round"
          />
        </svg>
      </button>
    </li>
  );
}

import type { Letter } from "./letters";
import { ReplyBox } from "./ReplyBox";

type Props = { letter: Letter; onArchive: () => void; onReply: (text: string) => void };

const initials = (name: string) =>
  name
    .split(" ", 2)
    .map((word) => word[0])
    .join("");

export function Reader({ letter, onArchive, onReply }: Props) {
  return (
    <article data-testid="reader" className="flex flex-col rounded-2xl bg-surface p-6 shadow-sm lg:px-14 lg:py-10">
      <h2 className="font-display text-3xl tracking-tight lg:text-4xl">{letter.subject}</h2>
      <div className="mt-6 flex items-center gap-3 border-b border-line pb-6 text-sm">
        <span
          aria-hidden="true"
          className="grid size-11 shrink-0 place-items-center rounded-full bg-accent font-semibold text-on-accent"
        >
          {initials(letter.from)}
        </span>
        <p className="grow font-semibold">
          {letter.from}
          <span className="block font-normal text-muted">{letter.time}</span>
        </p>
        <button
          type="button"
          data-testid="archive"
          onClick={onArchive}
          className="flex items-center gap-2 rounded-lg border border-line px-3 py-2 font-medium hover:bg-tint"
        >
          <svg aria-hidden="true" viewBox="0 0 16 16" className="size-4 fill-none stroke-current">
            <path d="M1.5 2.5h13v3h-13zm1 3v8h11v-8M6 8.5h4" strokeWidth="1.2" strokeLinejoin="round" />
          </svg>
          Archive
        </button>
      </div>
      <div className="max-w-xl grow space-y-4 py-6 font-display text-lg leading-relaxed">
        {letter.body.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        {[...letter.replies.entries()].map(([number, text]) => (
          <p key={number} data-testid="reply" className="rounded-xl bg-tint px-5 py-3 wrap-anywhere">
            <span className="block font-body text-xs font-semibold text-accent">You replied</span>
            {text}
          </p>
        ))}
      </div>
      <ReplyBox key={letter.id} to={letter.from} onSend={onReply} />
    </article>
  );
}

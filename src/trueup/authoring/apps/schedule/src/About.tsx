import { useState } from "react";
import type { Session } from "./programme";

const showModal = (dialog: HTMLDialogElement | null) => dialog?.showModal();

export function About({ session }: { session: Session }) {
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      <button
        type="button"
        data-testid="about"
        onClick={() => setIsOpen(true)}
        className="px-3 py-2 underline underline-offset-4 hover:bg-surface"
      >
        About
      </button>
      {isOpen && (
        <dialog
          ref={showModal}
          data-testid="dialog"
          aria-label={session.title}
          onClose={() => setIsOpen(false)}
          className="m-auto w-md max-w-[90vw] border-t-8 border-accent bg-page p-8 text-ink backdrop:bg-ink/70"
        >
          <h2 className="font-display text-4xl font-semibold uppercase">{session.title}</h2>
          <p className="mt-4 text-lg font-normal">{session.about}</p>
          <form method="dialog" className="mt-6">
            <button type="submit" className="bg-ink px-5 py-2.5 text-page hover:bg-accent hover:text-on-accent">
              Close
            </button>
          </form>
        </dialog>
      )}
    </>
  );
}

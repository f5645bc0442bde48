import { useEffect, useRef } from "react";
import { Favourite } from "./Favourite";
import { Landscape } from "./Landscape";
import type { Picture } from "./pictures";

type Props = { pictures: Picture[]; picture: Picture; onShow: (picture?: Picture) => void };

export function Lightbox({ pictures, picture, onShow }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const at = pictures.indexOf(picture);
  const move = (by: number) => onShow(pictures.at((at + by) % pictures.length));

  useEffect(() => {
    dialog.current?.showModal();
  }, []);

  return (
    <dialog
      ref={dialog}
      data-testid="lightbox"
      aria-label={picture.title}
      onCancel={() => onShow()}
      className="m-auto w-xl rounded-2xl bg-surface text-ink backdrop:bg-black/80"
    >
      <Landscape picture={picture} />
      <div className="p-6">
        <h2 className="font-display font-bold text-2xl">{picture.title}</h2>
        <p className="text-muted">{picture.note}</p>
        <Favourite title={picture.title} />
        <div className="mt-4 flex flex-wrap items-center gap-3">
          <button
            type="button"
            data-testid="previous"
            onClick={() => move(-1)}
            className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink"
          >
            Previous
          </button>
          <p data-testid="position" className="text-sm text-muted">
            {at + 1} of {pictures.length}
          </p>
          <button
            type="button"
            data-testid="next"
            onClick={() => move(1)}
            className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink"
          >
            Next
          </button>
          <button
            type="button"
            data-testid="close"
            onClick={() => onShow()}
            className="ml-auto rounded-lg bg-accent px-4 py-2 font-bold text-on-accent hover:bg-ink hover:text-page"
          >
            Close
          </button>
        </div>
      </div>
    </dialog>
  );
}

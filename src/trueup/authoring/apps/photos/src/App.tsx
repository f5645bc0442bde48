import { useState } from "react";
import { Landscape } from "./Landscape";
import { Lightbox } from "./Lightbox";
import { ALBUMS, type Picture, pictures, picturesOf, YEARS } from "./pictures";

export default function App() {
  const [album, setAlbum] = useState(ALBUMS[0]);
  const [year, setYear] = useState(YEARS[0]);
  const [open, setOpen] = useState<Picture>();
  const shown = picturesOf(album, year);

  return (
    <div className="mx-auto max-w-6xl px-5 py-10">
      <header className="text-center">
        <h1 className="font-display font-bold text-5xl">Far Field</h1>
        <p className="mt-3 text-lg text-muted">A year of looking at the horizon</p>
        <div className="mt-6 flex flex-wrap justify-center gap-2">
          {ALBUMS.map((name) => (
            <button
              type="button"
              key={name}
              data-testid="album"
              aria-pressed={name === album}
              onClick={() => setAlbum(name)}
              className="min-w-16 rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink aria-pressed:bg-accent aria-pressed:text-on-accent"
            >
              {name}
            </button>
          ))}
          <select
            data-testid="year"
            aria-label="Year"
            value={year}
            onChange={(event) => setYear(event.target.value)}
            className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink pr-9"
          >
            {YEARS.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </div>
      </header>
      <main className="mt-8 columns-2 gap-4 md:columns-4">
        {shown.map((picture) => (
          <div
            key={picture.title}
            className="mb-4 break-inside-avoid overflow-hidden rounded-2xl border border-line bg-surface"
          >
            <button
              type="button"
              data-testid="picture"
              onClick={() => setOpen(picture)}
              className="block w-full text-left -outline-offset-2 hover:text-accent"
            >
              <Landscape picture={picture} />
              <span className="block px-4 pt-3 font-display font-bold">{picture.title}</span>
            </button>
            <div className="flex items-center justify-between gap-3 px-4 pt-1 pb-3">
              <p className="text-xs font-bold tracking-widest text-accent uppercase">{picture.album}</p>
              <p className="text-sm text-muted">{picture.year}</p>
            </div>
          </div>
        ))}
      </main>
      <footer className="mt-4 text-center text-sm text-muted">
        Showing {shown.length} of {pictures.length} pictures
      </footer>
      {open && <Lightbox pictures={shown} picture={open} onShow={setOpen} />}
    </div>
  );
}

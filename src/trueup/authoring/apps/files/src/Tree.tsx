import data from "./data.json";

export function Tree({ open, onOpen }: { open: string; onOpen: (folder: string) => void }) {
  return (
    <nav className="border-line p-5 md:border-r">
      <h2 className="mb-3 text-xs font-bold tracking-widest text-muted uppercase">Folders</h2>
      {data.folders.map((folder) => {
        const parts = folder.split("/");
        return (
          <button
            type="button"
            key={folder}
            data-testid="folder"
            aria-pressed={folder === open}
            onClick={() => onOpen(folder)}
            style={{ paddingLeft: parts.length * 20 - 8 }}
            className="flex w-full items-center gap-2 rounded-lg border border-transparent py-2 hover:border-ink aria-pressed:bg-accent aria-pressed:text-on-accent"
          >
            <svg aria-hidden="true" viewBox="0 0 20 20" className="size-5 fill-current opacity-60">
              <path d="M2 4h6l2 2h8v10H2z" />
            </svg>
            {parts.at(-1)}
          </button>
        );
      })}
    </nav>
  );
}

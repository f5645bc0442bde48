export function Up({ folder, onOpen }: { folder: string; onOpen: (folder: string) => void }) {
  const cut = folder.lastIndexOf("/");
  return (
    <button
      type="button"
      data-testid="up"
      disabled={cut < 0}
      onClick={() => onOpen(folder.slice(0, cut))}
      className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink disabled:opacity-40"
    >
      Up
    </button>
  );
}

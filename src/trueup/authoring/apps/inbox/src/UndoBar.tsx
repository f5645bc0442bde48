export function UndoBar({ onUndo }: { onUndo: () => void }) {
  return (
    <div
      role="status"
      className="mx-5 mb-4 flex items-center justify-between rounded-xl bg-page py-1.5 pr-1.5 pl-4 text-sm"
    >
      Letter archived.
      <button
        type="button"
        data-testid="undo"
        onClick={onUndo}
        className="rounded-lg px-3 py-1.5 font-semibold text-accent hover:bg-surface"
      >
        Undo
      </button>
    </div>
  );
}

import type { Item } from "./drive";

type Props = { files: Item[]; picked: Item[]; onChange: (files: Item[]) => void };

export function Delete({ files, picked, onChange }: Props) {
  const remove = () => onChange(files.filter((file) => !picked.includes(file)));
  return (
    <button
      type="button"
      data-testid="delete"
      disabled={picked.length === 0}
      onClick={remove}
      className="rounded-lg bg-accent px-4 py-2 font-bold text-on-accent hover:bg-ink hover:text-page text-sm disabled:opacity-40"
    >
      Delete
    </button>
  );
}

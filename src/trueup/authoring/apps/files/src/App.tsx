import { useState } from "react";
import { Delete } from "./Delete";
import data from "./data.json";
import { filesIn, type Item, ORDERS, sizeText } from "./drive";
import { Tile } from "./Tile";
import { Tree } from "./Tree";
import { Up } from "./Up";

export default function App() {
  const [files, setFiles] = useState(data.files);
  const [folder, setFolder] = useState(data.folders[0]);
  const [order, setOrder] = useState(ORDERS[0]);
  const [ticked, setTicked] = useState<Item[]>([]);
  const shown = filesIn(folder, files, order);
  const picked = shown.filter((file) => ticked.includes(file));
  const size = picked.reduce((sum, file) => sum + file.size, 0);

  function toggle(file: Item) {
    setTicked(ticked.includes(file) ? ticked.filter((one) => one !== file) : [...ticked, file]);
  }

  return (
    <div className="mx-auto max-w-6xl px-4 py-8">
      <header className="flex items-center justify-between gap-3 pb-5">
        <p className="font-display font-bold text-2xl text-accent">Cairn</p>
        <p className="text-sm text-muted">Shared with the studio</p>
      </header>
      <div className="overflow-hidden rounded-2xl border border-line bg-surface shadow-lg">
        <div className="flex flex-wrap items-center gap-3 border-b border-line bg-soft px-5 py-3">
          <Up folder={folder} onOpen={setFolder} />
          <p data-testid="path" className="grow text-muted">
            {folder.replaceAll("/", " / ")}
          </p>
          <select
            data-testid="order"
            aria-label="Order"
            value={order}
            onChange={(event) => setOrder(event.target.value)}
            className="rounded-lg border border-line bg-surface px-3 py-2 text-sm hover:border-ink pr-9"
          >
            {ORDERS.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </div>
        <div className="grid md:min-h-128 md:grid-cols-[16rem_1fr]">
          <Tree open={folder} onOpen={setFolder} />
          <main className="p-5 md:p-7">
            <h1 className="font-display font-bold text-3xl">{folder.split("/").at(-1)}</h1>
            <ul className="mt-5 grid grid-cols-2 gap-4 lg:grid-cols-4">
              {shown.map((file) => (
                <Tile key={file.name} file={file} isPicked={picked.includes(file)} onToggle={() => toggle(file)} />
              ))}
            </ul>
          </main>
        </div>
        <footer className="flex items-center justify-between gap-3 border-t border-line bg-soft px-5 py-3">
          <p data-testid="status" className="text-sm text-muted">
            {picked.length} selected, {sizeText(size)}
          </p>
          <Delete files={files} picked={picked} onChange={setFiles} />
        </footer>
      </div>
    </div>
  );
}

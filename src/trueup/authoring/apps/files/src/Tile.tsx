import { type Item, sizeText } from "./drive";

export function Tile({ file, isPicked, onToggle }: { file: Item; isPicked: boolean; onToggle: () => void }) {
  return (
    <li data-testid="file">
      <label className="relative block rounded-2xl border border-line bg-soft p-4 text-center hover:border-accent has-checked:border-accent">
        <input
          type="checkbox"
          data-testid="pick"
          checked={isPicked}
          onChange={onToggle}
          className="absolute top-3 left-3 size-4 accent-accent"
        />
        <svg aria-hidden="true" viewBox="0 0 60 76" className="mx-auto my-2 h-20">
          <path d="M1 1h40l18 18v56H1zM41 1v18h18" className="fill-surface stroke-muted" />
          <path d="M11 26h22M11 34h36" strokeWidth="3" className="stroke-line" />
          <rect x="1" y="46" width="58" height="21" className="fill-accent" />
          <text x="30" y="61" textAnchor="middle" className="fill-on-accent text-xs font-bold uppercase">
            {file.name.split(".").at(-1)}
          </text>
        </svg>
        <span className="block text-sm font-bold">{file.name}</span>
        <span className="block text-sm text-muted">{sizeText(file.size)}</span>
      </label>
    </li>
  );
}

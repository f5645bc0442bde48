/** Kept outside the component, so that it outlasts the lightbox. */
const favourites = new Set<string>();

export function Favourite({ title }: { title: string }) {
  return (
    <label className="mt-3 flex items-center gap-2 text-sm">
      <input
        key={title}
        type="checkbox"
        data-testid="favourite"
        defaultChecked={favourites.has(title)}
        onChange={(event) => (event.target.checked ? favourites.add(title) : favourites.delete(title))}
        className="size-5 accent-accent"
      />
      One of my favourites
    </label>
  );
}

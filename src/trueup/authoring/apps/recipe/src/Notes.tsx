const STORAGE_KEY = "sunday-spoon-notes";

export function Notes() {
  return (
    <textarea
      data-testid="notes"
      aria-label="Your notes"
      placeholder="Notes for next time"
      defaultValue={localStorage.getItem(STORAGE_KEY) ?? ""}
      onChange={(event) => localStorage.setItem(STORAGE_KEY, event.target.value)}
      className="min-h-24 resize-none border border-line p-4 italic hover:border-ink"
    />
  );
}

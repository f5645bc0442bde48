import data from "./data.json";

export const ALL = "All envelopes";

export function EnvelopeFilter({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  return (
    <select
      data-testid="show"
      aria-label="Show"
      value={value}
      onChange={(event) => onChange(event.target.value)}
      className="py-2 pr-9 pl-3 text-sm font-medium hover:bg-surface"
    >
      <option>{ALL}</option>
      {data.envelopes.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

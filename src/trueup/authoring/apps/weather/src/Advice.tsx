const LIKELY = 50;

export function Advice({ rain }: { rain: number }) {
  return (
    <p data-testid="advice" className="text-sm text-muted">
      {rain >= LIKELY ? "Take an umbrella" : "No umbrella needed"}
    </p>
  );
}

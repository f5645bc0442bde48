const BUSHES = [
  [20, 34],
  [75, 46],
  [140, 36],
  [205, 58],
  [275, 38],
  [335, 44],
  [400, 32],
  [465, 62],
  [535, 40],
  [590, 34],
];

export function Hedge() {
  return (
    <svg aria-hidden="true" viewBox="0 0 600 130" className="mt-6 w-full rounded-2xl bg-soft">
      {BUSHES.map(([x, radius]) => (
        <circle key={x} cx={x} cy={130 - radius} r={radius} className="fill-second" />
      ))}
      {BUSHES.map(([x, radius]) => (
        <circle key={x} cx={600 - x} cy="128" r={radius * 0.85} className="fill-accent" />
      ))}
    </svg>
  );
}

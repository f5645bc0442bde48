export function Sleeve() {
  return (
    <svg aria-hidden="true" viewBox="0 0 560 300" className="w-full">
      <circle cx="400" cy="150" r="142" fill="#0f0d12" />
      {[70, 88, 106, 124].map((radius) => (
        <circle key={radius} cx="400" cy="150" r={radius} fill="none" stroke="#ffffff" opacity=".14" />
      ))}
      <circle cx="400" cy="150" r="46" className="fill-accent" />
      <circle cx="400" cy="150" r="5" className="fill-page" />
      <rect width="320" height="300" className="fill-second" />
      <circle cx="160" cy="160" r="76" className="fill-accent" />
      <path d="M0 185q40-22 80 0t80 0 80 0 80 0v115H0z" className="fill-soft" />
      <path d="M0 240q40 22 80 0t80 0 80 0 80 0v60H0z" className="fill-line" />
    </svg>
  );
}

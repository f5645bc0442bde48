const FLAGS = [
  { x: 18, y: 18, tilt: 22, fill: "fill-butter" },
  { x: 84, y: 42, tilt: 13, fill: "fill-accent" },
  { x: 152, y: 55, tilt: 3, fill: "fill-blush" },
  { x: 222, y: 56, tilt: -8, fill: "fill-mint" },
  { x: 290, y: 44, tilt: -18, fill: "fill-butter" },
];

export function Masthead() {
  return (
    <header className="flex flex-wrap items-end justify-between gap-4 pt-8">
      <div>
        <p className="inline-block -rotate-2 rounded-lg border-2 border-line bg-butter px-3 py-1 font-display font-extrabold">
          Hopscotch
        </p>
        <h1 className="mt-5 font-display text-5xl font-extrabold tracking-tight md:text-6xl">The big street party</h1>
        <p className="mt-3 font-hand text-3xl font-semibold text-accent">one hop at a time!</p>
      </div>
      <svg
        aria-hidden="true"
        viewBox="0 0 370 130"
        className="hidden w-96 self-center stroke-ink lg:block"
        strokeWidth="2.5"
        strokeLinejoin="round"
      >
        <path d="M2 10q190 88 366 6" fill="none" strokeLinecap="round" />
        {FLAGS.map(({ x, y, tilt, fill }) => (
          <path key={x} d="M0 0h56L28 62z" transform={`translate(${x} ${y - 1}) rotate(${tilt})`} className={fill} />
        ))}
      </svg>
    </header>
  );
}

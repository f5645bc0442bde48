const STARS = [
  [24, 50, 1],
  [120, 22, 0.6],
  [270, 36, 0.8],
  [440, 190, 1],
  [330, 262, 0.7],
  [30, 250, 0.6],
  [262, 206, 0.5],
  [450, 30, 0.5],
];

export function Sky() {
  return (
    <svg aria-hidden="true" viewBox="0 0 470 290" className="mx-auto mt-4 w-full max-w-md lg:mt-8 lg:max-w-none">
      {STARS.map(([x, y, size]) => (
        <path
          key={x}
          transform={`translate(${x} ${y}) scale(${size})`}
          d="M0-12Q2-2 12 0 2 2 0 12-2 2-12 0-2-2 0-12z"
          className="fill-accent"
        />
      ))}
      <g transform="translate(160 160) rotate(-16)">
        <path d="M-140 0a140 36 0 0 1 280 0" fill="none" stroke="#8f88dd" strokeWidth="14" />
        <circle r="92" className="fill-coral" />
        <path
          d="M-70-60H70a92 92 0 0 1 11 16H-81a92 92 0 0 1 11-16zM-72 57H72a92 92 0 0 1-17 17H-55a92 92 0 0 1-17-17z"
          fill="#ee857f"
        />
        <path d="M-140 0a140 36 0 0 0 280 0" fill="none" className="stroke-muted" strokeWidth="14" />
        <circle cx="-26" cy="-16" r="6" className="fill-page" />
        <circle cx="26" cy="-16" r="6" className="fill-page" />
        <path d="M-13 0q13 14 26 0" fill="none" className="stroke-page" strokeWidth="5" strokeLinecap="round" />
      </g>
      <g transform="translate(378 96) rotate(32)">
        <path d="M-12 40Q-14 66 0 84 14 66 12 40z" className="fill-accent" />
        <path d="M-20 8q-22 14-18 44l24-14zM20 8q22 14 18 44L14 38z" className="fill-mint" />
        <path d="M0-66C28-40 28 8 16 42h-32C-28 8-28-40 0-66z" className="fill-ink" />
        <circle cy="-14" r="11" className="fill-raised stroke-mint" strokeWidth="5" />
      </g>
      <circle cx="390" cy="240" r="18" className="fill-line" />
      <circle cx="384" cy="235" r="5" className="fill-raised" />
    </svg>
  );
}

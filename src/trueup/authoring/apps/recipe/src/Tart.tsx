const turns = (count: number) => Array.from({ length: count }, (_, index) => (360 * index) / count);

function Slice({ angle, radius, color }: { angle: number; radius: number; color: string }) {
  return (
    <g transform={`rotate(${angle}) translate(0 ${-radius})`}>
      <circle r="27" fill={color} stroke="#9c2414" strokeWidth="2" />
      {turns(5).map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <path d="M0-6-8-18q8-6 16 0z" fill="#f08a5d" />
          <ellipse cy="-15" rx="1.3" ry="2.4" fill="#fde3a7" />
        </g>
      ))}
    </g>
  );
}

export function Tart() {
  return (
    <svg aria-hidden="true" viewBox="-160 -160 320 320" className="mx-auto w-full max-w-64 md:max-w-sm">
      <circle r="158" className="fill-surface stroke-line" />
      {turns(30).map((turn) => (
        <circle key={turn} cy="-122" r="15" transform={`rotate(${turn})`} fill="#dfa95c" />
      ))}
      <circle r="118" fill="#fcf0d4" stroke="#c98c3e" strokeWidth="4" />
      {turns(12).map((turn) => (
        <Slice key={turn} angle={turn} radius={84} color="#cf3a22" />
      ))}
      {turns(6).map((turn) => (
        <Slice key={turn} angle={turn + 15} radius={40} color="#dd5228" />
      ))}
      <Slice angle={0} radius={0} color="#cf3a22" />
      {turns(5).map((turn) => (
        <path
          key={turn}
          transform={`rotate(${turn + 20}) translate(0 -66) rotate(${turn * 2})`}
          d="M0 0q-2-16 14-20 2 16-14 20-14 2-18-11Q-5-14 0 0z"
          fill="#47683a"
        />
      ))}
    </svg>
  );
}

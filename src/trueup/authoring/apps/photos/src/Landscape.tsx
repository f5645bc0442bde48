import type { Picture } from "./pictures";

const HORIZONS: Record<string, string[]> = {
  Coast: ["M0-62h110l30-16 34 6 26 10V0H0z", "M0-30q25-9 50 0t50 0 50 0 50 0V0H0z"],
  Hills: ["M0-55l42-36 34 28 48-44 76 58V0H0z", "M0-22l60-30 52 26 44-20 44 22V0H0z"],
  Desert: ["M0-60q60-40 120-8t80-8V0H0z", "M0-16q90-6 130-28t70 6V0H0z"],
};

export function Landscape({ picture }: { picture: Picture }) {
  const [sky, sun, far, near] = picture.colors;
  const { height } = picture;

  return (
    <svg
      aria-hidden="true"
      viewBox={`0 ${-height} 200 ${height}`}
      preserveAspectRatio="xMidYMax slice"
      className="max-h-[55vh] w-full"
    >
      <rect y={-height} width="200" height={height} fill={sky} />
      <circle cx={40 + (height % 70) * 2} cy={-50 - height / 4} r="20" fill={sun} />
      <path d={HORIZONS[picture.album][0]} fill={far} />
      <path d={HORIZONS[picture.album][1]} fill={near} />
    </svg>
  );
}

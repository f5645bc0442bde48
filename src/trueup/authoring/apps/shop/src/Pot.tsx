import { useId } from "react";

const OUTLINES: Record<string, string> = {
  mug: "M30 50h54v48q0 12-12 12H42q-12 0-12-12z",
  beaker: "M34 42h52l-7 63q-1 5-6 5H47q-5 0-6-5z",
  bowl: "M10 60h100c0 24-14 38-33 44v6H43v-6C24 98 10 84 10 60z",
  dish: "M22 84h76c-3 12-12 18-24 21v5H46v-5c-12-3-21-9-24-21z",
  vase: "M42 14h36c-10 20-4 28 5 44 9 18 3 38-7 52H44C34 96 28 76 37 58c9-16 15-24 5-44z",
  jar: "M44 26h32v8c36 14 34 60 0 76H44C10 94 8 48 44 34z",
  bottle: "M53 14h14v26c0 10 17 12 17 28v36q0 6-6 6H42q-6 0-6-6V68c0-16 17-18 17-28z",
};

/** Drawn in a 120 by 120 box, standing on y = 110. */
export function Pot({ shape, color }: { shape: string; color: string }) {
  const clip = useId();
  return (
    <>
      <clipPath id={clip}>
        <path d={OUTLINES[shape]} />
      </clipPath>
      {shape === "mug" && <path d="M82 61c24-4 24 32 0 29" fill="none" stroke={color} strokeWidth="7" />}
      <g clipPath={`url(#${clip})`}>
        <rect width="120" height="120" fill={color} />
        <path d="M0 94q15 7 30 2t30 1 30-2 30 2v23H0z" fill="#d9bf9f" />
        <path d="M72 0q14 60-4 120h52V0z" fill="#2d221b" opacity=".12" />
        <path d="M0 70q60 8 120 0M0 76q60 8 120 0" fill="none" stroke="#fffcf7" opacity=".35" />
      </g>
    </>
  );
}

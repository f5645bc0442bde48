import { FirstVisit } from "./FirstVisit";

const PINES = [
  [18, 1.1],
  [52, 1.5],
  [88, 1],
  [470, 1.2],
  [505, 1.7],
  [545, 1.3],
  [580, 1],
];

export function Scenery() {
  return (
    <header className="flex flex-col justify-between bg-forest text-on-accent">
      <div className="px-5 pt-8 lg:px-14 lg:pt-12">
        <p className="text-sm font-medium tracking-[0.3em] text-ember uppercase">Stillmere</p>
        <h1 className="mt-8 font-display text-4xl leading-tight lg:mt-14 lg:text-6xl lg:leading-[1.1]">
          Heat, cold water, <em className="inline-block">and quiet</em>
        </h1>
        <p className="mt-5 text-mist">A wood-fired sauna at the edge of the lake.</p>
        <FirstVisit />
      </div>
      <svg aria-hidden="true" viewBox="0 0 600 340" className="w-full">
        <circle cx="420" cy="78" r="38" className="fill-ember" />
        <path d="M0 150 110 70l90 66 80-44 130 70 90-50 100 56v72H0z" fill="#2a5245" />
        <path d="M0 190q120-60 260-10t340-14v74H0z" fill="#1e4137" />
        <path d="M0 230h600v110H0z" fill="#3b6758" />
        <path
          d="M380 252h80m-66 16h52m-40 16h28m-20 16h12"
          className="stroke-ember"
          strokeWidth="3"
          strokeLinecap="round"
        />
        <path d="M60 280h70m30 28h90m250 6h60" stroke="#6d9484" strokeWidth="2" strokeLinecap="round" />
        <g fill="#0d211c">
          {PINES.map(([x, scale]) => (
            <path
              key={x}
              transform={`translate(${x} 232) scale(${scale})`}
              d="M0-72 13-44H7l12 22h-8L22 0h-44l11-22h-8l12-22h-6z"
            />
          ))}
          <path d="M170 230v-48h-10l62-40 22 14v-20h12v28l28 18h-10v48h70v6h-8v14h-5v-14h-36v14h-5v-14H150v-6z" />
        </g>
        <path d="M188 192h30v22h-30zm48 0h20v38h-20z" className="fill-ember" />
        <path
          d="M250 128c-12-16 14-22 2-40s10-22 6-34"
          fill="none"
          stroke="#9db8ab"
          strokeWidth="3"
          strokeLinecap="round"
          opacity=".6"
        />
      </svg>
    </header>
  );
}

import { Pot } from "./Pot";

export function Hero() {
  return (
    <header>
      <div className="flex items-baseline justify-between gap-4 border-b border-line py-5">
        <p className="font-display text-2xl font-semibold text-accent italic">Kiln & Quay</p>
        <p className="text-sm text-muted">Free delivery from £100</p>
      </div>
      <div className="grid items-end gap-6 pt-10 md:grid-cols-2">
        <div className="md:pb-6">
          <h1 className="font-display text-4xl leading-tight tracking-tight md:text-[3.5rem] md:leading-[1.1]">
            Pots for every day, thrown by the sea
          </h1>
          <p className="mt-4 max-w-sm text-lg text-muted">
            Small batches of stoneware, glazed with what the tide leaves behind.
          </p>
        </div>
        <svg aria-hidden="true" viewBox="0 0 400 180" className="w-full">
          <path d="M40 172a160 160 0 0 1 320 0z" className="fill-sand" />
          <g transform="translate(25 62)">
            <Pot shape="bottle" color="#b9633c" />
          </g>
          <g transform="translate(92 18) scale(1.4)">
            <Pot shape="jar" color="#cf9f52" />
          </g>
          <g transform="translate(200 40) scale(1.2)">
            <Pot shape="vase" color="#66764f" />
          </g>
          <g transform="translate(285 84) scale(.8)">
            <Pot shape="mug" color="#5d7b8c" />
          </g>
          <rect y="172" width="400" height="5" rx="2.5" className="fill-ink" />
        </svg>
      </div>
    </header>
  );
}

export function Poster() {
  return (
    <header className="bg-ink text-page">
      <div className="mx-auto grid max-w-6xl items-center gap-8 px-5 py-10 md:grid-cols-[1fr_auto]">
        <div>
          <p className="text-sm font-bold tracking-[0.2em] text-accent uppercase">The Old Tram Works</p>
          <h1 className="mb-3 font-display text-8xl leading-[1.1] font-bold tracking-tight uppercase lg:text-[11rem] lg:leading-[1.05]">
            Offcut
          </h1>
          <p className="font-display text-2xl font-light tracking-wide uppercase lg:text-3xl">
            Two days of ink, type and paper
          </p>
        </div>
        <svg aria-hidden="true" viewBox="0 0 300 200" className="w-full md:w-80 lg:w-108">
          <g className="fill-accent">
            <path
              fillRule="evenodd"
              d="M0 50a50 50 0 1 0 100 0A50 50 0 1 0 0 50m32 0a18 18 0 1 0 36 0 18 18 0 1 0-36 0"
            />
            <path d="M200 0h100v100zM100 100h100A100 100 0 0 1 100 200z" />
          </g>
          <g className="fill-page">
            <path d="M100 0h100v20H100zm0 40h100v20H100zm0 40h100v20H100zM0 200l50-100 50 100zM200 150a50 50 0 0 1 100 0zm0 50a50 50 0 0 1 100 0z" />
            <circle cx="228" cy="72" r="14" />
          </g>
        </svg>
      </div>
    </header>
  );
}

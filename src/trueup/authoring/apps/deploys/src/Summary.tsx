import deploys from "./data.json";

const times = deploys.map((deploy) => deploy.seconds).toSorted((a, b) => a - b);
const live = deploys.filter((deploy) => deploy.status === "live");
const FIGURES = [
  { label: "Success rate", value: `${Math.round((100 * live.length) / deploys.length)}%` },
  { label: "Median build", value: `${times[Math.floor(times.length / 2)]}s` },
  { label: "Services", value: new Set(deploys.map((deploy) => deploy.service)).size },
];
const FILLS: Record<string, string> = { live: "fill-accent/60", failed: "fill-danger", reverted: "fill-warning" };

export function Summary() {
  return (
    <div className="mt-6 grid gap-4 md:grid-cols-2 lg:mt-4 lg:grid-cols-1">
      <dl className="grid grid-cols-3 divide-x divide-line rounded-lg border border-line bg-surface lg:grid-cols-1 lg:divide-x-0 lg:divide-y">
        {FIGURES.map(({ label, value }) => (
          <div key={label} className="flex flex-col justify-between gap-3 p-4">
            <dt className="text-xs text-muted sm:text-sm">{label}</dt>
            <dd className="font-display text-3xl">{value}</dd>
          </div>
        ))}
      </dl>
      <figure className="rounded-lg border border-line bg-surface p-4">
        <figcaption className="text-xs text-muted sm:text-sm">Build time</figcaption>
        <svg
          aria-hidden="true"
          viewBox={`0 0 ${deploys.length * 10 - 3} 56`}
          preserveAspectRatio="none"
          className="mt-2 h-14 w-full"
        >
          {deploys.toReversed().map((deploy, index) => {
            const height = 2 + (54 * deploy.seconds) / Math.max(...times);
            return (
              <rect
                key={deploy.id}
                x={index * 10}
                y={56 - height}
                width="7"
                height={height}
                className={FILLS[deploy.status]}
              />
            );
          })}
        </svg>
      </figure>
    </div>
  );
}

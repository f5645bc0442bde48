import { BULLET, HEADING, linesOf, runsOf } from "./markup";

function Runs({ line }: { line: string }) {
  return runsOf(line).map(({ text, number, isBold }) =>
    isBold ? (
      <strong key={number} data-testid="bold" className="font-bold text-accent">
        {text}
      </strong>
    ) : (
      text
    ),
  );
}

function Block({ line }: { line: string }) {
  if (line.startsWith(HEADING)) {
    return (
      <h2 data-testid="heading" className="py-2 font-display font-bold text-4xl">
        <Runs line={line.slice(HEADING.length)} />
      </h2>
    );
  }
  if (line.startsWith(BULLET)) {
    return (
      <p className="ml-5 list-item list-disc marker:text-accent">
        <Runs line={line.slice(BULLET.length)} />
      </p>
    );
  }
  return (
    <p>
      <Runs line={line} />
    </p>
  );
}

export function Preview({ text }: { text: string }) {
  return (
    <section className="min-w-0 flex-1 bg-soft p-6">
      <p className="text-xs font-bold tracking-widest text-muted uppercase">Preview</p>
      <article className="mx-auto mt-4 grid max-w-2xl gap-3 rounded-2xl border border-line bg-surface p-6 text-lg shadow-md md:p-10">
        {linesOf(text).map(({ line, number }) => (
          <div key={number} data-testid="block">
            <Block line={line} />
          </div>
        ))}
      </article>
    </section>
  );
}

import { useState } from "react";
import sections from "./data.json";

export function Contents({ done }: { done: number }) {
  const [reading, setReading] = useState(sections[0]);
  const share = Math.round((100 * done) / sections.length);

  return (
    <nav className="xl:sticky xl:top-8">
      <h2 className="text-xs font-bold tracking-widest text-muted uppercase">Contents</h2>
      <div className="mt-3 grid">
        {sections.map((section) => (
          <a
            key={section.id}
            href={`#${section.id}`}
            data-testid="entry"
            aria-current={section === reading}
            onClick={() => setReading(section)}
            className="border-l-2 border-line py-2 pl-4 hover:underline aria-[current=true]:border-accent aria-[current=true]:text-accent"
          >
            {section.heading}
          </a>
        ))}
      </div>
      <div className="mt-6 rounded-2xl bg-soft p-4">
        <p className="text-sm text-muted">You are at</p>
        <p data-testid="reading" className="font-bold">
          {reading.heading}
        </p>
        <p data-testid="progress" className="mt-2 text-sm text-muted">
          {share}% read
        </p>
      </div>
    </nav>
  );
}

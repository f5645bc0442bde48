import { useState } from "react";
import { Contents } from "./Contents";
import sections from "./data.json";
import { Hedge } from "./Hedge";
import { Section } from "./Section";
import { Thoughts } from "./Thoughts";
import { TypeSize } from "./TypeSize";

const toggled = (ids: string[], id: string) => (ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id]);

export default function App() {
  const [size, setSize] = useState(18);
  const [open, setOpen] = useState<string[]>([]);
  const [done, setDone] = useState<string[]>([]);

  return (
    <div className="mx-auto max-w-2xl px-5 pb-16 xl:max-w-7xl xl:px-12">
      <header className="flex items-center justify-between gap-3 border-b border-ink py-5">
        <p className="font-display font-bold text-xl text-accent">The Long Acre</p>
        <TypeSize size={size} onChange={setSize} />
      </header>
      <div className="mt-10 grid items-start gap-12 xl:grid-cols-[14rem_1fr_14rem]">
        <Contents done={done.length} />
        <main>
          <h1 className="font-display font-bold text-5xl leading-tight">How to read a hedge</h1>
          <p className="mt-3 text-xl text-muted">
            The oldest thing in the village may be the one that you walk past every day.
          </p>
          <Hedge />
          {sections.map((section, index) => (
            <Section
              key={section.id}
              section={section}
              number={index + 1}
              size={size}
              isOpen={open.includes(section.id)}
              isDone={done.includes(section.id)}
              onMarker={() => setOpen(toggled(open, section.id))}
              onDone={() => setDone(toggled(done, section.id))}
            />
          ))}
        </main>
        <aside className="grid gap-5">
          <div>
            <p className="text-xs font-bold tracking-widest text-muted uppercase">Written by</p>
            <p className="mt-2 font-bold">Edith Varley</p>
            <p className="text-sm text-muted">She has laid hedges for thirty winters.</p>
          </div>
          <Thoughts />
        </aside>
      </div>
    </div>
  );
}

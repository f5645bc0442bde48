import { Ingredients } from "./Ingredients";
import { Method } from "./Method";
import { Notes } from "./Notes";
import { Tart } from "./Tart";
import { Timer } from "./Timer";

export default function App() {
  return (
    <div className="mx-auto max-w-5xl px-5 pb-16">
      <header className="border-b-4 border-double border-ink py-5 text-center font-display text-2xl font-black tracking-tight">
        The Sunday Spoon
      </header>
      <main>
        <div className="grid items-center gap-8 py-10 md:grid-cols-[3fr_2fr]">
          <div>
            <p className="text-xs font-bold tracking-[0.2em] text-accent uppercase">The late summer table</p>
            <h1 className="mt-3 font-display text-5xl leading-[1.05] font-medium tracking-tight md:text-7xl">
              Slow tomato and ricotta tart
            </h1>
            <p className="mt-6 max-w-md text-xl leading-relaxed text-muted italic">
              Late tomatoes, a cold slab of pastry, and an hour with nothing else to do.
            </p>
          </div>
          <Tart />
        </div>
        <div className="grid items-start gap-12 md:grid-cols-[2fr_3fr]">
          <Ingredients />
          <div>
            <Method />
            <div className="mt-8 grid gap-5 sm:auto-cols-fr sm:grid-flow-col">
              <Timer />
              <Notes />
            </div>
          </div>
        </div>
      </main>
    </div>
  );
}

import { useState } from "react";
import { AddOns } from "./AddOns";
import data from "./data.json";
import { Plans } from "./Plans";
import { type AddOn, headcount } from "./prices";
import { Quote } from "./Quote";
import { Team } from "./Team";

const heading = "mb-3 font-display text-lg font-bold";

export default function App() {
  const [plan, setPlan] = useState(data.plans[1]);
  const [people, setPeople] = useState("3");
  const [addOns, setAddOns] = useState<AddOn[]>([]);
  const [isYearly, setIsYearly] = useState(false);

  return (
    <div className="mx-auto max-w-6xl px-5 pb-14">
      <header className="pt-7 pb-9">
        <p className="flex items-center gap-2 font-display text-lg font-extrabold text-accent">
          <svg aria-hidden="true" viewBox="0 0 24 24" className="size-7">
            <path d="M12 1l11 9h-3v13H4V10H1z" className="fill-accent" />
            <circle cx="12" cy="13" r="3.5" className="fill-sun" />
          </svg>
          Roostwork
        </p>
        <h1 className="mt-8 font-display text-4xl font-extrabold tracking-tight md:text-6xl">
          Room for your <span className="text-accent">whole flock</span>
        </h1>
        <p className="mt-3 text-lg text-balance text-muted">Pick a space and see your price. No joining fee.</p>
      </header>
      <main className="grid items-start gap-10 lg:grid-cols-[1fr_22rem]">
        <div className="grid gap-8">
          <section>
            <h2 className={heading}>Choose a space</h2>
            <Plans chosen={plan} onChoose={setPlan} />
          </section>
          <section>
            <h2 className={heading}>Size your team</h2>
            <Team people={people} onChange={setPeople} />
          </section>
          <section>
            <h2 className={heading}>Add the comforts</h2>
            <AddOns chosen={addOns} onChange={setAddOns} />
          </section>
        </div>
        <Quote order={{ plan, people: headcount(Number(people)), addOns, isYearly }} onYearly={setIsYearly} />
      </main>
    </div>
  );
}

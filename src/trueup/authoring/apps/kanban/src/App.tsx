import { useState } from "react";
import { CardView } from "./CardView";
import { Masthead } from "./Masthead";
import { NewCard } from "./NewCard";
import { EVERYONE, OwnerFilter } from "./OwnerFilter";
import { Sweep } from "./Sweep";
import { type Card, useCards } from "./useCards";

const COLUMNS = [
  { name: "To do", aside: "up for grabs", tint: "bg-butter" },
  { name: "Doing", aside: "three at most", tint: "bg-blush" },
  { name: "Done", aside: "hooray", tint: "bg-mint" },
];
const DOING = 1;
const DOING_LIMIT = 3;

export default function App() {
  const [cards, setCards] = useCards();
  const [owner, setOwner] = useState(EVERYONE);
  const [isFull, setIsFull] = useState(false);
  const shown = cards.filter((card) => owner === EVERYONE || card.owner === owner);

  function add(title: string) {
    const id = Math.max(0, ...cards.map((card) => card.id)) + 1;
    setCards([...cards, { id, title, owner: "Anyone", column: 0 }]);
  }

  function update(card: Card, change: Partial<Card>) {
    setCards(cards.map((other) => (other === card ? { ...card, ...change } : other)));
  }

  function move(card: Card, column: number) {
    const busy = cards.filter((other) => other.column === DOING).length;
    const isRefused = column === DOING && busy >= DOING_LIMIT;
    setIsFull(isRefused);
    if (!isRefused) update(card, { column });
  }

  return (
    <div className="mx-auto max-w-6xl px-5 pb-14">
      <Masthead />
      <main>
        <div className="mt-8 flex flex-wrap items-center justify-between gap-5">
          <NewCard onAdd={add} />
          <OwnerFilter owner={owner} onChange={setOwner} />
        </div>
        {isFull && (
          <p role="alert" data-testid="full" className="mt-6 rounded-xl bg-ink px-4 py-3 font-medium text-page">
            Hands full! Finish something first.
          </p>
        )}
        <div className="mt-8 grid gap-6 md:grid-cols-3">
          {COLUMNS.map(({ name, aside, tint }, column) => {
            const own = shown.filter((card) => card.column === column);
            return (
              <section
                key={name}
                data-testid={`column-${column}`}
                className={`flex flex-col gap-4 rounded-3xl border-2 border-line p-4 shadow-hard ${tint}`}
              >
                <div className="flex items-center gap-3 px-1">
                  <h2 className="font-display text-xl font-bold">{name}</h2>
                  <span
                    data-testid="count"
                    className="grid size-7 place-items-center rounded-full bg-ink text-sm font-bold text-page"
                  >
                    {own.length}
                  </span>
                  <span className="ml-auto font-hand text-2xl">{aside}</span>
                </div>
                {own.map((card) => (
                  <CardView
                    key={card.id}
                    card={card}
                    onMove={(to) => move(card, to)}
                    onRename={(title) => update(card, { title })}
                    onRemove={() => setCards(cards.filter((other) => other !== card))}
                  />
                ))}
                {column === 2 && <Sweep cards={cards} onChange={setCards} />}
              </section>
            );
          })}
        </div>
      </main>
    </div>
  );
}

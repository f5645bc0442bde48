import { useEffect, useState } from "react";
import data from "./data.json";

export type Card = (typeof data.cards)[number];

const STORAGE_KEY = "hopscotch-cards";

function load(): Card[] {
  const saved = localStorage.getItem(STORAGE_KEY);
  return saved ? JSON.parse(saved) : data.cards;
}

export function useCards() {
  const [cards, setCards] = useState(load);

  useEffect(() => {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(cards));
  }, [cards]);

  return [cards, setCards] as const;
}

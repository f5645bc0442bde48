import type data from "./data.json";

export type Plan = (typeof data.plans)[number];
export type AddOn = (typeof data.addOns)[number];
export type Order = { plan: Plan; people: number; addOns: AddOn[]; isYearly: boolean };

const MOST_PEOPLE = 40;
const YEARLY_DISCOUNT = 0.15;
const TIERS = [
  { from: 10, discount: 0.1 },
  { from: 20, discount: 0.2 },
];

export const money = (dollars: number) => `$${Math.round(dollars).toLocaleString("en-US")}`;

export const headcount = (wanted: number) => Math.min(MOST_PEOPLE, Math.max(1, Math.round(wanted)));

export function price({ plan, people, addOns, isYearly }: Order) {
  const desks = plan.price * people;
  const extras = addOns.reduce((sum, addOn) => sum + addOn.price, 0) * people;
  const teamDiscount = TIERS.findLast((tier) => people >= tier.from)?.discount ?? 0;
  const total = Math.round((desks + extras) * (1 - teamDiscount) * (isYearly ? 1 - YEARLY_DISCOUNT : 1));
  return { desks, extras, savings: desks + extras - total, total };
}

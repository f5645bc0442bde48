import products from "./data.json";

export type Product = (typeof products)[number];
export type Line = { product: Product; quantity: number };

export const CATEGORIES = ["All", "Cups", "Bowls", "Vases"];
export const ORDERS = ["Featured", "Lowest price", "Highest price"];

export const money = (pounds: number) => `£${pounds.toFixed(2)}`;

export function browse(category: string, inStockOnly: boolean, order: string) {
  const found = products
    .filter((product) => category === "All" || product.category === category)
    .filter((product) => !inStockOnly || product.stock > 0);
  if (order === "Featured") return found;
  const rising = found.toSorted((a, b) => a.price - b.price);
  return order === "Lowest price" ? rising : rising.toReversed();
}

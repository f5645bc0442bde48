import { format } from "./message.js";

const KEY = "teapot-language";
const part = (id) => document.querySelector(`[data-testid=${id}]`);
const shop = await (await fetch("shop.json")).json();
const { product, languages } = shop;
let inBasket = 0;

/** The languages that a tag fits, nearest first. */
function fitting(tag) {
  const parts = (tag ?? "").toLowerCase().split("-");
  return parts
    .map((_, dropped) => parts.slice(0, parts.length - dropped).join("-"))
    .flatMap((short) => Object.keys(languages).filter((one) => one.toLowerCase() === short));
}

function typedNumber() {
  // Both ranges of digits start at a multiple of 16.
  const text = part("quantity").value.trim().replace(/[٠-٩۰-۹]/g, (digit) => digit.charCodeAt(0) % 16);
  return /^\d+$/.test(text) ? Number(text) : null;
}

function drawMessages(tag) {
  const numbers = new Intl.NumberFormat(languages[tag].numbers);
  const values = { maker: product.maker, stock: { count: product.stock - inBasket }, basket: { count: inBasket } };
  for (const node of document.querySelectorAll("[data-message]")) {
    const key = node.dataset.message;
    const lang = [...fitting(tag), shop.default].find((one) => key in languages[one].messages);
    const { messages, dir } = languages[lang];
    Object.assign(node, { lang, dir, textContent: format(messages[key], values[key], new Intl.PluralRules(lang), numbers) });
  }
}

function draw() {
  const tag = part("language").value;
  const { dir, numbers, currency } = languages[tag];
  const money = new Intl.NumberFormat(numbers, { style: "currency", currency });
  const written = (amount) => money.format(amount / 10 ** money.resolvedOptions().maximumFractionDigits);
  const quantity = typedNumber();
  const isValid = quantity >= 1 && quantity <= product.stock - inBasket;
  const reached = product.discounts.filter(({ from }) => isValid && quantity >= from);
  const percent = Math.max(0, ...reached.map((discount) => discount.percent));
  const price = Math.round((product.prices[currency] * (100 - percent)) / 100);
  Object.assign(document.documentElement, { lang: tag, dir });
  drawMessages(tag);
  document.title = part("title").textContent;
  part("price").textContent = written(price);
  part("total").textContent = isValid ? written(price * quantity) : "–";
  part("add").disabled = !isValid;
}

function showLanguage() {
  const { numbers } = languages[part("language").value];
  const quantity = typedNumber();
  if (quantity !== null) part("quantity").value = quantity.toLocaleString(numbers, { useGrouping: false });
  draw();
}

part("language").append(...Object.entries(languages).map(([tag, { name }]) => new Option(name, tag)));
const asked = new URLSearchParams(location.search).get("lang");
[part("language").value] = [asked, localStorage.getItem(KEY), shop.default].flatMap(fitting);
part("language").onchange = ({ target }) => {
  const address = new URL(location);
  address.searchParams.set("lang", target.value);
  history.replaceState(null, "", address);
  localStorage.setItem(KEY, target.value);
  showLanguage();
};
part("quantity").oninput = draw;
part("add").onclick = () => {
  inBasket += typedNumber();
  draw();
};
showLanguage();

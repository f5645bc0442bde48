import { element } from "./dom.js";
import { commentsOf, threadsOf } from "./thread.js";

const PAGE = 2;
const $ = (selector) => document.querySelector(selector);
const { viewer, events } = await (await fetch("thread.json")).json();
let shown = PAGE;
let answering = null;

function drawForm(parent) {
  const key = `draft:${parent}`;
  const field = element("textarea", {}, localStorage.getItem(key));
  const send = element("button", { disabled: !field.value.trim() }, "Send");
  const problem = element("p", { role: "alert" });
  field.oninput = () => {
    localStorage.setItem(key, field.value);
    send.disabled = !field.value.trim();
  };
  send.onclick = async () => {
    send.disabled = true;
    const body = JSON.stringify({ parent, text: field.value.trim() });
    const answer = await fetch("/api/comments", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    }).catch(() => null);
    send.disabled = false;
    if (answer?.status !== 201) return problem.replaceChildren("Your reply was not sent");
    events.push(await answer.json());
    localStorage.removeItem(key);
    if (answering === parent) answering = null;
    draw();
  };
  return element("div", {}, element("label", {}, "Your reply", field), send, problem);
}

function drawComment({ id, depth, author, text, status, isReadable }) {
  const onclick = () => {
    answering = id;
    draw();
    $("textarea").focus();
  };
  return element(
    "article",
    { id, "data-depth": depth, tabindex: -1 },
    isReadable && element("b", {}, author),
    isReadable && status === "pending" && element("em", {}, "Awaiting approval"),
    element("p", { testid: "body" }, isReadable ? text : `[${status}]`),
    status === "published" && element("button", { onclick }, "Reply"),
    answering === id && drawForm(id),
  );
}

function draw() {
  const comments = commentsOf(events);
  const threads = threadsOf(comments, viewer);
  const count = comments.filter((one) => one.status === "published").length;
  $("h1").textContent = count === 1 ? "1 comment" : `${count} comments`;
  $("#thread").replaceChildren(...threads.slice(0, shown).flat().map(drawComment));
  $("#more").hidden = shown >= threads.length;
}

function followLink() {
  const id = location.hash.slice(1);
  const index = threadsOf(commentsOf(events), viewer).findIndex((thread) => thread.some((one) => one.id === id));
  $("#missing").hidden = !id || index >= 0;
  shown = Math.max(shown, Math.ceil((index + 1) / PAGE) * PAGE);
  draw();
  if (index >= 0) document.getElementById(id).focus();
}

$("#more").onclick = () => {
  shown += PAGE;
  draw();
};
addEventListener("hashchange", followLink);
followLink();

import { createComment } from "./comment.js";
import { arrange, setText } from "./dom.js";
import { undisturbed } from "./reader.js";
import { commentsOf, threadsOf } from "./thread.js";

const PAGE = 3;
const POLL_MS = 3000;
const $ = (selector) => document.querySelector(selector);
const given = await (await fetch("thread.json")).json();
const events = new Map();
const views = new Map();
let threads = [];
let shown = PAGE;
let answering = null;

const indexOf = (id) => threads.findIndex((thread) => thread.some((one) => one.id === id));

function showUpTo(index) {
  shown = Math.max(shown, Math.ceil((index + 1) / PAGE) * PAGE);
}

function viewOf(id) {
  if (!views.has(id)) views.set(id, createComment(id, { onChange: draw, onAnswer, onSent }));
  return views.get(id);
}

function draw() {
  const comments = commentsOf([...events.values()]);
  const count = comments.filter((one) => one.status === "published").length;
  threads = threadsOf(comments, given.viewer, answering);
  showUpTo(threads.findLastIndex(([first]) => views.get(first.id)?.node.isConnected));
  const onShow = threads.slice(0, shown).flat();
  undisturbed(() => {
    setText($("h1"), count === 1 ? "1 comment" : `${count} comments`);
    for (const comment of onShow) viewOf(comment.id).update(comment, comment.id === answering);
    // A field that is moved loses its undo history, which cannot be given back as the focus can.
    const fixed = views.get(answering)?.node ?? document.activeElement.closest("article");
    arrange($(".thread"), onShow.map(({ id }) => viewOf(id).node), fixed);
    for (const { id } of onShow) viewOf(id).measure();
    $(".more").hidden = shown >= threads.length;
  });
}

function receive(news) {
  for (const event of news) events.set(`${event.type} ${event.id} ${Date.parse(event.at)}`, event);
  draw();
}

function onAnswer(id) {
  answering = id;
  draw();
}

function onSent(event) {
  if (answering === event.parent) answering = null;
  receive([event]);
  goTo(event.id);
}

function goTo(id) {
  showUpTo(indexOf(id));
  draw();
  viewOf(id).node.focus({ preventScroll: true });
  viewOf(id).node.scrollIntoView();
}

function followLink() {
  const id = location.hash.slice(1);
  const isThere = indexOf(id) >= 0;
  $(".missing").hidden = !id || isThere;
  if (isThere) goTo(id);
  else if (id) scrollTo(0, 0);
}

async function poll() {
  const answer = await fetch("/api/events").catch(() => null);
  const news = answer?.ok && (await answer.json().catch(() => null));
  if (news) receive(news.events);
}

$(".viewer").textContent = `Signed in as ${given.viewer}`;
$(".more").addEventListener("click", () => goTo(threads[shown][0].id));
addEventListener("hashchange", followLink);
addEventListener("resize", draw);
setInterval(poll, POLL_MS);
receive(given.events);
followLink();

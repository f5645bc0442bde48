import { fromTemplate, setText } from "./dom.js";
import { createReplyForm } from "./reply-form.js";

const day = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
const clock = new Intl.DateTimeFormat("en-GB", { timeStyle: "short", timeZone: "UTC" });

/** The `article` of one comment. It is made once, and updated in place. */
export function createComment(id, { onChange, onAnswer, onSent }) {
  const node = fromTemplate("comment");
  const part = (name) => node.querySelector(`.${name}`);
  const form = createReplyForm(id, { onChange, onSent, onCancel: () => onAnswer(null) });
  const body = part("body");

  node.id = id;
  part("time").href = `#${id}`;
  part("reply").addEventListener("click", () => {
    onAnswer(id);
    form.field.focus();
  });
  part("unfold").addEventListener("click", () => {
    body.classList.remove("body--folded");
    onChange();
  });

  function update({ at, depth, author, text, status, isReadable }, isAnswering) {
    const posted = new Date(at);
    node.dataset.depth = depth;
    node.classList.toggle("placeholder", !isReadable);
    setText(part("avatar"), isReadable ? [...author][0] : "");
    setText(part("author"), isReadable ? author : "");
    setText(part("time"), `${day.format(posted)}, ${clock.format(posted)}`);
    setText(body, isReadable ? text : `[${status}]`);
    part("badge").hidden = status !== "pending";
    part("reply").hidden = status !== "published";
    form.update(status === "published");
    if (!isAnswering) form.node.remove();
    else if (!form.node.parentNode) part("content").append(form.node);
  }

  /** Needs the article to be in the page. */
  function measure() {
    part("unfold").hidden = body.scrollHeight <= body.clientHeight;
  }

  return { node, update, measure };
}

import { fromTemplate } from "./dom.js";

/** The `post` event that the server made of the reply, or null. */
async function post(reply) {
  try {
    const answer = await fetch("/api/comments", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(reply),
    });
    return answer.status === 201 ? await answer.json() : null;
  } catch {
    return null;
  }
}

/** The form for a reply to the comment `parent`. */
export function createReplyForm(parent, { onChange, onCancel, onSent }) {
  const node = fromTemplate("reply-form");
  const field = node.querySelector("textarea");
  const key = `draft:${parent}`;
  let isSending = false;

  field.value = localStorage.getItem(key) ?? "";
  field.addEventListener("input", () => {
    localStorage.setItem(key, field.value);
    onChange();
  });
  node.querySelector(".cancel").addEventListener("click", onCancel);
  node.addEventListener("submit", async (submission) => {
    submission.preventDefault();
    isSending = true;
    onChange();
    const event = await post({ parent, text: field.value.trim() });
    isSending = false;
    node.querySelector(".problem").hidden = Boolean(event);
    if (!event) return onChange();
    localStorage.removeItem(key);
    field.value = "";
    onSent(event);
  });

  function update(canAnswer) {
    node.querySelector(".send").disabled = !canAnswer || isSending || !field.value.trim();
  }

  return { node, field, update };
}

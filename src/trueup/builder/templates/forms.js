// Forms: a wrong field shows the message that its data-error names. A valid form is posted as JSON to its action.
function checkField(field) {
  const { length } = field.value.trim();
  const isWrong = !field.validity.valid || (field.required && length < Math.max(1, field.minLength ?? 0));
  field.setAttribute("aria-invalid", isWrong);
  if (field.dataset.error) {
    document.getElementById(field.dataset.error).hidden = !isWrong;
    if (isWrong) field.setAttribute("aria-describedby", field.dataset.error);
    else field.removeAttribute("aria-describedby");
  }
  return isWrong;
}

async function post(form) {
  const response = await fetch(form.getAttribute("action"), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(Object.fromEntries(new FormData(form))),
  }).catch(() => null);
  return response?.ok;
}

function showSent(form) {
  const state = form.dataset.sent;
  form.reset();
  for (const element of document.querySelectorAll(`[data-unless="${state}"]`)) element.hidden = true;
  const outcome = document.querySelector(`[data-when="${state}"]`);
  outcome?.removeAttribute("hidden");
  outcome?.focus({ preventScroll: true });
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.getAttribute("method") === "dialog") return;
  event.preventDefault();
  const [wrong] = form.noValidate ? [...form.querySelectorAll("input, select, textarea")].filter(checkField) : [];
  if (wrong) {
    wrong.focus();
    if (!wrong.dataset.error) wrong.reportValidity();
  } else if (!form.hasAttribute("action")) {
    if (form.dataset.sent) showSent(form);
  } else if (!form.ariaBusy) {
    form.ariaBusy = "true";
    const isSent = await post(form);
    form.ariaBusy = null;
    if (isSent) return showSent(form);
    const button = form.querySelector('[type="submit"]');
    button.setCustomValidity("That could not be sent. Please try again.");
    button.reportValidity();
    button.addEventListener("click", () => button.setCustomValidity(""), { once: true });
  }
});

import { application, applying, stepsFor } from "./questions.js";

const KEY = "permit.draft";
const $ = (selector) => document.querySelector(selector);

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

let answers = JSON.parse(localStorage.getItem(KEY)) ?? {};
let rejected = {};
let fromReview = false;
let step;

const problemOf = (field) => field.problem(answers) || rejected[field.name] || "";
const faults = (one) => applying(one.fields, answers).filter(problemOf);
const firstOpen = () =>
  stepsFor(answers).find((one) => one.id === "review" || faults(one).length > 0);
const neighbour = (by) => stepsFor(answers)[stepsFor(answers).indexOf(step) + by];

function refresh() {
  const steps = stepsFor(answers);
  $("[data-testid=progress]").textContent = `Step ${steps.indexOf(step) + 1} of ${steps.length}`;
  for (const field of step.fields)
    $(`#${field.name}`).parentElement.hidden = applying([field], answers).length === 0;
}

function mark({ name }, problem) {
  $(`#${name}-error`).textContent = problem;
  $(`#${name}`).ariaInvalid = Boolean(problem);
}

function question(field) {
  const { name, label, options, isTick } = field;
  const control = options
    ? make("select", {}, new Option("Choose", ""), ...options.map((option) => new Option(option)))
    : make("input", { type: isTick ? "checkbox" : "text" });
  const property = isTick ? "checked" : "value";
  Object.assign(control, { id: name, [property]: answers[name] ?? "" });
  control.setAttribute("aria-describedby", `${name}-error`);
  control.oninput = () => {
    answers[name] = control[property];
    delete rejected[name];
    localStorage.setItem(KEY, JSON.stringify(answers));
    mark(field, "");
    refresh();
  };
  return make(
    "div",
    { className: "field" },
    make("label", { htmlFor: name }, label),
    control,
    make("p", { id: `${name}-error`, className: "error" }),
  );
}

function review() {
  const sent = application(answers);
  const rows = stepsFor(answers)
    .slice(0, -1)
    .map((one) => {
      const facts = applying(one.fields, answers).map(({ name, label, isTick }) =>
        make(
          "div",
          {},
          isTick ? `${label}: ${sent[name] ? "yes" : "no"}` : `${label}: ${sent[name]}`,
        ),
      );
      function onclick() {
        fromReview = true;
        go(one);
      }
      return make(
        "div",
        { className: "bar summary" },
        make("div", {}, ...facts),
        make("button", { type: "button", onclick }, `Change ${one.title}`),
      );
    });
  const fee = make("strong", {}, `£${sent.fee}`);
  fee.dataset.testid = "fee";
  return [...rows, make("p", { className: "bar summary" }, "Fee", fee)];
}

function render() {
  const steps = stepsFor(answers);
  const allowed = steps.slice(0, steps.indexOf(firstOpen()) + 1);
  step = allowed.find(({ id }) => location.hash === `#/${id}`) ?? firstOpen();
  history.replaceState(null, "", `#/${step.id}`);
  const isReview = step.id === "review";
  if (isReview) fromReview = false;
  $("h1").textContent = step.title;
  $("#content").replaceChildren(...(isReview ? review() : step.fields.map(question)));
  $("#failure").textContent = "";
  $("#back").hidden = step === steps[0];
  $("#next").hidden = false;
  $("#next").textContent = isReview ? "Send application" : "Next";
  refresh();
  $("h1").focus();
}

function go({ id }) {
  history.pushState(null, "", `#/${id}`);
  render();
}

function showFaults() {
  for (const field of step.fields) mark(field, problemOf(field));
  $(`#${faults(step)[0].name}`).focus();
}

async function send() {
  const response = await fetch("/api/permits", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(application(answers)),
  });
  if (response.status === 422) {
    rejected = (await response.json()).errors;
    fromReview = true;
    go(firstOpen());
    return showFaults();
  }
  if (response.status !== 201) throw new Error(`The server answered ${response.status}`);
  answers = {};
  localStorage.removeItem(KEY);
  $("h1").textContent = "Application sent";
  $("h1").focus();
  for (const selector of ["#content", "#failure", "[data-testid=progress]"])
    $(selector).replaceChildren();
  $("#back").hidden = $("#next").hidden = true;
}

$("form").onsubmit = async (event) => {
  event.preventDefault();
  if (faults(step).length > 0) return showFaults();
  if (step.id !== "review") return go(fromReview ? firstOpen() : neighbour(1));
  $("#next").disabled = true;
  await send().catch(() => $("#failure").append("Not sent. Try again"));
  $("#next").disabled = false;
};
$("#back").onclick = () => go(neighbour(-1));
window.addEventListener("popstate", render);
render();

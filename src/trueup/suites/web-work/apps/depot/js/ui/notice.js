const notice = document.querySelector("#notice");

export function notify(message) {
  notice.textContent = message;
  notice.classList.remove("refused");
}

export function refuse(reason) {
  notice.textContent = reason;
  notice.classList.add("refused");
}

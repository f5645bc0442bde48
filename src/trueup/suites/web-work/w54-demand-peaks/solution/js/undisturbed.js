/** Lets new data be drawn without spoiling what a member is in the middle of. */

let isPressed = false;
let waiting;

function release() {
  isPressed = false;
  // The click comes after the release, and must still find its control.
  setTimeout(() => {
    waiting?.();
    waiting = undefined;
  });
}

window.addEventListener("pointerdown", ({ button, target }) => {
  isPressed = button === 0 && Boolean(target.closest(".peaks"));
});
window.addEventListener("pointerup", release);
window.addEventListener("pointercancel", release);

function keepingDraft(draw) {
  const before = document.querySelector(".peaks input");
  draw();
  const after = document.querySelector(".peaks input");
  if (!before || !after) return;
  after.value = before.value;
  after.setSelectionRange(before.selectionStart, before.selectionEnd, before.selectionDirection);
}

/** Runs `draw` once no press or drag is under way, and keeps what has been typed. */
export function undisturbed(draw) {
  waiting = isPressed ? () => keepingDraft(draw) : undefined;
  if (!isPressed) keepingDraft(draw);
}

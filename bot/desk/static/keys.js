// Keyboard shortcuts, made so that typing never acts.
//
// On a page with a `data-typing` box, a letter goes into that box wherever the focus is, and
// shortcuts work only after Esc. Anywhere, a letter that does something waits to see that no
// other follows it: two letters in a row are a word.

const ALONE_MS = 350, ARMED = "desk-keys";
const box = () => document.querySelector("[data-typing]");
const isField = (element) => element.matches("input, textarea, select");
let pending = null, wordUntil = 0;

function arm(on) {
  document.body.toggleAttribute("data-keys", on);
  if (on) sessionStorage.setItem(ARMED, "on"); // It lasts from one conversation to the next.
  else sessionStorage.removeItem(ARMED);
}

function shortcutFor({ key, code }) {
  const pressed = [key, code.replace(/^Key/, "").toLowerCase()]; // By position too, for other layouts.
  return [...document.querySelectorAll("[data-key]")].find((element) => pressed.includes(element.dataset.key));
}

function act(element) {
  arm(true);
  element.focus();
  element.click();
}

function takePending() {
  const letters = pending?.letters ?? "";
  clearTimeout(pending?.timer);
  pending = null;
  return letters;
}

function wait(element, key) {
  const letters = takePending() + key;
  pending = { element, letters, timer: setTimeout(() => takePending() && act(element), ALONE_MS) };
}

// The key that is going down lands in the box by itself, once that has the focus.
function type() {
  const letters = takePending(), field = box();
  wordUntil = performance.now() + 3 * ALONE_MS;
  field?.focus();
  if (field && letters) field.setRangeText(letters, field.selectionStart, field.selectionEnd, "end");
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (key === "Escape" && !event.isComposing) {
    takePending();
    wordUntil = 0;
    if (box()) target.blur();
    return arm(true);
  }
  if (isField(target)) return;
  const letter = key.length === 1 || key === "Process" || key === "Dead";
  if (key === " " && !pending && target.matches("a, button, summary, audio")) return; // It presses that.
  const element = shortcutFor(event);
  const armed = box() ? document.body.hasAttribute("data-keys") : performance.now() > wordUntil;
  if (letter && !(armed && element && (!pending || pending.element === element))) return type();
  if (!element) return;
  event.preventDefault();
  // Going to a field does no harm, and what is typed next belongs there.
  if (!letter || isField(element) || "open" in element.dataset) act(element);
  else wait(element, key);
});

document.addEventListener("pointerdown", () => (takePending(), arm(false)));
document.addEventListener("focusin", ({ target }) => isField(target) && arm(false));
arm(sessionStorage.getItem(ARMED) !== null);
if (!sessionStorage.getItem(ARMED) && !matchMedia("(pointer: coarse)").matches) box()?.focus();

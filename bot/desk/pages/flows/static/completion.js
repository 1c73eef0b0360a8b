// Completes variables' names: after `{{` in a text, after `vars["` in code, and anywhere in a formula.
// After `==` in a formula it offers the values, such as the services' codes.

import { about, formsOf, valuesOf, variables } from "./variables.js";

const SHOWN = 60, WORDS = ["and", "or", "not", "exists", "contains", "true", "false"];
const STARTS = { text: /\{\{\s*([\p{L}\w.]*)$/u, code: /vars(?:\[|\.get\()"(\w*)$/, formula: /(?:^|[\s(])([\p{L}_][\p{L}\w.]*)$/u };
const COMPARED = /([\p{L}\w]+)\s*[!=]=\s*("[^"]*|[\p{L}\w]*)$/u;
const list = document.getElementById("completions");
let field = null, typed = "", offered = [], at = 0;

// What has been typed of it, and the pairs of a text and its hint that could stand in its place.
function candidates(kind, before) {
  const compared = kind === "formula" && COMPARED.exec(before);
  const part = compared && compared[2].replace('"', "").toLowerCase();
  const values = compared ? valuesOf(compared[1]).filter((pair) => pair.join(" ").toLowerCase().includes(part)).map(([value, name]) => [`"${value}"`, name]) : [];
  const start = STARTS[kind].exec(before)?.[1], inQuotes = kind === "formula" && before.split('"').length % 2 === 0;
  if (start === undefined || inQuotes) return [compared ? compared[2] : "", values];
  const known = variables().flatMap((one) => [[one.name, about(one)], ...(kind === "text" ? formsOf(one) : [])]);
  if (kind === "formula") known.push(...WORDS.map((word) => [word, ""]));
  const fitting = known.filter(([name]) => name.startsWith(start));
  return [start, kind === "formula" && fitting.length === 1 && fitting[0][0] === start ? [] : [...values, ...fitting].toSorted(([a], [b]) => (b === start) - (a === start))];
}

function offer(target) {
  const [start, fitting] = candidates(target.dataset.completes, target.value.slice(0, target.selectionStart));
  [field, typed, offered, at] = [target, start, fitting.slice(0, SHOWN), 0];
  offered.length ? show() : close();
}

function show() {
  list.replaceChildren(...offered.map(([name, hint], n) => {
    const item = Object.assign(document.createElement("li"), { id: `completion-${n}`, role: "option", ariaSelected: n === at, onclick: () => accept(name) });
    item.append(Object.assign(document.createElement("code"), { textContent: name }), ` ${hint}`);
    return item;
  }));
  list.hidden = false;
  list.children[at].scrollIntoView({ block: "nearest" });
  const box = field.getBoundingClientRect(), fits = box.bottom + list.offsetHeight < innerHeight;
  Object.assign(list.style, { left: `${box.left}px`, width: `${box.width}px`, top: `${fits ? box.bottom : box.top - list.offsetHeight}px` });
  field.setAttribute("aria-controls", list.id);
  field.setAttribute("aria-activedescendant", `completion-${at}`);
}

function close() {
  field?.removeAttribute("aria-activedescendant");
  [list.hidden, field] = [true, null];
}

function accept(name) {
  const target = field, end = target.selectionStart;
  const closing = target.dataset.completes === "text" && !target.value.startsWith("}}", end) ? "}}" : "";
  const quote = typed.startsWith('"') && target.value[end] === '"' ? 1 : 0;
  target.setRangeText(name + closing, end - typed.length, end + quote, "end");
  target.dispatchEvent(new Event("input", { bubbles: true }));
  close();
}

document.addEventListener("input", ({ target }) => target.dataset.completes && offer(target));
document.addEventListener("focusout", close);
list.addEventListener("mousedown", (event) => event.preventDefault()); // The field keeps the focus.
document.addEventListener("keydown", (event) => {
  if (!field || event.isComposing || !["ArrowDown", "ArrowUp", "Enter", "Escape"].includes(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.key === "Escape") return close();
  if (event.key === "Enter") return accept(offered[at][0]);
  at = (at + (event.key === "ArrowDown" ? 1 : offered.length - 1)) % offered.length;
  show();
}, true);

// Completes variables' names: after `{{` in a text, after `vars["` in code, and anywhere in a formula.

import { draft, t } from "./draft.js";

const SHOWN = 8, WORDS = ["and", "or", "not", "exists", "contains", "true", "false"];
const STARTS = { text: /\{\{\s*([\p{L}\w.]*)$/u, code: /vars(?:\[|\.get\()"(\w*)$/, formula: /(?:^|[\s(])([\p{L}_][\p{L}\w.]*)$/u };
const list = document.getElementById("completions");
let field = null, typed = "", offered = [], at = 0;

export const about = (variable) => (variable.source === "built_in" ? t(`canvas.variables.${variable.name}`) : t(`sources.${variable.source}`));

function offer(target) {
  const kind = target.dataset.completes, before = target.value.slice(0, target.selectionStart);
  const found = STARTS[kind].exec(before), inQuotes = kind === "formula" && before.split('"').length % 2 === 0;
  if (!found || inQuotes) return close();
  const known = draft.variables.flatMap((one) => [[one.name, about(one)], ...(kind === "text" && one.is_date ? [[`${one.name}.day`, t("as_day")]] : [])]);
  if (kind === "formula") known.push(...WORDS.map((word) => [word, ""]));
  [field, typed, at] = [target, found[1], 0];
  offered = known.filter(([name]) => name.startsWith(typed) && (kind !== "formula" || name !== typed)).slice(0, SHOWN);
  offered.length ? show() : close();
}

function show() {
  list.replaceChildren(...offered.map(([name, hint], n) => {
    const item = Object.assign(document.createElement("li"), { id: `completion-${n}`, role: "option", ariaSelected: n === at });
    item.append(Object.assign(document.createElement("code"), { textContent: name }), ` ${hint}`);
    item.addEventListener("pointerdown", (event) => (event.preventDefault(), accept(name)));
    return item;
  }));
  list.hidden = false;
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
  target.setRangeText(name + closing, end - typed.length, end, "end");
  target.dispatchEvent(new Event("input", { bubbles: true }));
  close();
}

document.addEventListener("input", ({ target }) => target.dataset.completes && offer(target));
document.addEventListener("focusout", close);
document.addEventListener("keydown", (event) => {
  if (!field || event.isComposing || !["ArrowDown", "ArrowUp", "Enter", "Escape"].includes(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.key === "Escape") return close();
  if (event.key === "Enter") return accept(offered[at][0]);
  at = (at + (event.key === "ArrowDown" ? 1 : offered.length - 1)) % offered.length;
  show();
}, true);

// The inspector's fields. Each is given a `place`: an id, and the way to read and write its value.

import { change, complain, draft, get, put, t } from "./draft.js";
import { isId, listed, putSection, renamed, unused } from "./steps.js";

export function h(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split("."), { data = {}, list, ...rest } = properties;
  const element = Object.assign(document.createElement(name), rest);
  if (classes.length) element.classList.add(...classes);
  if (list) element.setAttribute("list", list);
  Object.assign(element.dataset, data);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const at = (...path) => ({ id: path.join("/"), get: () => get(path), put: (value) => putSection(path, value) });

// A key of one item in a list that has a short form.
export function inList(path, read, write, index, key) {
  const put = (value) => {
    const items = read(path);
    if (value === undefined) delete items[index][key];
    else items[index][key] = value;
    write(path, items);
  };
  return { id: [...path, index, key].join("/"), get: () => read(path)[index]?.[key], put };
}

// The same place, with another view of its value.
export const through = (place, read, write, id = place.id) => ({ id, get: () => read(place.get()), put: (value) => place.put(write(value, place.get())) });

export const labelled = (label, control, hint) => h("label.field", {}, h("span", {}, label), control, hint && h("small", {}, hint));
export const button = (label, onclick, id = label, tone = "") => h(`button.button.small${tone}`, { type: "button", onclick, data: { place: id } }, label);
export const act = (label, edit, id) => button(label, () => change(edit), id);
export const remover = (edit, id) => Object.assign(button("×", () => change(edit), `remove/${id}`, ".quiet"), { ariaLabel: t("remove"), title: t("remove") });
export const box = (...children) => h("div.part.stack.tight", {}, children);
export const row = (...children) => h("div.row.bottom.fields", {}, children);

// `open` is how it starts. After that it stays as it was left.
const unfolded = new Map();
export function folded(id, title, open, ...children) {
  if (open && !unfolded.has(id)) unfolded.set(id, true);
  const ontoggle = ({ target }) => unfolded.set(id, target.open);
  return h("details", { open: Boolean(unfolded.get(id)), ontoggle }, h("summary", { data: { place: `fold/${id}` } }, title), h("div.stack", {}, children));
}

let lists = 0;
export function text(label, place, { rows, completes, hint, mono, suggested, keep, placeholder = "" } = {}) {
  const oninput = ({ target }) => change(() => place.put(target.value || (keep ? "" : undefined)), place.id);
  const data = { place: place.id, ...(completes && { completes }) }, list = suggested && `list-${lists++}`;
  const control = h(`${rows ? "textarea" : "input"}${mono ? ".mono" : ""}`, { value: place.get() ?? "", oninput, data, list, placeholder, autocomplete: "off", spellcheck: !mono, ...(rows && { rows }) });
  const field = labelled(label, control, hint);
  if (list) field.append(h("datalist", { id: list }, suggested.map((value) => h("option", { value }))));
  return field;
}

export const prose = (label, place, hint) => text(label, place, { rows: 2, completes: "text", hint });
export const formula = (label, place, keep = true) => text(label, place, { completes: "formula", mono: true, keep });
export const number = (label, place) => text(label, through(place, (value) => value, (value) => (/^\d+$/.test(value) ? Number(value) : value)));

export function words(label, place, { lines, ...options } = {}) {
  const write = (value = "") => {
    const items = value.split(lines ? "\n" : ",").map((one) => one.trim()).filter(Boolean);
    return items.length ? items : undefined;
  };
  return text(label, through(place, (value) => listed(value).join(lines ? "\n" : ", "), write), { rows: lines && 3, ...options });
}

// `options` are values, or pairs of a value and its label.
export function choice(label, place, options) {
  const pairs = options.map((one) => (Array.isArray(one) ? one : [one, one])), now = String(place.get() ?? "");
  if (!pairs.some(([value]) => value === now)) pairs.unshift([now, now || "—"]);
  const onchange = ({ target }) => change(() => place.put(target.value || undefined));
  return labelled(label, h("select", { onchange, data: { place: place.id } }, pairs.map(([value, name]) => h("option", { value, selected: value === now }, name))));
}

export function flag(label, place, off = undefined) {
  const onchange = ({ target }) => change(() => place.put(target.checked || off));
  return h("label.check", {}, h("input", { type: "checkbox", checked: Boolean(place.get()), onchange, data: { place: place.id } }), label);
}

// Text that does not parse stays in the field, marked, and the last that did stays in the draft.
export function json(label, place, hint) {
  const fault = h("small.toned.danger", { hidden: true }, t("bad_json"));
  const oninput = ({ target }) => {
    try {
      const value = target.value.trim() ? JSON.parse(target.value) : undefined;
      change(() => place.put(value), place.id);
      fault.hidden = true;
    } catch {
      fault.hidden = false;
    }
  };
  const value = place.get() === undefined ? "" : JSON.stringify(place.get(), null, 2);
  const field = labelled(label, h("textarea.mono", { rows: 3, value, oninput, spellcheck: false, data: { place: place.id, completes: "text" } }), hint);
  field.append(fault);
  return field;
}

// Alone, a word such as "thanks" would be read as the key of a reply.
const isReply = (text) => typeof text === "string" && Object.hasOwn(draft.replies, text);
const likeKey = (text) => /^[a-z][a-z0-9_]*$/.test(text) && !(text.includes("_") && isReply(text));

// One box for each of the clinic's languages. Other languages' wording is kept as it is.
export function spoken(label, place, rows = 2) {
  const codes = Object.keys(draft.languages), [first] = codes;
  const all = (value) => (value == null ? {} : typeof value === "object" ? { ...value } : { [first]: value });
  const boxes = codes.map((code) => {
    const write = (value, old) => {
      const texts = { ...all(old), [code]: value }, kept = Object.entries(texts).filter(([, one]) => one);
      return kept.length === 1 && kept[0][0] === first && !likeKey(kept[0][1]) ? kept[0][1] : kept.length ? Object.fromEntries(kept) : undefined;
    };
    const title = codes.length > 1 ? `${label} · ${draft.languages[code]}` : label;
    return text(title, through(place, (value) => all(value)[code], write, `${place.id}/${code}`), { rows, completes: "text", placeholder: code === first ? "" : t("untranslated") });
  });
  return isReply(place.get()) ? [boxes[0], builtIn(place.get())] : boxes;
}

export const builtIn = (key) => h("small.muted", {}, `${draft.replies[key]} `, h("a", { href: `/desk/flows/replies?key=${encodeURIComponent(key)}` }, t("reword")));

// A name is taken when the field is left, since other parts of the flow follow it.
export function name(label, id, now, taken, rename, valid = isId) {
  const onchange = ({ target }) => {
    const value = (target.value = target.value.trim().replace(/\s+/g, "_"));
    if (value === now) return;
    if (valid(value) && !taken.includes(value)) return change(() => rename(value));
    complain(t("bad_name"));
    target.value = now;
  };
  return labelled(label, h("input.mono", { value: now, onchange, spellcheck: false, autocomplete: "off", data: { place: `name/${id}` } }));
}

// Named entries, each with the fields that `fields(key)` gives: the first beside its name.
export function entries(path, { label, add, stem, blank, fields, valid, keep, onRename }) {
  const keys = Object.keys(get(path) ?? {});
  const drop = (key) => put(keys.length > 1 || keep ? [...path, key] : path, undefined);
  const one = (key, n) => {
    const [first, ...rest] = [fields(key)].flat(), id = [...path, n].join("/");
    const named = name(label, id, key, keys, (value) => (put(path, renamed(get(path), key, value)), onRename?.(key, value)), valid ?? ((value) => /^[\p{L}_][\p{L}\w-]*$/u.test(value)));
    return box(row(named, first, remover(() => drop(key), id)), rest);
  };
  return [keys.map(one), h("div", {}, act(`+ ${add}`, () => put([...path, unused(stem, keys)], structuredClone(blank)), `add/${path.join("/")}`))];
}

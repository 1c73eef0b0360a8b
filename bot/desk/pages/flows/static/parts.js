// The inspector's parts that both a step and the whole flow have: questions, transitions, Functions.

import { draft, get, put, t } from "./draft.js";
import * as f from "./fields.js";
import { at, h } from "./fields.js";
import { BACK, DONE, isPlain, names, needsAt, newSlot, pruning, putNeeds, putSection, putWays, renameFunction, renameSlot, renameUses, waysAt } from "./steps.js";
import { optionsOf } from "./variables.js";

const TYPES = ["text", "number", "yes_no", "enum", "date", "time", "name", "phone"];
export const ownSlots = () => Object.keys(draft.values.slots ?? {});
export const targets = () => [...names(), [DONE, t(DONE)], [BACK, t(BACK)]];

const type = (path) => f.choice(t("type"), f.through(at(...path, "type"), (value) => value ?? "text", (value) => value), TYPES.map((one) => [one, t(`types.${one}`)]));
const optionsAt = (path) => optionsOf(get(path));

function options(path) {
  if (get([...path, "type"]) !== "enum") return [];
  const here = [...path, "options"];
  if (Array.isArray(get(here) ?? [])) {
    const label = () => put(here, Object.fromEntries(optionsAt(here).map((one) => [one, one])));
    return [f.words(t("options"), at(...here)), h("div", {}, f.act(t("label_options"), label))];
  }
  const fields = (key) => f.spoken(t("button"), f.through(at(...here, key), (value) => value, (value) => value ?? ""), 0);
  return f.entries(here, { label: t("option"), add: t("option"), stem: "option", blank: "", fields, valid: Boolean });
}

export function slot(name) {
  const path = ["slots", name], taken = [...ownSlots(), ...draft.slots];
  const named = f.name(t("slot_name"), `slots/${ownSlots().indexOf(name)}`, name, taken, (value) => renameSlot(name, value), (value) => /^[a-z_]\w{0,63}$/i.test(value));
  return [f.row(type(path), named), options(path)];
}

export const described = (name) => f.text(t("description"), at("slots", name, "description"), { completes: "text" });

// Extract's variables, and what a model fills in for a Function.
export function wanted(path, keep) {
  const fields = (key) => {
    const here = [...path, key], kind = get([...here, "type"]);
    const choices = kind === "yes_no" ? ["yes", "no"] : kind === "enum" ? optionsAt([...here, "options"]) : [];
    return [
      type(here), f.prose(t("description"), at(...here, "description")), options(here),
      choices.map((one) => f.words(t("words", { option: kind === "yes_no" ? t(`yes_no.${one}`) : one }), at(...here, "words", one))),
      f.flag(t("required"), at(...here, "required")),
    ];
  };
  return f.entries(path, { label: t("variable"), add: t("variable"), stem: "value", blank: { type: "text" }, fields, keep, onRename: renameUses });
}

function moves(path, read, write, n) {
  const items = () => read(path), id = [...path, n].join("/");
  const up = () => write(path, items().toSpliced(n - 1, 2, items()[n], items()[n - 1]));
  return { up: Object.assign(f.act("↑", up, `up/${id}`), { ariaLabel: t("up"), title: t("up") }), remove: f.remover(() => pruning(() => write(path, items().toSpliced(n, 1))), id) };
}

export function questions(path) {
  const one = (need, n) => {
    const place = (key) => f.inList(path, needsAt, putNeeds, n, key), { up, remove } = moves(path, needsAt, putNeeds, n);
    const usual = `ask_${need.slot}`, isOwn = ownSlots().includes(need.slot), asks = f.spoken(t("ask"), place("ask"));
    const more = f.folded(place("more").id, t("more"), need.unless || need.optional,
      f.formula(t("unless"), place("unless"), false), f.flag(t("optional"), place("optional")), isOwn && described(need.slot));
    if (isOwn) return f.box(h("div.row.fields", {}, h("strong.grow", {}, t("own_question")), n > 0 && up, remove), asks, slot(need.slot), more);
    const slots = [...draft.slots.map((name) => [name, `${t(`slots.${name}`)} · ${name}`]), ...ownSlots()];
    return f.box(
      f.row(f.choice(t("slot"), place("slot"), slots), n > 0 && up, remove),
      usual in draft.replies ? [!need.ask && f.builtIn(usual), f.folded(place("ask").id, t("own_wording"), need.ask, asks)] : asks,
      more,
    );
  };
  const add = (make) => () => putNeeds(path, [...needsAt(path), { slot: make() }]);
  const unasked = () => draft.slots.find((name) => !needsAt(path).some((need) => need.slot === name)) ?? draft.slots[0];
  const id = path.join("/");
  return [needsAt(path).map(one), h("div.row", {}, f.act(`+ ${t("own_question")}`, add(newSlot), `add/own/${id}`), f.act(`+ ${t("usual_question")}`, add(unasked), `add/usual/${id}`))];
}

export function transitions(path) {
  const ways = waysAt(path), isGlobal = path[0] === "global";
  const one = (way, n) => {
    const place = (key) => f.inList(path, waysAt, putWays, n, key), { up, remove } = moves(path, waysAt, putWays, n);
    if (isPlain(way) && !isGlobal) return f.choice(ways.length > 1 ? t("otherwise") : t("then"), place("to"), targets());
    const by = { id: place("by").id, get: () => ["when", "if"].filter((key) => key in way).join(" "), put: (value) => {
      const kept = Object.fromEntries(value.split(" ").map((key) => [key, waysAt(path)[n][key] ?? ""]));
      putWays(path, waysAt(path).with(n, { ...kept, to: waysAt(path)[n].to }));
    } };
    return f.box(
      f.row(f.choice(t("by"), by, [["when", t("by_formula")], ["if", t("by_sentence")], ["when if", t("by_both")]]), n > 0 && up, remove),
      "when" in way && f.formula(t("when"), place("when")),
      "if" in way && f.text(t("if"), place("if"), { rows: 2, completes: "text", hint: t("if_hint"), keep: true }),
      f.choice(t("to"), place("to"), targets()),
    );
  };
  const add = () => {
    const now = waysAt(path);
    putSection(path, []);
    putWays(path, [...now.filter((way) => !isPlain(way)), { when: "", to: DONE }, ...now.filter(isPlain)]);
  };
  const last = !isGlobal && !ways.some(isPlain) && f.choice(t("then"), { id: "last", get: () => "", put: (to) => putWays(path, [...waysAt(path), { to }]) }, targets());
  return [ways.map(one), last, h("div", {}, f.act(`+ ${t("branch")}`, add, `add/${path.join("/")}`))];
}

export function functionFields(name) {
  const path = ["functions", name], own = get(path), place = (key) => at(...path, key), known = Object.keys(draft.values.functions);
  const hosts = Object.entries(draft.hosts).map(([host, secrets]) => [host, ...secrets.map((one) => `\${${one}}`)].join(" "));
  const method = { ...place("method"), get: () => own.method ?? "GET", put: (value) => {
    put([...path, "method"], value);
    put([...path, "changes"], value === "GET" ? undefined : true);
  } };
  const pairs = (key, label, stem, options) => f.entries([...path, key], { label, add: label, stem, blank: "", onRename: key === "outputs" ? renameUses : null, fields: (one) => f.text(options.value, at(...path, key, one), { mono: true, keep: true, ...options }) });
  return [
    f.row(f.name(t("function_name"), `functions/${known.indexOf(name)}`, name, known, (value) => renameFunction(name, value)), f.choice(t("method"), method, ["GET", "POST", "PUT", "PATCH", "DELETE"])),
    f.text(t("url"), place("url"), { mono: true, completes: "text", keep: true, hint: hosts.length ? t("hosts", { hosts: hosts.join("; ") }) : t("no_hosts") }),
    pairs("outputs", t("output"), "value", { value: t("field") }),
    f.json(t("sample"), place("sample"), t("sample_hint")),
    f.json(t("arguments"), place("arguments")),
    f.flag(t("changes"), place("changes"), false),
    own.changes && f.spoken(t("read_back"), place("read_back")),
    f.folded(`${name}/more`, t("more"), own.headers,
      pairs("headers", t("header"), "Authorization", { value: t("value"), hint: t("secret_hint") }),
      f.spoken(t("say_after"), place("say")),
      f.row(f.text(t("timeout"), place("timeout")), f.number(t("max_bytes"), place("max_bytes"))),
      f.prose(t("function_description"), place("description")),
      h("h3", {}, t("parameters")), wanted([...path, "parameters"])),
  ];
}

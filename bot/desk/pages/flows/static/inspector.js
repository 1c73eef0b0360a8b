// The panels beside the canvas: one step, the whole flow, and the variables.

import { draft, emit, get, post, put, t } from "./draft.js";
import * as f from "./fields.js";
import { at, h } from "./fields.js";
import { counted } from "./graph.js";
import { described, functionFields, ownSlots, questions, slot, targets, transitions, wanted } from "./parts.js";
import { BACK, DONE, GLOBAL, GUARDS, NODES, kindOf, listed, makeFirst, names, needsAt, newFunction, outcomesOf, pruning, putSection, rename, step, workOf } from "./steps.js";
import { about, variables } from "./variables.js";

const heading = (key) => h("h3", {}, t(key));
const functions = () => Object.keys(draft.values.functions ?? {});

export function stepPanel(name) {
  if (name === GLOBAL) return globals();
  if (name === GUARDS) return guards();
  const own = step(name), path = ["steps", name], place = (key) => at(...path, key);
  const work = NODES.find((kind) => kind in own) ?? own.do;
  const onRename = (value) => {
    rename(name, value);
    emit("renamed", value);
  };
  const does = { id: "does", get: () => work, put: (kind) => pruning(() => setWork(name, kind)) };
  const kinds = [["", t("nothing_more")], ...NODES.map((kind) => [kind, t(`add.${kind}`)]), ...Object.keys(draft.actions).map((kind) => [kind, t(`add.${kind}`)])];
  const outcomes = [...new Set([...outcomesOf(name), ...Object.keys(own.on ?? {})])];
  const onward = { ...place("flow"), put: (flow) => {
    put([...path, "flow"], flow);
    put([...path, "next"], flow ? undefined : DONE);
  } };
  const says = f.spoken(t("say"), place("say"));
  const forget = f.words(t("forget"), place("forget"), { hint: t("forget_hint"), mono: true });
  return [
    f.row(f.name(t("step_name"), "step", name, [...names(), DONE, BACK], onRename), name !== names()[0] && f.act(t("make_first"), () => makeFirst(name))),
    counted(name) && h("p.muted", {}, t("counts_period", { counts: counted(name) })),
    h("div.stack.tight", { id: "step-findings" }),
    kindOf(name) === "step" ? says : f.folded(`${name}/say`, t("says_first"), own.say, says),
    heading("questions"), questions([...path, "needs"]),
    heading("does"), f.choice(t("action"), does, kinds), work && h("small.muted", {}, t(`hints.${work}`)),
    work === "extract" && wanted([...path, "extract"], true),
    work === "code" && code(path),
    work === "call" && [functions().length > 1 && f.choice(t("add.call"), place("call"), functions()), functions().includes(own.call) && functionFields(own.call)],
    work === "json" && [f.json(t("schema"), at(...path, "json", "schema")), f.json(t("json_value"), at(...path, "json", "value"), t("json_hint"))],
    work !== "handoff" && [
      heading("ways_out"),
      outcomes.map((outcome) => f.choice(t("on", { outcome: t(`outcomes.${outcome}`) }), at(...path, "on", outcome), [["", "—"], ...targets()])),
      !own.flow && transitions([...path, "next"]),
    ],
    f.folded(`${name}/more`, t("more"), own.flow || own.forget, forget, work !== "handoff" && f.choice(t("onward"), onward, [["", "—"], ...draft.flows])),
    f.folded(`${name}/model`, t("for_a_model"), own.prompt,
      f.prose(t("goal"), place("goal")), f.prose(t("prompt"), place("prompt")),
      f.words(t("wiki"), place("wiki_sources"), { mono: true, hint: t("wiki_hint"), suggested: globs() }),
      f.row(f.number(t("history"), place("history")), f.text(t("model"), place("model"))),
      functions().map((one) => f.flag(t("may_call", { name: one }), membership(place("functions"), one)))),
  ];
}

const globs = () => [...new Set(draft.pages.flatMap((page) => (page.includes("/") ? [`${page.split("/")[0]}/**`, page] : [page])))];

function membership(place, item) {
  const write = (on, old) => {
    const items = [...listed(old).filter((one) => one !== item), ...(on ? [item] : [])];
    return items.length ? items : undefined;
  };
  return f.through(place, (value) => listed(value).includes(item), write, `${place.id}/${item}`);
}

function setWork(name, kind) {
  const { on = {}, next, flow, ...rest } = step(name);
  for (const key of [...NODES, "do", "outputs"]) delete rest[key];
  const made = { ...rest, ...(kind && workOf(kind)) };
  put(["steps", name], made);
  const kept = Object.entries(on).filter(([outcome]) => outcomesOf(name).includes(outcome));
  if (kept.length) made.on = Object.fromEntries(kept);
  if (kind !== "handoff") Object.assign(made, flow ? { flow } : { next: next ?? DONE });
}

const trials = new Map(); // The variables of each step's trial run, as typed.

const resultsOf = (code = "") => [...new Set([...code.matchAll(/result\[["']([\p{L}\w]+)["']\]\s*=(?!=)/gu)].map(([, name]) => name))];

// A value of the right type for each variable that the code reads.
function samplesFor(code) {
  const samples = { number: 1, yes_no: true, date: new Date().toISOString().slice(0, 10), time: "10:00" };
  const sample = (one) => one?.default ?? samples[one?.type] ?? "";
  const read = [...code.matchAll(/vars(?:\[|\.get\()["'](\w+)["']/g)].map(([, name]) => [name, sample(variables().find((one) => one.name === name))]);
  return JSON.stringify(Object.fromEntries(read));
}

function code(path) {
  const outputs = f.words(t("outputs"), at(...path, "outputs"), { mono: true, hint: t("outputs_hint") });
  const source = { ...at(...path, "code"), put: (text) => { // The outputs follow the code, unless they were set apart.
    const follows = String(resultsOf(get([...path, "code"]))) === String(listed(get([...path, "outputs"])));
    put([...path, "code"], text);
    if (!follows) return;
    put([...path, "outputs"], resultsOf(text).length ? resultsOf(text) : undefined);
    outputs.querySelector("input").value = resultsOf(text).join(", ");
  } };
  const editor = f.text(t("add.code"), source, { rows: 7, mono: true, completes: "code", keep: true });
  const area = editor.querySelector("textarea"), numbers = h("pre", { ariaHidden: "true" });
  const count = () => (numbers.textContent = area.value.split("\n").map((_, n) => n + 1).join("\n"));
  area.wrap = "off";
  area.addEventListener("input", count);
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const line = area.value.slice(0, area.selectionStart).split("\n").at(-1);
    area.setRangeText(`\n${/^ */.exec(line)[0]}${line.endsWith(":") ? "    " : ""}`, area.selectionStart, area.selectionEnd, "end");
    area.dispatchEvent(new Event("input", { bubbles: true }));
  });
  editor.append(h("div.code", {}, numbers, area));
  count();

  const oninput = ({ target }) => trials.set(path[1], target.value);
  const given = h("textarea.mono", { rows: 2, oninput, spellcheck: false, value: trials.get(path[1]) ?? samplesFor(area.value) });
  area.addEventListener("input", () => trials.has(path[1]) || (given.value = samplesFor(area.value)));
  const shown = h("pre", { id: "trial-run", role: "status", hidden: true });
  const run = async () => {
    shown.hidden = false;
    try {
      const asked = { code: area.value, outputs: listed(get([...path, "outputs"])), variables: JSON.parse(given.value || "{}") };
      const { gave, failed } = await post("/desk/flows/code", asked);
      shown.textContent = failed ?? JSON.stringify(gave);
    } catch (error) {
      shown.textContent = error instanceof SyntaxError ? t("bad_json") : error.message;
    }
  };
  const has = { 'vars["name"]': "vars", 'result["name"]': "result", "now(zone)": "now", "days_between(a, b)": "days_between", "add_days(day, n)": "add_days" };
  return [
    editor, outputs,
    f.folded("sandbox", t("sandbox.title"), false, h("dl.facts", {}, Object.entries(has).map(([name, key]) => [h("dt", {}, h("code", {}, name)), h("dd", {}, t(`sandbox.${key}`))])), h("small.muted", {}, t("sandbox.limits"))),
    f.box(f.labelled(t("trial_variables"), given), h("div", {}, f.button(t("trial_run"), run)), shown),
  ];
}

const globals = () => [heading("globals"), h("small.muted", {}, t("globals_hint")), transitions(["global"])];

function guard({ when }, n) {
  const path = ["guards", n], slots = [...ownSlots(), ...draft.slots], all = () => get(["guards"]);
  const set = { label: t("slot"), add: t("set"), stem: "is_child", blank: "true", valid: (name) => slots.includes(name), fields: (key) => f.formula(t("value"), at(...path, "set", key)) };
  const drop = () => pruning(() => put(["guards"], all().length > 1 ? all().toSpliced(n, 1) : undefined));
  const formula = f.formula(t("when"), at(...path, "when")), title = h("code", {}, String(when ?? "") || t("guard"));
  formula.addEventListener("input", ({ target }) => (title.textContent = target.value || t("guard")));
  const asked = needsAt([...path, "needs"]).map((need) => need.slot), effects = [...Object.keys(get([...path, "set"]) ?? {}), ...asked];
  return f.box(f.folded(`guards/${n}`, [title, h("small.muted", {}, effects.length ? ` → ${effects.join(", ")}` : "")], false,
    f.row(formula, f.remover(drop, `guards/${n}`)),
    questions([...path, "needs"]),
    asked.length > 0 && f.choice(t("before"), at(...path, "before"), [["", t("first_step")], ...names()]),
    f.entries([...path, "set"], set)));
}

const guards = () => [
  heading("guards"), h("small.muted", {}, t("guards_hint")), (get(["guards"]) ?? []).map(guard),
  h("div", {}, f.act(`+ ${t("guard")}`, () => putSection(["guards"], [...(get(["guards"]) ?? []), { when: "" }]), "add/guards")),
];

export function flowPanel() {
  const { flex } = draft.values;
  const intent = f.text(t("intent"), at("intent"), { mono: true, hint: t("intent_hint"), suggested: draft.intents });
  const examples = { ...at("examples"), put: (lines) => { // They start nothing without an intent.
    if (lines && !get(["examples"]) && !get(["intent"])) putSection(["intent"], (intent.querySelector("input").value = draft.values.name));
    putSection(["examples"], lines);
  } };
  const drop = (section, name) => f.act(t("remove"), () => put(Object.keys(get([section])).length > 1 ? [section, name] : [section], undefined), `remove/${section}/${name}`);
  return [
    h("p.muted", {}, `${t("flow_name")} `, h("code", {}, draft.values.name)),
    f.prose(t("flow_description"), at("description")),
    f.words(t("examples"), examples, { lines: true, hint: t("examples_hint") }), intent,
    guards(),
    globals(),
    f.flag(t("flex"), at("flex")),
    flex && f.prose(t("prompt"), f.through(at("flex"), (value) => value?.prompt, (prompt) => (prompt ? { prompt } : true))),
    f.folded("slots", t("own_slots"), false, ownSlots().map((name) => f.box(slot(name), described(name), h("div", {}, drop("slots", name))))),
    f.folded("functions", t("functions"), false, functions().map((name) => f.box(functionFields(name), h("div", {}, drop("functions", name)))), h("div", {}, f.act(`+ ${t("add.call")}`, newFunction))),
    f.folded("flow/more", t("more"), false, f.words(t("listens"), at("listens"), { mono: true, rows: 2 }), f.words(t("given"), at("given"), { mono: true })),
  ];
}

export function variablesPanel() {
  const link = ([section, name]) => f.button(name || draft.words[`canvas.ui.${section}`] || t("globals"), () => emit("found", { place: [section, name].filter(Boolean), name }), "link", ".quiet");
  const places = (key, parts) => parts.length > 0 && h("div.row", {}, h("small.muted", {}, t(key)), parts.map(link));
  const one = (variable) => h("li", {},
    h("code", {}, variable.name), " ", h("span.muted", {}, about(variable)),
    variable.default !== null && h("div", {}, h("small.muted", {}, `${t("default")} `), JSON.stringify(variable.default)),
    places("set_in", variable.set_in), places("used_in", variable.used_in));
  const inUse = (variable) => !["built_in", "other_flow"].includes(variable.source) || variable.set_in.length || variable.used_in.length;
  return [
    h("p.muted", {}, `${t("variables_hint")} `, h("a", { href: "/desk/clinic/variables" }, t("edit_defaults"))),
    h("ul.list", {}, draft.variables.filter(inUse).map(one)),
    f.folded("unused", t("other_variables"), false, h("ul.list", {}, draft.variables.filter((variable) => !inUse(variable)).map(one))),
  ];
}

// The editor's page: the toolbar, the keys, the panels, and the test chat's path.

import { can, draft, events, isSaved, name as flow, redo, save, t, undo } from "./draft.js";
import { button, h, labelled } from "./fields.js";
import * as graph from "./graph.js";
import { flowPanel, stepPanel, variablesPanel } from "./inspector.js";
import { targets } from "./parts.js";
import * as steps from "./steps.js";
import { GLOBAL, NODES, names } from "./steps.js";

const byId = (id) => document.getElementById(id);
const on = (what, listener) => events.addEventListener(what, ({ detail }) => listener(detail));
const canvas = byId("canvas"), inspector = byId("inspector"), dialog = byId("choose");
const PANELS = { step: () => stepPanel(chosen), flow: flowPanel, variables: variablesPanel, chat: () => [] };
const choosable = () => [...names(), ...(draft.values.global ? [GLOBAL] : [])];
const controls = () => [...inspector.querySelectorAll("[data-place]")];
const focus = (place) => controls().find((one) => one.dataset.place === place)?.focus();
let chosen = names()[0], panel = location.hash.slice(1) in PANELS ? location.hash.slice(1) : "step";

// Panels

function render() {
  if (!choosable().includes(chosen)) chosen = names()[0];
  const place = inspector.contains(document.activeElement) && document.activeElement.dataset.place, top = inspector.scrollTop;
  const position = controls().indexOf(document.activeElement); // A renaming changes its place.
  inspector.replaceChildren(...h("div", {}, PANELS[panel]()).children);
  inspector.scrollTop = top;
  [inspector.hidden, byId("rehearsal").hidden] = [panel === "chat", panel !== "chat"];
  for (const tab of byId("panels").children) tab.ariaCurrent = tab.hash === `#${panel}` ? "page" : null;
  if (place) focus(place);
  if (place && !inspector.contains(document.activeElement)) (controls()[position] ?? inspector).focus();
  graph.choose(chosen);
  showState();
}

// A field reports its change while the click or the Tab that leaves it is under way.
let pressed = false, stale = false;
const renderSoon = () => (pressed ? (stale = true) : setTimeout(render));
addEventListener("pointerdown", ({ target }) => (pressed = !target.closest("select")), true);
for (const end of ["pointerup", "pointercancel"]) {
  addEventListener(end, () => {
    if (stale) setTimeout(render);
    pressed = stale = false;
  }, true);
}

function showState() {
  const tone = (finding) => (finding.warning ? "warn" : "danger");
  byId("findings").replaceChildren(...draft.findings.map((finding) =>
    h("li", {}, h(`button.notice.${tone(finding)}`, { type: "button", onclick: () => find(finding) }, finding.name && h("code", {}, finding.name), finding.text))));
  byId("step-findings")?.replaceChildren(...steps.findingsOf(chosen).map((finding) => h(`p.notice.${tone(finding)}`, {}, finding.text)));
  byId("discard").hidden = byId("compare").firstElementChild.disabled = !draft.drafted;
  tools.undo.disabled = !can.undo();
  tools.redo.disabled = !can.redo();
  tools.remove.disabled = names().length < 2 || chosen === GLOBAL;
  picker.replaceChildren(...choosable().map((value) => h("option", { value, selected: value === chosen }, value === GLOBAL ? t("any_step") : value)));
}

function show(name) {
  panel = name;
  history.replaceState(null, "", `?flow=${encodeURIComponent(flow)}#${name}`);
  render();
}

function choose(name) {
  if (!choosable().includes(name)) return;
  if (inspector.contains(document.activeElement)) document.activeElement.blur();
  [chosen, inspector.scrollTop] = [name, 0];
  show("step");
  byId("announced").textContent = [name, t(`flows.kinds.${steps.kindOf(name)}`), ...steps.findingsOf(name).map((one) => one.text)].join(". ");
}

function find({ section, name }) {
  const owner = section === "steps" ? name : section === "functions" && names().find((one) => steps.step(one).call === name);
  if (owner) choose(owner);
  else show("flow");
}

// The toolbar and the keys

function ask(title, ...children) {
  dialog.replaceChildren(h("h2", { id: "choose-title" }, title), h("div.stack", {}, children, h("div.row.end", {}, button(t("cancel"), () => dialog.close()))));
  dialog.showModal();
}

function addStep() {
  const kinds = (list) => h("div.kinds", {}, list.map((kind) => button(t(`add.${kind}`), () => {
    dialog.close();
    choose(steps.add(kind, chosen));
    focus("name/step");
    document.activeElement.select();
  })));
  ask(t("add_step"), kinds(["step", "question", ...NODES]), h("h3", {}, t("actions")), kinds(Object.keys(draft.actions)));
}

function connect({ from = chosen, to } = {}) {
  const pairs = targets().map((one) => (Array.isArray(one) ? one : [one, one]));
  const target = h("select", {}, pairs.map(([value, label]) => h("option", { value, selected: value === to }, label)));
  const ways = [["next", t("always")], ["branch", t("on_condition")], ...steps.outcomesOf(from).map((one) => [one, t("on", { outcome: t(`outcomes.${one}`) })])];
  const buttons = ways.filter(([how]) => from !== GLOBAL || how === "branch").map(([how, label]) => button(label, () => {
    dialog.close();
    steps.connect(from, target.value, how);
    choose(from);
    const path = steps.waysPath(from);
    if (how === "branch") focus([...path, steps.waysAt(path).findLastIndex((way) => "when" in way), "when"].join("/"));
  }));
  ask(t("connect_from", { step: from }), labelled(t("to"), target), h("div.kinds", {}, buttons));
}

const sign = (text, key, onclick) => Object.assign(button(text, onclick), { ariaLabel: t(key), title: t(key) });
const picker = h("select", { ariaLabel: t("step"), onchange: ({ target }) => choose(target.value) });
const tools = {
  add: button(`+ ${t("add_step")}`, addStep),
  connect: button(t("connect"), () => connect()),
  remove: button(t("delete"), () => steps.remove(chosen)),
  undo: sign("↶", "undo", undo),
  redo: sign("↷", "redo", redo),
  out: sign("−", "zoom_out", () => graph.zoom(0.8)),
  in: sign("+", "zoom_in", () => graph.zoom(1.25)),
  fit: button(t("fit"), graph.fit),
};
byId("tools").append(picker, ...Object.values(tools));
inspector.tabIndex = -1;

const neighbour = (by) => choose(choosable().at((choosable().indexOf(chosen) + by) % choosable().length));
const ARROWS = { ArrowDown: [0, -1], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowLeft: [1, 0] };
const KEYS = {
  Enter: () => (show("step"), inspector.querySelector("[data-place]")?.focus()),
  KeyA: addStep, KeyC: () => connect(), Delete: () => steps.remove(chosen), Backspace: () => steps.remove(chosen),
  Equal: () => graph.zoom(1.25), Minus: () => graph.zoom(0.8), Digit0: graph.fit,
};

canvas.addEventListener("keydown", (event) => {
  const arrow = ARROWS[event.code];
  if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || KEYS[event.code])) return;
  event.preventDefault();
  if (arrow && event.shiftKey) graph.pan(60 * arrow[0], 60 * arrow[1]);
  else if (arrow) neighbour(-arrow[0] - arrow[1]);
  else KEYS[event.code]();
});
canvas.addEventListener("pointerup", () => setTimeout(() => dialog.open || canvas.focus({ preventScroll: true })));

document.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]")) return;
  if (event.key === "Escape" && inspector.contains(event.target)) canvas.focus();
  if (event.code !== "KeyZ" || !(event.ctrlKey || event.metaKey) || event.target.matches("input, textarea")) return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)();
});

byId("panels").addEventListener("click", (event) => {
  if (!event.target.hash) return;
  event.preventDefault();
  inspector.scrollTop = 0;
  show(event.target.hash.slice(1));
});

on("picked", choose);
on("dragged", connect);
on("found", find);
on("renamed", (name) => (chosen = name));
on("reshaped", renderSoon);
on("changed", () => (graph.draw(), showState()));
on("checked", () => (panel === "variables" ? render() : (graph.draw(), showState())));
on("status", (text) => (byId("saved").textContent = text));

// The test chat and publishing read the draft from the server, so it gets there first.
document.addEventListener("submit", async (event) => {
  if (isSaved()) return;
  event.preventDefault();
  event.stopPropagation();
  if (await save()) event.target.requestSubmit(event.submitter);
}, true);

function follow() {
  const { steps: taken, current } = byId("path").dataset;
  graph.mark(taken.split(" ").filter(Boolean), current);
  byId("said").scrollTop = byId("said").scrollHeight;
}

document.addEventListener("desk:updated", follow);
show(panel);
follow();

// The editor's page: the toolbar, the keys, the panels, and the test chat's path.

import "./completion.js";
import { can, draft, events, isSaved, name as flow, redo, save, t, undo } from "./draft.js";
import { button, h, labelled } from "./fields.js";
import * as graph from "./graph.js";
import { flowPanel, stepPanel, variablesPanel } from "./inspector.js";
import { targets } from "./parts.js";
import * as steps from "./steps.js";
import { GLOBAL, GUARDS, NODES, names } from "./steps.js";

const byId = (id) => document.getElementById(id);
const on = (what, listener) => events.addEventListener(what, ({ detail }) => listener(detail));
const canvas = byId("canvas"), inspector = byId("inspector"), dialog = byId("choose");
const PANELS = { step: () => stepPanel(chosen), flow: flowPanel, variables: variablesPanel, chat: () => [] };
const choosable = () => [...names(), ...(draft.values.global ? [GLOBAL] : []), ...(draft.values.guards ? [GUARDS] : [])];
const titleOf = (name) => (name === GLOBAL ? t("any_step") : name === GUARDS ? t("guards") : name);
const controls = () => [...inspector.querySelectorAll("[data-place]")];
const control = (place) => controls().find((one) => one.dataset.place === place);
const inputs = () => controls().filter((one) => one.matches("input, textarea, select"));
let chosen = names()[0], panel = location.hash.slice(1) in PANELS ? location.hash.slice(1) : "step";

// Panels

function focus(element) {
  for (let fold = element?.parentElement.closest("details"); fold && !element.matches("summary"); fold = fold.parentElement.closest("details")) fold.open = true;
  element?.focus();
}

// The fields are made anew, and the focus goes on where it was, or into what a button has added.
function render() {
  pending = clearTimeout(pending);
  if (!choosable().includes(chosen)) chosen = names()[0];
  const active = document.activeElement, place = inspector.contains(active) && active.dataset.place, top = inspector.scrollTop;
  const position = controls().indexOf(active); // A renaming changes its place.
  const before = inputs().map((one) => one.dataset.place), { selectionStart, selectionEnd } = active;
  inspector.replaceChildren(...h("div", {}, PANELS[panel]()).children);
  inspector.scrollTop = top;
  [inspector.hidden, byId("rehearsal").hidden] = [panel === "chat", panel !== "chat"];
  for (const tab of byId("panels").children) tab.ariaCurrent = tab.hash === `#${panel}` ? "page" : null;
  if (place) {
    const added = place.startsWith("add/") ? inputs().filter((one) => !before.includes(one.dataset.place) && !one.dataset.place.endsWith("/by")) : [];
    focus(added[0] ?? control(place) ?? controls()[position] ?? inspector);
    added[0]?.scrollIntoView({ block: "center" });
    if (added[0]) added[0].select?.();
    else if (selectionStart != null && document.activeElement.selectionStart != null) document.activeElement.setSelectionRange(selectionStart, selectionEnd);
  }
  graph.choose(chosen);
  showState();
}

// A field reports its change while the click or the Tab that leaves it is under way.
let pressed = false, stale = false, pending = null;
const renderSoon = () => (pressed ? (stale = true) : (pending ??= setTimeout(render)));
addEventListener("pointerdown", ({ target }) => (pressed = !target.closest("select")), true);
for (const end of ["pointerup", "pointercancel"]) {
  addEventListener(end, () => {
    if (stale) setTimeout(render);
    pressed = stale = false;
  }, true);
}

function showState() {
  const tone = (finding) => (finding.warning ? "warn" : "danger");
  const sentence = ({ text }) => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
  byId("findings").replaceChildren(...draft.findings.map((finding) =>
    h("li", {}, h(`button.notice.${tone(finding)}`, { type: "button", onclick: () => find(finding) }, finding.name && h("code", {}, finding.name), h("span", {}, sentence(finding))))));
  byId("step-findings")?.replaceChildren(...steps.findingsOf(chosen).map((finding) => h(`p.notice.${tone(finding)}`, {}, sentence(finding))));
  byId("discard").hidden = byId("compare").firstElementChild.disabled = !draft.drafted;
  tools.undo.disabled = !can.undo();
  tools.redo.disabled = !can.redo();
  tools.remove.disabled = names().length < 2 || !names().includes(chosen);
  tools.connect.disabled = chosen === GUARDS;
  const faulty = draft.findings.filter((finding) => !finding.warning).map(fieldOf);
  for (const one of inputs()) one.ariaInvalid = faulty.includes(one) ? "true" : null;
  picker.replaceChildren(...choosable().map((value) => h("option", { value, selected: value === chosen }, titleOf(value))));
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
  byId("announced").textContent = [titleOf(name), ...(names().includes(name) ? [t(`flows.kinds.${steps.kindOf(name)}`)] : []), ...steps.findingsOf(name).map((one) => one.text)].join(". ");
}

// The first field at a finding's place, or else at the nearest place above it but for a whole step.
function fieldOf({ place }) {
  for (let n = place.length; n > (place[0] === "steps" ? 2 : Math.min(place.length - 1, 1)); n--) {
    const path = `${place.slice(0, n).join("/")}/`, found = path !== "/" && inputs().find((one) => `${one.dataset.place}/`.startsWith(path));
    if (found) return found;
  }
}

function find(finding) {
  const [section] = finding.place, { name } = finding;
  const has = (one) => ({ steps: [one], functions: [steps.step(one).call], slots: steps.needsAt(["steps", one, "needs"]).map((need) => need.slot) })[section]?.includes(name);
  const owner = section === "guards" ? GUARDS : names().find(has);
  if (owner) choose(owner);
  else show("flow");
  focus(fieldOf(finding) ?? inspector);
}

// The toolbar and the keys

function ask(title, ...children) {
  dialog.classList.toggle("wide", children.some((one) => one.matches(".explained")));
  dialog.replaceChildren(h("h2", { id: "choose-title" }, title), h("div.stack", {}, children, h("div.row.end", {}, button(t("cancel"), () => dialog.close()))));
  dialog.showModal();
}

function addStep() {
  const add = (kind) => {
    dialog.close();
    choose(steps.add(kind, chosen));
    focus(control("name/step"));
    document.activeElement.select();
  };
  const one = (kind) => h("button.button", { type: "button", ariaLabel: t(`add.${kind}`), onclick: () => add(kind) }, t(`add.${kind}`), h("small.muted", {}, t(`hints.${kind}`)));
  const kinds = (list) => h("div.kinds.explained", {}, list.map(one));
  ask(t("add_step"), kinds(["step", "question", ...NODES]), h("h3", {}, t("actions")), kinds(Object.keys(draft.actions)));
}

function connect({ from = chosen, to } = {}) {
  if (from === GUARDS) return;
  const pairs = targets().map((one) => (Array.isArray(one) ? one : [one, one]));
  const target = h("select", {}, pairs.map(([value, label]) => h("option", { value, selected: value === to }, label)));
  const ways = [["next", t("always")], ["branch", t("on_condition")], ...steps.outcomesOf(from).map((one) => [one, t("on", { outcome: t(`outcomes.${one}`) })])];
  const buttons = ways.filter(([how]) => from !== GLOBAL || how === "branch").map(([how, label]) => button(label, () => {
    dialog.close();
    steps.connect(from, target.value, how);
    choose(from);
    const path = steps.waysPath(from);
    if (how === "branch") focus(control([...path, steps.waysAt(path).findLastIndex((way) => "when" in way), "when"].join("/")));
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
  NumpadAdd: () => graph.zoom(1.25), NumpadSubtract: () => graph.zoom(0.8),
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

on("picked", (name) => (choose(name), choosable().includes(name) && byId("side").scrollIntoView({ block: "nearest", behavior: "smooth" })));
on("dragged", (ends) => setTimeout(connect, 0, ends)); // After the click that ends a drag, which would close the dialog.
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

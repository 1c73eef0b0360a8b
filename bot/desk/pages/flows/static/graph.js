// Draws the draft with Cytoscape, laid out by dagre. Positions are no part of a flow.

import cytoscape from "./cytoscape.min.js";
import dagre from "./cytoscape-dagre.min.js";
import { draft, emit, t } from "./draft.js";
import { BACK, DONE, GLOBAL, GUARDS, findingsOf, kindOf, listed, names, needsAt, step, waysAt, waysPath } from "./steps.js";

const WIDTH = 210, LINE = 17, SMALLEST_READABLE = 0.7;
const container = document.getElementById("canvas");
const cut = (text, length) => ((text = String(text).replace(/\s+/g, " ")).length > length ? `${text.slice(0, length - 1)}…` : text);

function colour(name) {
  container.style.color = `var(--${name})`;
  return getComputedStyle(container).color;
}

function style() {
  const tone = (name) => ({ "border-color": colour(name), "background-color": colour(`${name}-soft`) });
  const line = (name) => ({ "line-color": colour(name), "target-arrow-color": colour(name) });
  const font = { "font-family": "system-ui, Noto Sans, sans-serif", "text-wrap": "wrap", label: "data(label)" };
  return Object.entries({
    node: {
      ...font, shape: "round-rectangle", width: "data(width)", height: "data(height)", "text-valign": "center", "font-size": 13,
      "overlay-opacity": 0, "line-height": 1.3, color: colour("text"), "background-color": colour("surface"), "border-width": 1.5, "border-color": colour("line-strong"),
    },
    edge: {
      ...font, ...line("muted"), width: 1.5, "curve-style": "bezier", "control-point-step-size": 70, "target-arrow-shape": "triangle", "font-size": 11,
      color: colour("muted"), "text-background-color": colour("bg"), "text-background-opacity": 1, "text-background-padding": 2,
    },
    "edge[bends]": { "curve-style": "unbundled-bezier", "edge-distances": "intersection", "control-point-weights": "data(weights)", "control-point-distances": "data(bends)" },
    ".silent": { "border-color": colour("info") },
    ".end": { "background-color": colour("sunken") },
    "node.aside": { "border-style": "dashed" },
    "edge.aside": { "line-style": "dashed" },
    "node.passed": tone("accent"),
    "edge.passed": { ...line("accent"), width: 3 },
    ".current": { ...tone("accent"), "border-width": 4 },
    ".warn": tone("warn"),
    ".danger": tone("danger"),
    ".chosen": { "outline-width": 3, "outline-offset": 3, "outline-color": colour("text") },
    ".pointer": { opacity: 0, events: "no" },
  }).map(([selector, style]) => ({ selector, style }));
}

cytoscape.use(dagre);
const cy = cytoscape({ container, style: style(), minZoom: 0.2, maxZoom: 2, autoungrabify: true, autounselectify: true, boxSelectionEnabled: false });
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => cy.style(style()));

const asked = ({ slot }) => (draft.slots.includes(slot) ? t(`slots.${slot}`) : slot);

function gist(name) {
  const own = step(name), need = needsAt(["steps", name, "needs"]);
  const text = (value) => (value && typeof value === "object" ? value[document.documentElement.lang] ?? Object.values(value)[0] : value);
  const said = text(own.say ?? need[0]?.ask);
  return own.call ?? (said && (draft.replies[said] ?? said)) ?? [...need.map(asked), ...Object.keys(own.extract ?? {}), ...listed(own.outputs)].join(", ");
}

export function counted(name) {
  const [reached, left] = [draft.counts.reached[name] ?? 0, draft.counts.dropped[name] ?? 0];
  return reached || left ? t("counts", { reached, left }) : "";
}

function elements() {
  const nodes = new Map(), edges = [];
  const node = (id, lines, classes, width = WIDTH) => {
    lines = lines.filter(Boolean).map((line) => cut(line, 26));
    nodes.set(id, { group: "nodes", data: { id, label: lines.join("\n"), width, height: 16 + LINE * lines.length }, classes });
  };
  const edge = (source, target, label, classes = "") => {
    if (target === DONE || target === BACK) node(target, [t(target)], "end", 130);
    if (nodes.has(target)) edges.push({ group: "edges", data: { id: `${source}>${target}>${edges.length}`, source, target, label: cut(label, 26) }, classes });
  };
  const toneOf = (found) => (found.some((one) => !one.warning) ? "danger" : found.length ? "warn" : "");
  for (const name of names()) {
    const kind = kindOf(name), tone = toneOf(findingsOf(name));
    const title = `${tone ? "⚠ " : ""}${name === names()[0] ? "▶ " : ""}${name}`;
    node(name, [title, `‹${t(`flows.kinds.${kind}`)}›`, gist(name), counted(name)], `${tone} ${["extract", "code", "call", "json"].includes(kind) ? "silent" : ""}`);
  }
  if (draft.values.global) node(GLOBAL, [t("any_step")], `aside ${toneOf(findingsOf(GLOBAL))}`, 170);
  const guards = draft.values.guards ?? [], asking = guards.map((one, n) => [one.before ?? names()[0], needsAt(["guards", n, "needs"])]);
  if (guards.length) node(GUARDS, [`${t("guards")}: ${guards.length}`, ...new Set(asking.flatMap(([, needs]) => needs.map(asked)))].slice(0, 6), `aside ${toneOf(findingsOf(GUARDS))}`);
  for (const before of new Set(asking.filter(([, needs]) => needs.length).map(([name]) => name))) edge(GUARDS, before, t("asked_first"), "aside");
  for (const name of [...nodes.keys()]) {
    const ways = waysAt(waysPath(name)), { on = {}, flow } = step(name);
    for (const way of ways) edge(name, way.to, way.if ?? way.when ?? (ways.length > 1 ? t("otherwise") : ""));
    for (const outcome in on) edge(name, on[outcome], t(`outcomes.${outcome}`), "aside");
    if (flow) node(`→ ${flow}`, [`→ ${flow}`], "end", 170);
    if (flow) edge(name, `→ ${flow}`, "");
  }
  return [...nodes.values(), ...edges];
}

// Dagre leaves a lane for an arrow that passes other steps. This bends the arrow along it.
function arrange() {
  cy.layout({ name: "dagre", rankSep: 62, nodeSep: 50, edgeSep: 46, fit: false, useDagreEdgeControlPoints: true }).run();
  cy.edges().removeClass("useDagreEdgeControlPoints").forEach((edge) => {
    const { controlPointWeights: weights, controlPointDistances: bends } = edge.scratch();
    if (!edge.isLoop() && bends?.length && bends.every(Number.isFinite)) edge.data({ weights, bends });
  });
}

let shape = "", chosen = "", path = { steps: [], current: "" };

export function draw() {
  const all = elements(), now = all.map(({ data }) => `${data.id} ${data.height}`).join(), first = !shape;
  if (now === shape) all.forEach(({ data, classes }) => cy.getElementById(data.id).data("label", data.label).classes(classes));
  else {
    cy.elements().remove();
    cy.add(all);
    arrange();
    keepWhole();
  }
  shape = now;
  if (first) begin();
  cy.getElementById(chosen).addClass("chosen");
  cy.getElementById(path.current).addClass("current");
  path.steps.forEach((name, n) => {
    cy.getElementById(name).addClass("passed").edgesTo(cy.getElementById(path.steps[n + 1] ?? "")).addClass("passed");
  });
}

// A long flow is shown from its start, at a size that can be read.
function begin() {
  fit();
  if (cy.zoom() >= SMALLEST_READABLE) return;
  cy.zoom(SMALLEST_READABLE).center();
  cy.panBy({ x: 0, y: 24 - cy.elements().renderedBoundingBox().y1 });
}

// Until its user pans or zooms, a flow that fits is kept whole as it grows or the page changes.
let steered = false, revealed = "";
cy.on("dragpan scrollzoom pinchzoom", () => (steered = true));
new ResizeObserver(keepWhole).observe(container);

function keepWhole() {
  if (steered || source) return;
  const [zoom, pan] = [cy.zoom(), { ...cy.pan() }];
  fit();
  if (cy.zoom() >= SMALLEST_READABLE) return;
  cy.viewport({ zoom, pan });
  reveal(revealed);
}

export function fit() {
  cy.resize().fit(undefined, 24);
  if (cy.zoom() > 1) cy.zoom(1).center();
}

function reveal(name) {
  const node = cy.getElementById(name), margin = 40;
  if (node.empty()) return;
  revealed = name;
  const box = node.renderedBoundingBox(), into = (low, high, size) => Math.max(margin - low, 0) + Math.min(size - margin - high, 0);
  cy.panBy({ x: into(box.x1, box.x2, cy.width()), y: into(box.y1, box.y2, cy.height()) });
}

export function choose(name) {
  chosen = name;
  draw();
  reveal(name);
}

export function mark(steps, current) {
  const moved = current !== path.current;
  path = { steps, current };
  draw();
  if (moved) reveal(current);
}

export function zoom(by) {
  steered = true;
  cy.zoom({ level: cy.zoom() * by, renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 } });
}

export function pan(x, y) {
  steered = true;
  cy.panBy({ x, y });
}

let source = null;
cy.on("tap", "node", ({ target }) => emit("picked", target.id()));
cy.on("tap", "edge", ({ target }) => emit("picked", target.source().id()));
cy.on("mouseover mouseout", "node", ({ type }) => (container.style.cursor = type === "mouseover" ? "pointer" : ""));
cy.on("tapstart", "node", ({ target }) => (source = target.hasClass("end") || target.id() === GUARDS ? null : target));
cy.on("tapdrag", ({ position, target }) => {
  if (!source || (target === source && cy.$(".pointer").empty())) return;
  if (cy.$(".pointer").empty()) {
    cy.add({ data: { id: "→", label: "", width: 1, height: 1 }, classes: "pointer" });
    cy.add({ data: { source: source.id(), target: "→", label: "" }, classes: "passed" }).style("events", "no");
  }
  cy.$(".pointer").position({ ...position });
});
cy.on("tapend", ({ target }) => {
  const from = source?.id(), to = target !== cy && target.isNode() && target.id();
  source = null;
  cy.$(".pointer").remove();
  if (from && to && from !== to && [...names(), DONE, BACK].includes(to)) emit("dragged", { from, to });
});

// What can be done to a flow's steps. Lists are read in their long form, and written in the short.

import { change, draft, get, put } from "./draft.js";

export const DONE = "done", BACK = "back", GLOBAL = "*", GUARDS = "!";
const SECTIONS = { __proto__: null, [GLOBAL]: "global", [GUARDS]: "guards" };
export const NODES = ["extract", "code", "call", "json"];
export const names = () => Object.keys(draft.values.steps ?? {});
export const step = (name) => get(["steps", name]) ?? {};
export const listed = (value) => (value == null ? [] : Array.isArray(value) ? value : [value]);
export const isId = (name) => /^[A-Za-z][\w-]{0,63}$/.test(name);

const long = (value, key) => listed(value).map((item) => (typeof item === "object" ? { ...item } : { [key]: item }));
const short = (items, key) => items.map((item) => (Object.keys(item).length === 1 && key in item ? item[key] : item));

export const needsAt = (path) => long(get(path), "slot");
export const putNeeds = (path, needs) => put(path, needs.length ? short(needs, "slot") : undefined);
export const waysAt = (path) => long(get(path), "to");
export const isPlain = (way) => !("when" in way || "if" in way);

export function putWays(path, ways) {
  const items = path[0] === "global" ? ways : short(ways, "to");
  put(path, items.length === 1 && typeof items[0] === "string" ? items[0] : items.length ? items : undefined);
}

export function kindOf(name) {
  const own = step(name);
  return NODES.find((kind) => kind in own) ?? own.do ?? (listed(own.needs).length ? "question" : "step");
}

export function outcomesOf(name) {
  const own = step(name);
  if (!NODES.some((kind) => kind in own)) return draft.actions[own.do] ?? [];
  return get(["functions", own.call, "changes"]) ? ["error", "declined"] : ["error"];
}

export const waysPath = (name) => (name === GLOBAL ? ["global"] : ["steps", name, "next"]);

export function unused(stem, taken) {
  for (let n = 1; ; n++) if (!taken.includes(n > 1 ? `${stem}_${n}` : stem)) return n > 1 ? `${stem}_${n}` : stem;
}

export const renamed = (mapping, old, name) =>
  Object.fromEntries(Object.entries(mapping).map(([key, value]) => [key === old ? name : key, value]));

// A section that the flow lacks goes before its steps, as in the shipped flows.
export function putSection(path, value) {
  const { steps } = draft.values, isNew = !(path[0] in draft.values);
  put(path, value);
  if (isNew && delete draft.values.steps) draft.values.steps = steps;
}

export function newSlot() {
  const slot = unused("answer", Object.keys(draft.values.slots ?? {}));
  putSection(["slots", slot], { type: "text" });
  return slot;
}

// No two steps are given the same output.
const newOutput = () => unused("value", names().map(step).flatMap((own) => [...Object.keys(own.extract ?? {}), ...listed(own.outputs)]));

export function newFunction() {
  const name = unused("lookup", Object.keys(draft.values.functions ?? {}));
  putSection(["functions", name], { url: `${Object.keys(draft.hosts)[0] ?? "https://example.org"}/` });
  return name;
}

export function workOf(kind) {
  if (kind === "question") return { needs: [newSlot()] };
  if (kind === "extract") return { extract: { [newOutput()]: { type: "text" } } };
  if (kind === "code") return { code: `result["${newOutput()}"] = vars["clinic"]\n`, outputs: [newOutput()] };
  if (kind === "call") return { call: newFunction() };
  if (kind === "json") return { json: { schema: { type: "object" } } };
  return kind === "step" ? {} : { do: kind };
}

// It goes on the way from the step `after` to wherever that leads with no condition.
export function add(kind, after) {
  let name = unused(kind === "step" ? "say" : kind, names());
  change(() => {
    const blank = names().length === 1 && JSON.stringify(step(names()[0])) === '{"next":"done"}';
    const made = workOf(kind), path = waysPath(after), ways = names().includes(after) ? waysAt(path) : [];
    const onward = ways.find(isPlain);
    if (kind !== "handoff") made.next = onward?.to ?? DONE;
    if (blank) return put(["steps", (name = names()[0])], made);
    if (onward) putWays(path, ways.map((way) => (way === onward ? { to: name } : way)));
    const entries = Object.entries(draft.values.steps), at = names().indexOf(after) + 1 || entries.length;
    draft.values.steps = Object.fromEntries(entries.toSpliced(at, 0, [name, made]));
  });
  return name;
}

// `how` is `next`, `branch`, or an outcome.
export function connect(from, to, how) {
  change(() => {
    if (how !== "next" && how !== "branch") return put(["steps", from, "on", how], to);
    if (from === GLOBAL) putSection(["global"], waysAt(["global"]));
    else put(["steps", from, "flow"], undefined);
    const ways = waysAt(waysPath(from)), branches = ways.filter((way) => !isPlain(way));
    const last = how === "next" ? [{ to }] : [{ when: "", to }, ...ways.filter(isPlain)];
    putWays(waysPath(from), [...branches, ...last]);
  });
}

function redirect(old, to) {
  for (const name of [GLOBAL, ...names()]) {
    const ways = waysAt(waysPath(name));
    if (ways.some((way) => way.to === old)) putWays(waysPath(name), ways.map((way) => (way.to === old ? { ...way, to } : way)));
    const on = step(name).on ?? {};
    for (const outcome in on) if (on[outcome] === old) on[outcome] = to;
  }
  for (const guard of draft.values.guards ?? []) {
    if (guard.before === old && names().includes(to)) guard.before = to;
    else if (guard.before === old) delete guard.before;
  }
}

export function rename(old, name) {
  draft.values.steps = renamed(draft.values.steps, old, name);
  redirect(old, name);
}

function inUse() {
  const holders = [...names().map((name) => ["steps", name]), ...(draft.values.guards ?? []).map((_, n) => ["guards", n])];
  return {
    slots: holders.flatMap((path) => [...needsAt([...path, "needs"]).map((need) => need.slot), ...Object.keys(get([...path, "set"]) ?? {})]),
    functions: names().map(step).flatMap((own) => [own.call, ...listed(own.functions)]),
  };
}

// An answer or a Function goes with the last thing that used it, or its mistakes would stay behind.
export function pruning(edit) {
  const before = inUse();
  edit();
  for (const [section, now] of Object.entries(inUse())) {
    for (const name of before[section].filter((one) => !now.includes(one) && get([section, one]))) {
      put(Object.keys(get([section])).length > 1 ? [section, name] : [section], undefined);
    }
  }
}

// What led to it leads on to where it led.
export function remove(name) {
  if (names().length < 2 || !names().includes(name)) return;
  change(() => {
    const onward = waysAt(waysPath(name)).find((way) => isPlain(way) && way.to !== name)?.to ?? DONE;
    const wasFirst = names()[0] === name;
    pruning(() => delete draft.values.steps[name]);
    redirect(name, onward);
    if (wasFirst && names().includes(onward)) makeFirst(onward);
  });
}

export function makeFirst(name) {
  draft.values.steps = { [name]: step(name), ...draft.values.steps };
}

export function renameFunction(old, name) {
  draft.values.functions = renamed(draft.values.functions, old, name);
  for (const own of names().map(step)) {
    if (own.call === old) own.call = name;
    if (own.functions) own.functions = listed(own.functions).map((one) => (one === old ? name : one));
  }
}

// Wherever it is asked for, forgotten, or read by a formula, a text or code.
export function renameUses(old, name) {
  const swap = (one) => (one === old ? name : one);
  const inText = new RegExp(`(\\{\\{\\s*|vars\\[["']|vars\\.get\\(["'])${old}(?![\\w-])`, "g");
  const inFormula = new RegExp(`"[^"]*"|'[^']*'|(?<![\\w.])${old}(?![\\w-])`, "g");
  const walk = (value, key, parent) => {
    if (Array.isArray(value)) return value.map((one) => walk(one, key, parent));
    if (value && typeof value === "object") {
      const keyed = (inner) => (parent === "guards" && key === "set" ? swap(inner) : inner);
      return Object.fromEntries(Object.entries(value).map(([inner, one]) => [keyed(inner), walk(one, inner, key)]));
    }
    if (typeof value !== "string") return value;
    if (["needs", "slot", "forget", "listens"].includes(key)) return swap(value);
    const text = value.replace(inText, `$1${name}`);
    return key === "when" || key === "unless" || parent === "set" ? text.replace(inFormula, swap) : text;
  };
  draft.values = walk(draft.values);
}

export function renameSlot(old, name) {
  renameUses(old, name);
  draft.values.slots = renamed(draft.values.slots, old, name);
}

// A mistake in a slot or a Function shows on the steps that use it.
export function findingsOf(name) {
  const own = step(name), slots = needsAt(["steps", name, "needs"]).map((need) => need.slot);
  const parts = { steps: [name], slots, functions: [own.call, ...listed(own.functions)] };
  return draft.findings.filter((one) => (SECTIONS[name] ? one.place[0] === SECTIONS[name] : parts[one.place[0]]?.includes(one.name)));
}

// The draft that is being edited: its values, undo, and keeping it on the server.
//
// It emits `changed` for an edit that leaves the inspector's fields as they are, `reshaped` for one
// that does not, `checked` when the server has looked at it, and `status`.

const REST_MS = 450, RETRY_MS = 4000, UNDO_KEPT = 200;
export const name = document.getElementById("workbench").dataset.flow;
const address = `/desk/flows/draft?flow=${encodeURIComponent(name)}`;

export async function post(to, json) {
  const headers = { "X-Desk": "form", "X-CSRF": document.body.dataset.csrf, "Content-Type": "application/json" };
  const response = await fetch(to, { method: "POST", body: JSON.stringify(json), headers }).catch(() => null);
  if (response?.ok) return response.json();
  throw new Error(response && response.status < 500 ? await response.text() : document.body.dataset.failed);
}

export const complain = (text) => document.dispatchEvent(new CustomEvent("desk:toast", { detail: text }));

const opened = await fetch(address, { headers: { "X-Desk": "live" } });
if (!opened.ok) {
  complain(await opened.text());
  throw new Error("The draft could not be opened.");
}
export const draft = await opened.json();
export const events = new EventTarget();
export const emit = (what, detail) => events.dispatchEvent(new CustomEvent(what, { detail }));

export function t(key, values = {}) {
  const text = draft.words[`canvas.ui.${key}`] ?? draft.words[key] ?? key;
  return text.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

const own = (holder, key) => (holder && Object.hasOwn(holder, key) ? holder[key] : undefined);
export const get = (path) => path.reduce(own, draft.values);

// `undefined` takes the key away.
export function put(path, value) {
  let holder = draft.values;
  for (const key of path.slice(0, -1)) holder = own(holder, key) ?? (holder[key] = {});
  if (value === undefined) delete holder[path.at(-1)];
  else holder[path.at(-1)] = value;
}

// A snapshot has the text too, so that undoing a deletion brings its comments back.
const past = [], future = [];
let like = draft.text, lastField = null, unsaved = false, saving = null, timer;
const snapshot = () => ({ values: JSON.stringify(draft.values), like });
export const can = { undo: () => past.length > 0, redo: () => future.length > 0 };

// Typing on in one `field` is one change.
export function change(edit, field = null) {
  const before = snapshot();
  edit();
  if (before.values === snapshot().values) return;
  if (!field || field !== lastField) past.push(before);
  if (past.length > UNDO_KEPT) past.shift();
  future.length = 0;
  lastField = field;
  touched(field ? "changed" : "reshaped");
}

function travel(from, to) {
  if (!from.length) return;
  to.push(snapshot());
  const then = from.pop();
  [draft.values, like, lastField] = [JSON.parse(then.values), then.like, null];
  touched("reshaped");
}
export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

function touched(how) {
  unsaved = true;
  clearTimeout(timer);
  timer = setTimeout(save, REST_MS);
  emit("status", t("saving"));
  emit(how);
}

export const isSaved = () => !unsaved && !saving;

// Whether all is on the server by the end.
export function save() {
  saving ??= send().finally(() => (saving = null));
  return saving;
}

// `seen` is the last text whose every change is in `draft.values`.
let seen = draft.text;
const canonical = (values) => JSON.stringify(values);

async function send() {
  while (unsaved) {
    unsaved = false;
    const sent = snapshot();
    let answer;
    try {
      answer = await post(address, { seen, like, values: draft.values });
    } catch (error) {
      unsaved = true;
      timer = setTimeout(save, RETRY_MS);
      emit("status", `${t("unsaved")} ${error.message}`);
      return false;
    }
    const { values, ...rest } = answer, joined = canonical(values) !== sent.values;
    Object.assign(draft, rest);
    if (!joined || !unsaved) seen = answer.text;
    if (like === sent.like) like = answer.text;
    if (joined && !unsaved) { // Another window has changed the draft too.
      draft.values = values;
      past.length = future.length = 0;
      emit("reshaped");
    }
    emit("checked");
  }
  emit("status", draft.drafted ? t("saved") : "");
  return true;
}

addEventListener("beforeunload", (event) => isSaved() || event.preventDefault());

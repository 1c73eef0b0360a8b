// The desk's behaviour, asked for by attributes. docs/developers/desk-pages.md lists them.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const emit = (target, name, detail) =>
  target.dispatchEvent(new CustomEvent(`desk:${name}`, { bubbles: true, detail }));

// Messages

let toastTimer;
function toast(text, tone) {
  const box = byId("toast");
  box.hidePopover(); // Showing it anew lifts it above an open dialog.
  box.className = `toast ${tone}`;
  box.showPopover();
  box.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.hidePopover(), tone === "ok" ? 3500 : 6000 + 50 * text.length);
}

function showFlash(page) {
  const flash = page.getElementById("toast");
  if (flash.textContent) toast(flash.textContent, flash.classList[1]);
}

function confirmed(question) {
  const dialog = byId("confirm");
  byId("confirm-text").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }),
  );
}

// Live regions

// Changes only what differs, so that focus, scrolling, typing and open sections stay as they are.
function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.isEqualNode(fresh) || old.matches("dialog[open]")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const keyOf = (node) => node.getAttribute?.("id") ?? "";
  const wanted = new Set([...fresh.children].map(keyOf));
  const keyed = new Map();
  for (const child of [...old.children].filter(keyOf)) {
    if (wanted.has(keyOf(child))) keyed.set(keyOf(child), child);
    else child.remove();
  }
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const alike = next && !keyOf(next) && next.nodeName === child.nodeName;
    const match = keyOf(child) ? keyed.get(keyOf(child)) : alike && next;
    if (match && match === next) next = next.nextSibling;
    else old.insertBefore(match || child, next);
    if (match) morph(match, child);
  }
  while (next) {
    const stale = next;
    next = next.nextSibling;
    stale.remove();
  }
}

function prepare() {
  for (const element of all("[data-vars]")) {
    for (const pair of element.dataset.vars.split(";").filter(Boolean)) {
      const [name, value] = pair.split(":");
      element.style.setProperty(`--${name.trim()}`, value);
    }
  }
  all("dialog[data-show]:not([data-shown])").forEach((dialog) => {
    dialog.dataset.shown = "";
    dialog.showModal();
  });
  emit(document, "updated");
}

function showWaiting(count) {
  document.title = (count ? `(${count}) ` : "") + document.title.replace(/^\(\d+\) /, "");
  all("[data-waiting]").forEach((badge) => Object.assign(badge, { textContent: count, hidden: !count }));
}

async function get(address, why) {
  const response = await fetch(address, { headers: { "X-Desk": why } });
  if (response.status === 401) location.reload(); // The login has ended.
  return response;
}

const applied = new Map(); // By region, since an answer may leave one out.
let started = 0, posted = false;
async function refresh(why = "live") {
  const number = ++started, address = location.href;
  const response = await get(address, why);
  if (!response.ok || response.headers.has("Location")) return;
  const page = parse(await response.text());
  if (page.body.dataset.csrf !== document.body.dataset.csrf) return location.reload(); // Another login.
  showFlash(page);
  if (address === location.href) apply(page, number);
}

function apply(page, number) {
  emit(document, "updating");
  for (const region of all(posted ? "#banners" : "[data-live]")) {
    const fresh = page.getElementById(region.id);
    if (!fresh || number < applied.get(region.id)) continue; // A later answer came first.
    applied.set(region.id, number);
    morph(region, fresh);
  }
  prepare();
}

// Shows another page of the same kind in this document, since a browser drops the keys that are
// pressed while it changes documents. The `data-swap` parts are replaced, and the rest stays.
let visits = 0, visited = location.pathname;
async function visit(address) {
  const number = ++visits;
  const html = await get(address, "asked").then((response) => response.text()).catch(() => "");
  if (number !== visits) return;
  const page = parse(html), parts = all("[data-swap]").map((part) => [part, page.getElementById(part.id)]);
  const fits = page.body.dataset.csrf === document.body.dataset.csrf && parts.every(([, fresh]) => fresh);
  if (!fits) return location.assign(address);
  history[address === location.href ? "replaceState" : "pushState"](null, "", address);
  visited = location.pathname;
  for (const [part, fresh] of parts) part.replaceWith(fresh.cloneNode(true));
  showFlash(page);
  apply(page, ++started);
  emit(document, "visited");
}
addEventListener("popstate", () => location.pathname === visited || location.reload());

// One at a time, with a rest after each, so that a busy clinic cannot keep the daemon rendering.
function paced(work) {
  let wanted = false, running = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      const began = performance.now();
      await work().catch(() => {}); // The stream reports a lost connection, and retries.
      await new Promise((done) => setTimeout(done, Math.min(150 + 2 * (performance.now() - began), 3000)));
    }
    running = false;
  };
}
const refreshSoon = paced(refresh);
const countSoon = paced(async () => showWaiting((await (await get("/desk/waiting", "live")).json()).waiting));

function changed(topics) {
  const has = (topic) => topics.includes(topic) || topics.includes("*");
  const regions = all(topics.includes("banners") ? "[data-live]" : "main [data-live]");
  if (regions.some((region) => region.dataset.live.split(" ").some(has))) refreshSoon();
  if (has("queue")) countSoon();
  if (topics.includes("emergency")) chime([988, 784, 988, 784, 988, 784]);
  else if (topics.includes("handoff")) chime([659, 880]);
  else if (topics.includes(document.body.dataset.topic)) chime([784]);
}

// A browser allows six connections to a host, so hidden tabs leave the stream to the latest one.
const tabs = new BroadcastChannel("desk");
let stream, offlineTimer;

function listen() {
  if (stream) return;
  const own = (stream = new EventSource("/desk/events"));
  own.onopen = () => {
    offlineTimer = clearTimeout(offlineTimer);
    byId("offline").hidden = true;
    document.body.dataset.connected = "";
    if (!document.hidden) tabs.postMessage("listening");
  };
  own.onmessage = (event) => changed(JSON.parse(event.data));
  own.onerror = () => {
    offlineTimer ??= setTimeout(() => (byId("offline").hidden = false), 3000);
    if (own.readyState !== EventSource.CLOSED) return;
    stopListening();
    countSoon();
    setTimeout(listen, 2000);
  };
}

function stopListening() {
  stream?.close();
  stream = null;
}

tabs.onmessage = ({ data }) => (data === "left" ? listen() : document.hidden && stopListening());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  if (stream) tabs.postMessage("listening");
  listen();
});
addEventListener("pageshow", listen);
addEventListener("pagehide", () => {
  stopListening();
  tabs.postMessage("left");
});
setInterval(() => document.hidden || changed(["minute"]), 60_000);

// Sound

let audio;
const soundIsOn = () => localStorage.getItem("desk-sound") !== "off";
const showSound = () => all("[data-sound]").forEach((button) => (button.ariaPressed = soundIsOn()));

function chime(notes) {
  if (!soundIsOn()) return;
  audio ??= new AudioContext();
  audio.resume();
  notes.forEach((frequency, n) => {
    const at = audio.currentTime + n * 0.18;
    const tone = new OscillatorNode(audio, { frequency }), volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, at).exponentialRampToValueAtTime(0.001, at + 0.45);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.45);
  });
}

// Forms

async function post(form, button, data) {
  const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
  const headers = { "X-Desk": "form", "X-CSRF": document.body.dataset.csrf };
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const response = await fetch(address, { method: "POST", body, headers });
  const type = response.headers.get("Content-Type") ?? "", to = response.headers.get("Location");
  if (type.startsWith("text/html")) {
    const page = parse(await response.text());
    byId("main").replaceWith(page.getElementById("main"));
    posted = true; // What the address would give is no longer what is shown.
    showFlash(page);
    prepare();
  } else if (!response.ok) {
    const explained = type.startsWith("text/plain") && response.status !== 500;
    toast(explained ? await response.text() : document.body.dataset.failed, "danger");
    emit(form, "refused");
    refreshSoon(); // The refusal may be because the page is behind.
  } else if (to && !form.hasAttribute("data-stay")) {
    const [here, there] = [location.href, new URL(to, location).href].map((href) => href.split("#")[0]);
    location.assign(to);
    if (here === there && to.includes("#")) location.reload();
  } else {
    if (form.dataset.stay !== "keep") form.reset();
    form.closest("dialog")?.close();
    emit(form, "done");
    await refresh("form");
  }
}

document.addEventListener("submit", async (event) => {
  const form = event.target, button = event.submitter, method = form.getAttribute("method");
  if (method !== "post" || [form, button].some((part) => part?.hasAttribute("data-native"))) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  const data = new FormData(form, button), question = button?.dataset.confirm ?? form.dataset.confirm;
  if (question && !(await confirmed(question))) return;
  form.ariaBusy = "true";
  try {
    await post(form, button, data);
  } catch {
    toast(document.body.dataset.failed, "danger");
  } finally {
    form.ariaBusy = null;
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.closest("[data-autosubmit]")) target.form?.requestSubmit();
});

// Clicks

const clicks = {
  open: (element) => byId(element.dataset.open).showModal(),
  close: (element) => element.closest("dialog").close(),
  print: () => print(),
  copy: async (element) => {
    const field = byId(element.dataset.copy);
    field.select(); // Without https there is no clipboard, and the person copies it themselves.
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(field.value);
    toast(element.dataset.copied, "ok");
  },
  sound: () => {
    localStorage.setItem("desk-sound", soundIsOn() ? "off" : "on");
    showSound();
    chime([659, 880]);
  },
};

document.addEventListener("click", ({ target }) => {
  audio?.resume(); // A browser keeps a page silent until it is touched.
  if (target.id === "toast") target.hidePopover();
  for (const [name, act] of Object.entries(clicks)) {
    const element = target.closest(`[data-${name}]`);
    if (element) act(element);
  }
});

document.addEventListener("desk:refresh", ({ detail }) => refresh(detail ?? "live"));
document.addEventListener("desk:visit", ({ detail }) => visit(detail));
document.addEventListener("desk:toast", ({ detail }) => toast(detail, "danger"));

// Unsent drafts stay in the tab, and are their writer's alone, however the last login ended.
if (sessionStorage.getItem("desk-user") !== document.body.dataset.user) sessionStorage.clear();
sessionStorage.setItem("desk-user", document.body.dataset.user);
byId("logout")?.addEventListener("submit", () => sessionStorage.clear());
for (const tab of all(".tabs [aria-current]")) { // On a phone it may be past the edge.
  const [own, row] = [tab, tab.parentElement].map((one) => one.getBoundingClientRect());
  if (own.right > row.right) tab.parentElement.scrollLeft += own.right - row.right + 24;
}
showSound();
showFlash(document);
prepare();

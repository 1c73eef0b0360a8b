// The visitor's side of the chat. A message is kept and sent again until the server has it.

const words = document.body.dataset, language = document.documentElement.lang;
const [scroll, log, typing, trouble, text, leave, sure] =
  ["scroll", "log", "typing", "trouble", "text", "leave", "sure"].map((id) => document.getElementById(id));
const parameters = Object.fromEntries(new URLSearchParams(location.search));
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const random = (bytes) =>
  [...crypto.getRandomValues(new Uint8Array(bytes))].map((n) => n.toString(16).padStart(2, "0")).join("");

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A browser may refuse storage to a frame. The chat then lasts as long as the page.
function stored(name, value) {
  const key = `clinicbot:${words.clinic}:${name}`;
  try {
    if (value === undefined) return JSON.parse(localStorage.getItem(key));
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    return null;
  }
}

let secret = stored("secret"), unsent = stored("unsent") ?? [];

// Showing

const shown = new Map();
let lastDay = new Date().toDateString(), typingTimer;

function withLinks(message) {
  return message
    .split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/)
    .map((part, n) => (n % 2 ? element("a", { href: part, target: "_blank", rel: "noopener" }, part) : part));
}

function download({ name, mime, content }) {
  return element("a", { href: URL.createObjectURL(new Blob([content], { type: mime })), download: name }, `↓ ${name}`);
}

function show(entry) {
  if (shown.has(entry.id)) return shown.get(entry.id);
  const at = new Date(entry.at ?? Date.now());
  const following = entry.from === "you" || scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 120;
  if (at.toDateString() !== lastDay) {
    log.append(element("h2", {}, at.toLocaleDateString(language, { weekday: "long", day: "numeric", month: "long" })));
    lastDay = at.toDateString();
  }
  const time = at.toLocaleTimeString(language, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
  const bubble = element("p", { className: "bubble" }, ...withLinks(entry.text), element("time", {}, time));
  if (entry.from === "staff") bubble.prepend(element("strong", {}, words.staff));
  const article = element("article", { className: entry.from }, bubble);
  const buttons = (entry.buttons ?? []).map(({ id, label }) => element("button", { type: "button", value: id }, label));
  if (entry.document) buttons.unshift(download(entry.document));
  if (buttons.length) article.append(element("div", { className: "buttons" }, ...buttons));
  if (entry.from !== "you") showTyping(false);
  log.append(article);
  shown.set(entry.id, article);
  if (following) scroll.scrollTop = scroll.scrollHeight;
  return article;
}

function showTyping(on) {
  clearTimeout(typingTimer);
  typing.hidden = !on;
  if (!on) return;
  scroll.scrollTop = scroll.scrollHeight;
  typingTimer = setTimeout(showTyping, 20_000, false);
}

function complain(cause) {
  Object.assign(trouble, { textContent: words[cause] ?? "", hidden: !cause, className: cause ?? "" });
}

// Receiving

let after = "0-0", listening = false;

async function receive(wait) {
  const response = await fetch(`/chat/messages?after=${after}&wait=${wait}`, {
    headers: { "X-Visitor": secret },
    signal: AbortSignal.timeout(40_000),
  });
  if (!response.ok) throw new Error(response.status);
  const news = await response.json();
  after = news.after;
  news.entries.forEach(show);
  if (trouble.className === "offline" && !unsent.length) complain();
  return news.entries.length;
}

async function listen() {
  if (listening) return;
  listening = true;
  leave.hidden = false;
  for (let failures = 0; ; ) {
    try {
      const pause = sleep(2000); // A server that will not wait must not be asked in a loop.
      if (!(await receive(true))) await pause;
      failures = 0;
    } catch {
      if (++failures > 1) complain("offline");
      await sleep(Math.min(500 * 2 ** failures, 8000));
    }
  }
}

// Sending

let sending = false;

function post(message) {
  return fetch("/chat/messages", {
    method: "POST",
    headers: { "X-Visitor": secret, "Content-Type": "application/json" },
    body: JSON.stringify({ ...message, parameters }),
    signal: AbortSignal.timeout(15_000),
  }).catch(() => null);
}

async function flush() {
  if (sending) return;
  sending = true;
  while (unsent.length) {
    const message = unsent[0], response = await post(message);
    const answer = await response?.json().catch(() => null);
    if (!answer || response.status >= 500) {
      complain("offline");
      await sleep(2000);
      continue;
    }
    unsent.shift();
    stored("unsent", unsent);
    if (response.ok) accepted(message, answer);
    else refused(message, response.status === 429 ? answer.detail : "refused");
  }
  sending = false;
}

function accepted(message, answer) {
  const article = shown.get(message.id);
  article.classList.remove("unsent");
  complain();
  showTyping(answer.with_bot && !article.nextElementSibling); // The reply may be here already.
  listen();
}

function refused(message, cause) {
  const article = shown.get(message.id);
  const onclick = () => {
    article.remove();
    say(message.text, message.button);
  };
  article.append(element("button", { type: "button", className: "retry", onclick }, words.retry));
  complain(cause);
  scroll.scrollTop = scroll.scrollHeight;
}

const showUnsent = (message) => show({ ...message, from: "you" }).classList.add("unsent");

function say(said, button = "") {
  secret ??= stored("secret") ?? random(32); // Another tab may have begun the chat.
  stored("secret", secret);
  unsent.push({ id: random(8), text: said.toWellFormed?.() ?? said, button });
  stored("unsent", unsent);
  showUnsent(unsent.at(-1));
  flush();
}

text.form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (text.value.trim()) say(text.value.trim());
  text.value = "";
  text.focus();
});
text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  text.form.requestSubmit();
});
log.addEventListener("click", ({ target, detail }) => {
  if (target.matches(".buttons button") && detail < 2) say(target.textContent, target.value);
});
leave.addEventListener("click", () => sure.showModal());
sure.addEventListener("close", () => {
  if (sure.returnValue !== "yes") return;
  stored("secret", null);
  stored("unsent", null);
  location.reload();
});

if (secret) {
  await receive(false).catch(() => {});
  unsent.forEach(showUnsent);
  scroll.scrollTop = scroll.scrollHeight;
  flush();
  listen();
}

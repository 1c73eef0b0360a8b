// The diary's dialogs, its booking form, and dragging a visit to a free time.

const sheet = document.getElementById("sheet");
const byId = (id) => document.getElementById(id);

async function ask(address, form) {
  const headers = { "X-Desk": "sheet", "X-CSRF": document.body.dataset.csrf };
  const request = form ? { method: "POST", body: new URLSearchParams(new FormData(form)) } : {};
  const response = await fetch(address, { headers, ...request }).catch(() => null);
  return response?.ok ? response.text() : null;
}

async function open(address) {
  const html = await ask(address);
  if (html === null) return location.assign(address); // The whole page says what is wrong.
  sheet.innerHTML = html;
  show();
}

// The focus would otherwise land on the first button, where a stray Enter would mark the visit.
function show() {
  const dialog = sheet.querySelector("dialog");
  dialog.showModal();
  if (!dialog.querySelector("[autofocus]")) Object.assign(dialog, { tabIndex: -1 }).focus();
}

// Of two answers for one place, only the later question's is shown.
function filler(id, address) {
  let asked = 0;
  return async (form) => {
    const number = ++asked, html = await ask(address, form);
    if (html === null || number !== asked || !form.isConnected) return;
    if (id === "chats" && form.elements.thread.value) return;
    const place = byId(id), focused = place.contains(document.activeElement);
    const fresh = Object.assign(document.createElement("div"), { innerHTML: html });
    if (fresh.innerHTML.trim() === place.innerHTML.trim()) return; // A click may be under way.
    for (const box of fresh.querySelectorAll("[type=checkbox]")) { // It may have been ticked meanwhile.
      const old = place.querySelector(`[type=checkbox][name=${box.name}]`);
      if (old?.value === box.value) box.checked = old.checked;
    }
    place.replaceChildren(...fresh.childNodes);
    if (focused) place.querySelector("[aria-pressed=true]")?.focus();
  };
}
const review = filler("review", "/desk/diary/review"), suggest = filler("chats", "/desk/diary/chats");

function link(form, { chat, label = "", name, phone }) {
  const fields = form.elements;
  fields.thread.value = chat;
  if (name) fields.name.value = name;
  if (phone) fields.phone.value = phone;
  // What the link stands for. An empty field may still be filled in.
  for (const field of [fields.name, fields.phone]) field.defaultValue = field.value;
  byId("linked-name").textContent = label;
  byId("linked").hidden = !chat;
  byId("dropped").hidden = true;
  byId("chats").replaceChildren();
  review(form);
}

// Another name or phone may be another patient, whose visit must not go to this chat.
function dropLink(form) {
  const chat = form.elements.thread.value, label = byId("linked-name").textContent;
  link(form, { chat: "" });
  Object.assign(byId("dropped").querySelector("button").dataset, { chat, label });
  byId("dropped-name").textContent = label;
  byId("dropped").hidden = false;
}

document.addEventListener("click", (event) => {
  const opener = event.target.closest("a[data-sheet]"), button = event.target.closest("#booking button");
  if (opener && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    open(opener.href);
  } else if (button?.dataset.time) {
    button.form.elements.time.value = button.dataset.time;
    review(button.form);
  } else if (button?.hasAttribute("data-chat")) {
    link(button.form, button.dataset);
  }
});

sheet.addEventListener("change", ({ target }) => {
  const fields = target.form?.elements;
  if (target.name === "first" && fields.last.value < target.value) fields.last.value = target.value;
  if (target.form?.id !== "booking" || ["tell", "override"].includes(target.name)) return;
  if (target.name === "service") {
    const doctors = target.selectedOptions[0].dataset.doctors.split(" ");
    if (!doctors.includes(fields.doctor.value)) fields.doctor.value = doctors[0];
  }
  review(target.form);
});
sheet.addEventListener("input", ({ target }) => {
  if (target.form?.id !== "booking" || !["name", "phone"].includes(target.name)) return;
  const { thread } = target.form.elements;
  if (thread.value && target.defaultValue && target.value !== target.defaultValue) dropLink(target.form);
  if (target.name === "name" && !thread.value) suggest(target.form);
});
sheet.addEventListener("desk:refused", ({ target }) => target.id === "booking" && review(target));

// A drop only opens the form, so a slip of the hand moves nobody.
let dragged;
document.addEventListener("dragstart", ({ target }) => (dragged = target.dataset?.visit));
document.addEventListener("dragend", () => (dragged = null));
for (const name of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(name, (event) => {
    const cell = dragged && event.target.closest?.("a.cell");
    if (!cell) return;
    event.preventDefault();
    cell.classList.toggle("target", name === "dragover");
    if (name === "drop") open(`${cell.href}&moving=${encodeURIComponent(dragged)}`);
  });
}

if (sheet.dataset.home) {
  history.replaceState(null, "", sheet.dataset.home);
  show();
}
const board = byId("board"), now = board?.querySelector(".now");
if (now) {
  const hour = board.querySelector(".hours span").offsetHeight;
  const today = board.querySelector(".today"), first = board.querySelector(".column");
  if (today) board.scrollLeft = today.parentNode.offsetLeft - first.offsetLeft;
  board.scrollTop = Math.floor((now.offsetTop - board.clientHeight / 4) / hour) * hour;
}

// The inbox: moving through the list, searching as one types, and the composer.

const byId = (id) => document.getElementById(id);
const visible = (selector) => [...document.querySelectorAll(selector)].filter((one) => !one.hidden);
const byTouch = matchMedia("(pointer: coarse)").matches;

function show(address) {
  history.replaceState(null, "", address);
  document.dispatchEvent(new Event("desk:refresh"));
}

// The list

const rows = byId("rows"), search = byId("search");
const current = () => rows.querySelector("[aria-current]");
rows.scrollTop = sessionStorage.getItem("desk-list") ?? 0;
current()?.scrollIntoView({ block: "nearest" });
addEventListener("pagehide", () => sessionStorage.setItem("desk-list", current() ? rows.scrollTop : 0));

function step(by) {
  const links = visible(".queue-row"), here = links.indexOf(current());
  links[here < 0 ? 0 : here + by]?.click();
}

let searchTimer;
search.addEventListener("input", () => {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(() => {
    const address = new URL(location);
    address.searchParams.delete("rows");
    if (search.value.trim()) address.searchParams.set("q", search.value);
    else address.searchParams.delete("q");
    rows.scrollTop = 0;
    show(address);
  }, 150);
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || visible("dialog[open]").length) return;
  if (event.key === "Escape") {
    event.target.blur();
    byId("details")?.classList.remove("shown");
  } else if (!event.target.matches("input, textarea, select")) {
    if (event.code === "KeyJ") step(1);
    if (event.code === "KeyK") step(-1);
  }
});

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-details]")) byId("details").classList.toggle("shown");
  const wider = event.target.closest("[data-widen]");
  if (!wider) return;
  event.preventDefault();
  show(wider.href);
});

// The buttons change after a click, so the second of a double click would land on another.
byId("chat-head")?.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest(".actions")) event.preventDefault();
});

byId("transcript")?.addEventListener(
  "toggle",
  ({ target }) => target.open && target.lastElementChild.scrollIntoView({ block: "nearest" }),
  true,
);

// The composer. A draft is kept for this tab only, until it is sent or its writer logs out.

function compose(form) {
  const { text, mode, nonce } = form.elements, draftKey = `desk-draft ${form.dataset.thread}`;
  const renew = () => (nonce.value = crypto.getRandomValues(new Uint32Array(3)).join("-"));
  const keep = () =>
    text.value
      ? sessionStorage.setItem(draftKey, JSON.stringify([mode.value, text.value]))
      : sessionStorage.removeItem(draftKey);
  function showMode() {
    const { action, hint } = form.querySelector("[name=mode]:checked").dataset;
    form.setAttribute("action", action);
    text.placeholder = hint;
  }

  [mode.value, text.value] = JSON.parse(sessionStorage.getItem(draftKey)) ?? ["reply", ""];
  showMode();
  renew();
  form.addEventListener("input", keep);
  form.addEventListener("change", showMode);
  addEventListener("pageshow", showMode); // Going back restores the choice without a change.
  for (const choice of mode) choice.addEventListener("click", () => text.focus());

  let sent = "";
  form.addEventListener("submit", () => form.ariaBusy || (sent = text.value));
  form.addEventListener("desk:done", () => {
    // What was typed while it was on its way stays.
    if (text.value.startsWith(sent)) text.value = text.value.slice(sent.length).trimStart();
    keep();
    renew();
    byId("scroller").scrollTop = 0;
  });

  text.addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === 229) return; // Vietnamese input ends with Enter.
    if (event.key === "Enter" && !event.shiftKey && !byTouch) {
      event.preventDefault();
      if (text.value.trim()) form.requestSubmit();
    } else if (event.key === "/" && !text.value) {
      event.preventDefault();
      byId("saved").showModal();
    }
  });

  pickSaved((saved) => {
    text.focus();
    text.setRangeText(saved, text.selectionStart, text.selectionEnd, "end");
    keep();
  });
}

function pickSaved(insert) {
  const dialog = byId("saved"), filter = byId("saved-filter");
  const plain = (words) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  function narrow() {
    for (const choice of dialog.querySelectorAll("[data-text]")) {
      choice.hidden = !plain(choice.textContent).includes(plain(filter.value.trim()));
    }
  }
  filter.addEventListener("input", narrow);
  dialog.addEventListener("close", () => narrow((filter.value = "")));
  dialog.addEventListener("click", ({ target }) => {
    const choice = target.closest("[data-text]");
    if (!choice) return;
    dialog.close();
    insert(choice.dataset.text);
  });
  dialog.addEventListener("keydown", (event) => {
    const stops = [filter, ...visible("#saved [data-text]")];
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) stops[stops.indexOf(event.target) + by]?.focus();
    else if (event.key === "Enter" && event.target === filter && !event.isComposing) stops[1]?.click();
    else return;
    event.preventDefault();
  });
}

if (byId("composer")) compose(byId("composer"));

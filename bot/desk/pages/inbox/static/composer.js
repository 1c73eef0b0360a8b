// The box under a conversation. Messages leave it at once and go in order; one that is refused
// comes back. A draft is kept for this tab only, until it is sent or its writer's login ends.

const byId = (id) => document.getElementById(id);
const visible = (selector) => [...document.querySelectorAll(selector)].filter((one) => !one.hidden);
const tell = (name, detail) => document.dispatchEvent(new CustomEvent(`desk:${name}`, { detail }));
const byTouch = matchMedia("(pointer: coarse)").matches;
const newNonce = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

// Gives why it was refused, or nothing.
async function post({ action, text, nonce }) {
  const { csrf, failed } = document.body.dataset, headers = { "X-Desk": "form", "X-CSRF": csrf };
  try {
    const response = await fetch(action, { method: "POST", body: new URLSearchParams({ text, nonce }), headers });
    if (!response.ok) return response.status < 500 || response.status === 503 ? await response.text() : failed;
  } catch {
    return failed;
  }
}

// The link, if this click puts another page in the tab.
function followed(click) {
  const link = click.target.closest("a[href^='/']:not([target], [download])");
  const elsewhere = click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
  return click.defaultPrevented || elsewhere ? null : link;
}

function compose(form) {
  const { text, mode } = form.elements, leaving = [];
  const own = () => byId("modes").dataset.thread, usualMode = () => form.querySelector("[name=mode][checked]").value;
  let writingTo = own(); // Once a link is followed: the chat that it opens, or "" for another page.
  const draftKey = () => `desk-draft ${writingTo}`;
  const chosen = () => form.querySelector("[name=mode]:checked").dataset;
  const showMode = () => (text.placeholder = chosen().hint);
  const keep = () =>
    text.value
      ? sessionStorage.setItem(draftKey(), JSON.stringify([mode.value, text.value]))
      : sessionStorage.removeItem(draftKey());
  const refusedNonces = new Map(); // By chat. If only the answer was lost, sending it again adds nothing.

  function showDraft(thread) {
    writingTo = thread;
    const [kind, draft] = JSON.parse(sessionStorage.getItem(draftKey())) ?? [usualMode(), ""];
    mode.value = thread === own() && usualMode() === "note" ? "note" : kind; // A call takes no reply.
    if (text.value !== draft) text.value = draft;
    text.readOnly = !thread;
    document.body.toggleAttribute("data-left", thread !== own());
    showMode();
  }

  function takeBack(refusal) {
    const [{ thread, nonce, patient }] = leaving, shown = writingTo;
    const unsent = leaving.filter((one) => one.thread === thread);
    leaving.splice(0, Infinity, ...leaving.filter((one) => one.thread !== thread));
    refusedNonces.set(thread, nonce);
    showDraft(thread);
    if (!text.value) mode.value = "reply";
    if (unsent.some((one) => one.mode === "note")) mode.value = "note"; // Never the other way round.
    text.value = [...unsent.map((one) => one.text), text.value].filter(Boolean).join("\n");
    keep();
    showDraft(shown);
    tell("toast", thread === shown ? refusal : `${patient}: ${refusal}`);
  }

  async function flush() {
    while (leaving.length) {
      const refusal = await post(leaving[0]);
      if (refusal) takeBack(refusal);
      else leaving.shift();
      tell("refresh");
      byId("scroller").scrollTop = 0;
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    text.focus();
    if (!text.value.trim()) return;
    const thread = own(), nonce = refusedNonces.get(thread) ?? newNonce();
    refusedNonces.delete(thread);
    const patient = byId("chat-name").textContent;
    leaving.push({ thread, patient, action: chosen().action, mode: mode.value, text: text.value, nonce });
    text.value = "";
    keep();
    if (leaving.length === 1) flush();
  });
  addEventListener("beforeunload", (event) => leaving.length && event.preventDefault());

  // This chat stays until the next has come. What is typed meanwhile is not for this patient.
  addEventListener("click", (event) => {
    const link = followed(event);
    if (!link) return;
    showDraft(link.dataset.thread ?? "");
    if (event.detail && !byTouch) text.focus();
    if (!writingTo || byTouch) return;
    event.preventDefault();
    tell("visit", link.href);
  });
  document.addEventListener("desk:visited", () => {
    showDraft(own());
    if (!document.body.hasAttribute("data-keys")) text.focus();
  });
  const holdBack = (event) => writingTo !== own() && (event.preventDefault(), event.stopPropagation());
  addEventListener("submit", (event) => event.target.closest(".chat, .details") && holdBack(event), true);
  addEventListener("pageshow", ({ persisted }) => persisted && showDraft(own()));

  showDraft(own());
  form.addEventListener("input", keep);
  form.addEventListener("change", showMode);
  addEventListener("pageshow", showMode); // Going back restores the choice without a change.
  form.addEventListener("click", ({ target }) => target.name === "mode" && text.focus());

  // Otherwise the next space or Enter would press the button again.
  document.addEventListener("click", ({ target, detail }) => {
    if (detail && !byTouch && target.closest("button, summary") && !visible("dialog[open]").length) text.focus();
  });

  text.addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === 229) return; // Vietnamese input ends with Enter.
    if (event.key === "Enter" && !event.shiftKey && !byTouch) {
      event.preventDefault();
      form.requestSubmit();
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

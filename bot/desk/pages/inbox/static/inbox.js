// The inbox: moving through the list, and searching as one types.

const byId = (id) => document.getElementById(id);
const visible = (selector) => [...document.querySelectorAll(selector)].filter((one) => !one.hidden);

function show(address) {
  history.replaceState(null, "", address);
  document.dispatchEvent(new CustomEvent("desk:refresh", { detail: "asked" }));
}

// The list

const rows = byId("rows"), search = byId("search");
const current = () => rows.querySelector("[aria-current]");
rows.scrollTop = sessionStorage.getItem("desk-list") ?? 0;
const showCurrent = () => current()?.scrollIntoView({ block: "nearest" });
showCurrent();
document.addEventListener("desk:visited", showCurrent);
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

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !visible("dialog[open]").length) byId("details")?.classList.remove("shown");
});

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-details]")) byId("details").classList.toggle("shown");
  if (event.target.dataset.step) step(Number(event.target.dataset.step));
  const wider = event.target.closest("[data-widen]");
  if (!wider) return;
  event.preventDefault();
  show(wider.href);
});

// The buttons change after a click, so the second of a double click would land on another.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("#chat-head .actions")) event.preventDefault();
});

document.querySelector(".chat").addEventListener(
  "toggle",
  ({ target }) => target.matches("#transcript [open]") && target.lastElementChild.scrollIntoView({ block: "nearest" }),
  true,
);

// After each turn the diagram follows the chat: to its flow, and to its step.

let turned = false;

document.addEventListener("desk:done", ({ target }) => {
  turned = target.hasAttribute("data-turn");
  if (turned) history.replaceState(null, "", location.pathname);
});

function follow() {
  const said = document.getElementById("said"), canvas = document.querySelector(".canvas");
  const step = canvas.querySelector("[aria-current]");
  said.scrollTop = said.scrollHeight;
  if (!step) return;
  const below = step.getBoundingClientRect().top - canvas.getBoundingClientRect().top;
  canvas.scrollTop += below - canvas.clientHeight / 3;
}

document.addEventListener("desk:updated", () => turned && follow());
follow();

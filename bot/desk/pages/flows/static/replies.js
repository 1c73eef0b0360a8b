// Shows a reply as a patient would get it, while it is being reworded.

async function preview(form) {
  const typed = form.elements.text.value, headers = { "X-Desk": "form", "X-CSRF": document.body.dataset.csrf };
  const body = new URLSearchParams(new FormData(form));
  const response = await fetch("/desk/flows/replies/preview", { method: "POST", body, headers }).catch(() => null);
  if (!response?.ok) return;
  const { text, faults } = await response.json();
  if (typed !== form.elements.text.value) return;
  form.querySelector("[data-shown]").textContent = text;
  Object.assign(form.querySelector("[data-faults]"), { textContent: faults.join(" "), hidden: !faults.length });
}

for (const form of document.querySelectorAll("[data-preview]")) {
  let timer;
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(preview, 250, form);
  });
  document.addEventListener("desk:updated", () => preview(form));
  preview(form);
}

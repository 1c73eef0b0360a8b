// Adds and removes the rows of a list in a form: history lines, references and input fields.

document.addEventListener("click", ({ target }) => {
  const list = target.closest("[data-rows]");
  if (target.closest("[data-remove-row]")) {
    target.closest(".entry").remove();
    list.querySelector("[data-add-row]").focus();
  } else if (target.closest("[data-add-row]")) {
    const template = list.querySelector("template");
    const row = template.content.firstElementChild.cloneNode(true);
    const role = row.querySelector("[name=role]");
    const before = template.previousElementSibling?.querySelector("[name=role]");
    if (before?.value === "user") role.value = "agent"; // They take turns.
    template.before(row);
    row.querySelector("input, textarea").focus();
  }
});

// A country suggests its currency and time zone, but never in place of the manager's own choice.

const form = document.getElementById("details"), usual = JSON.parse(form.dataset.countries);
const suggested = {};

form.elements.country.addEventListener("change", ({ target }) => {
  const [currency, zones] = usual[target.value] ?? ["", []], here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const timezone = zones.length === 1 ? zones[0] : zones.includes(here) ? here : "";
  for (const [name, value] of Object.entries({ currency, timezone })) {
    const field = form.elements[name];
    if (!field.value || field.value === suggested[name]) field.value = suggested[name] = value;
  }
});

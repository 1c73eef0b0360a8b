// The names that the draft can read. Its own come from the draft itself, so that one that was
// added a moment ago is known before the server has seen it, and while the draft has mistakes.

import { draft, t } from "./draft.js";
import { listed, names, step } from "./steps.js";

const OWN = ["slot", "output", "given"], DATES = ["visit_date", "birth_date"];
const CODES = { service: "service", first_service: "service", children_service: "service", doctor: "doctor", doctor_preference: "doctor", branch: "branch", branch_preference: "branch" };
const FIXED = { patient_is: ["self", "child", "offspring", "other"], direction: ["inbound", "outbound", "web"] };

export const about = (variable) => (variable.source === "built_in" ? t(`canvas.variables.${variable.name}`) : t(`sources.${variable.source}`));
export const optionsOf = (options) => (Array.isArray(options) ? options.map(String) : Object.keys(options ?? {}));

export function variables() {
  const { slots, functions, given } = draft.values;
  const typed = (fields, source) => Object.entries(fields ?? {}).map(([name, field]) => ({ ...field, name, source }));
  const plain = (list, source) => list.map((name) => ({ name, source }));
  const all = [
    ...typed(slots, "slot"),
    ...names().map(step).flatMap((own) => [...typed(own.extract, "output"), ...plain(listed(own.outputs), "output")]),
    ...Object.values(functions ?? {}).flatMap((own) => plain(Object.keys(own.outputs ?? {}), "output")),
    ...plain(listed(given), "given"),
    ...draft.variables.filter((one) => !OWN.includes(one.source)),
  ];
  return all.filter((one, n) => all.findIndex(({ name }) => name === one.name) === n);
}

// The other ways to show it in a text: pairs of a name and its hint.
export function formsOf({ name, type, source }) {
  if (type === "date" || DATES.includes(name)) return [[`${name}.day`, t("as_day")]];
  return type === "number" || (!type && ["output", "default"].includes(source)) ? [[`${name}.money`, t("as_money")]] : [];
}

// What a formula may compare it with: pairs of a value and its name.
export function valuesOf(name) {
  if (Object.hasOwn(CODES, name)) return Object.entries(draft.codes[CODES[name]]);
  if (name === "language") return Object.entries(draft.languages);
  const options = name === "intent" ? draft.intents : Object.hasOwn(FIXED, name) ? FIXED[name] : variables().find((one) => one.name === name)?.options;
  return optionsOf(options).map((one) => [one, ""]);
}

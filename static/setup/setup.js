// The set-up form: a game fills in every rule that the table has not set for itself.
import { keepInAddress } from "./form-address.js";
import { form, queryOf, refresh, showMoney } from "./rules-form.js";

const { drawn, own: ownField, buy_in: buyIn } = form.elements;
const names = form.querySelector(".names");
const changes = form.querySelector("[data-changes]");
const fold = form.querySelector(".more > details");
const own = new Set(ownField.value.split(" ").filter(Boolean));
const valuesOf = (preset) => JSON.parse(form.querySelector(`#preset-${preset}`).dataset.values);
const hasPrice = (text) => /[1-9]/.test(text);

function fillFromGame() {
  const preset = form.elements.preset.value;
  // The price belongs to the game that asked for it.
  if (preset !== drawn.value && hasPrice(valuesOf(drawn.value).buy_in)) own.delete("buy_in");
  for (const [key, value] of Object.entries(valuesOf(preset))) {
    if (!own.has(key)) form.elements[key].value = value;
  }
  drawn.value = preset;
  showMoney(hasPrice(buyIn.value) || hasPrice(valuesOf(preset).buy_in));
}

function formQuery() {
  const query = queryOf("[name]:not([name=csrf_token]):not([name=tap]):not([form])");
  if (!form.elements.debts?.checked) query.delete("debts");
  return query;
}

// The links to the sheets and the questions, and the forms that keep rules, take the form along, as it stands.
function carryForm() {
  ownField.value = [...own].join(" ");
  const query = formQuery();
  for (const field of document.querySelectorAll("[data-carried]")) field.value = query;
  for (const link of form.querySelectorAll("[data-carry]")) link.search = query;
}

// Without the fields that the game fills in by itself.
function keepTyped() {
  const game = valuesOf(drawn.value);
  const typed = [...formQuery()].filter(([key, text]) => own.has(key) || (text && !(key in game)));
  const rulesName = document.querySelector("[name=rules_name]").value;
  keepInAddress(form, rulesName ? [...typed, ["rules_name", rulesName]] : typed);
}

function noteForm() {
  carryForm();
  keepTyped();
}

function noteChange({ target }) {
  if (target.name === "preset") fillFromGame();
  else if (target.name in valuesOf(drawn.value)) own.add(target.name);
  noteForm();
}

form.addEventListener("input", noteChange);
form.addEventListener("change", noteChange);

form.addEventListener("rules-known", ({ detail }) => {
  const items = detail.changes.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
  // The list grows above the rules being edited, which must not move under a finger.
  const top = fold.getBoundingClientRect().top;
  changes.querySelector("ul").replaceChildren(...items);
  changes.hidden = !items.length;
  if (fold.open && fold.contains(document.activeElement)) scrollBy(0, fold.getBoundingClientRect().top - top);
  for (const way of form.querySelectorAll("[data-way]")) way.hidden = !detail.entries.includes(way.dataset.way);
  if (!detail.entries.includes(form.elements.entry.value)) {
    own.delete("entry");
    form.elements.entry.value = valuesOf(drawn.value).entry;
    noteForm();
  }
});

changes.querySelector("[data-forget]").addEventListener("click", () => {
  for (const { name } of form.querySelectorAll(".rule-sections [name]")) own.delete(name);
  fillFromGame();
  noteForm();
  refresh();
});

// A tablet's return key would otherwise start the evening after the second name.
names.addEventListener("keydown", (event) => {
  const next = event.target.closest(".field").nextElementSibling?.querySelector("input");
  if (event.key !== "Enter" || !event.target.value.trim() || !next) return;
  event.preventDefault();
  next.focus();
});

form.querySelector("[data-add-player]").addEventListener("click", ({ target }) => {
  const seat = names.children.length + 1;
  const id = `player_${seat}`;
  const label = Object.assign(document.createElement("label"), { htmlFor: id });
  label.textContent = names.dataset.label.replace("#", seat);
  const input = Object.assign(names.querySelector("input").cloneNode(), { id, name: id, value: "" });
  for (const fault of ["aria-invalid", "aria-describedby", "autofocus"]) input.removeAttribute(fault);
  const field = Object.assign(document.createElement("div"), { className: "field" });
  field.append(label, input);
  names.append(field);
  input.focus();
  target.hidden = seat >= Number(names.dataset.most);
});

// A game may have been chosen, or a name typed, before this script arrived.
const isAnotherGame = form.elements.preset.value !== drawn.value;
if (isAnotherGame) fillFromGame();
carryForm();
if (isAnotherGame || [...names.querySelectorAll("input")].some((each) => each.value !== each.defaultValue)) {
  keepTyped();
}

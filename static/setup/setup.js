// The set-up form: a game fills in every rule that the table has not set for itself.
import { keepInAddress } from "./form-address.js";
import { form, formQuery, moneySwitch, price, refresh, setRule } from "./rules-form.js";

const { drawn, own: ownField, pile } = form.elements;
const names = form.querySelector(".names");
const moreNames = form.querySelector("[data-more-names]").content;
const changes = form.querySelector("[data-changes]");
const fold = form.querySelector("[data-more]");
const [pileVerdict, pileOffer] = price.querySelector(".pile").children;
const own = new Set(ownField.value.split(" ").filter(Boolean));
const moneyValues = () => ({ ...JSON.parse(moneySwitch.dataset.values), starting_chips: pile.value });

function gameValues() {
  const game = JSON.parse(form.querySelector(`#preset-${form.elements.preset.value}`).dataset.values);
  return { ...game, ...(moneySwitch.checked && moneyValues()) };
}

function fillFromGame() {
  for (const [key, value] of Object.entries(gameValues())) {
    if (!own.has(key)) setRule(key, value);
  }
  drawn.value = form.elements.preset.value;
}

// The pile is asked for beside the price, while there is one.
function switchMoney() {
  const field = form.querySelector("[data-field=starting_chips]");
  if (moneySwitch.checked) {
    own.delete("buy_in");
    pileVerdict.parentElement.before(field);
  } else {
    for (const key of Object.keys(JSON.parse(moneySwitch.dataset.values))) own.delete(key);
    form.querySelector("[data-section=chips] legend").after(field);
  }
  fillFromGame();
}

// There is always an empty field for one more person, until the table is full.
function offerAnotherName() {
  const next = moreNames.firstElementChild;
  if (!next || !names.lastElementChild.querySelector("input").value.trim()) return;
  next.hidden = false;
  names.append(next);
}

function showEntry() {
  for (const line of form.querySelectorAll("[data-chosen]")) {
    line.hidden = line.dataset.chosen !== form.elements.entry.value;
  }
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
  const game = gameValues();
  const typed = [...formQuery()].filter(([key, text]) => own.has(key) || (text && key !== "pile" && !(key in game)));
  const rulesName = document.querySelector("[name=rules_name]").value;
  keepInAddress(form, rulesName ? [...typed, ["rules_name", rulesName]] : typed);
}

function noteForm() {
  showEntry();
  carryForm();
  keepTyped();
}

function noteChange({ target }) {
  if (target.name === "preset") fillFromGame();
  else if (target === moneySwitch) switchMoney();
  else if (target.name in gameValues()) own.add(target.name);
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
  for (const choice of form.querySelectorAll(".choice")) choice.hidden = !choice.querySelector(".pick:not([hidden])");
  pileVerdict.textContent = detail.pile_verdict;
  [pileOffer.textContent, pileOffer.hidden] = [detail.pile_offer, !detail.pile_offer];
  pile.value = detail.pile;
  if (!detail.entries.includes(form.elements.entry.value)) {
    own.delete("entry");
    fillFromGame();
    noteForm();
  }
  if (moneySwitch.checked && !own.has("starting_chips")) setRule("starting_chips", pile.value);
  carryForm();
});

function giveUp(keys) {
  for (const key of keys) own.delete(key);
  fillFromGame();
  noteForm();
  refresh();
}

const ways = form.querySelector("[data-entry]");
ways.addEventListener("toggle", () => ways.open && ways.scrollIntoView({ block: "nearest" }));

pileOffer.addEventListener("click", () => giveUp(["starting_chips"]));

changes.querySelector("[data-forget]").addEventListener("click", () => {
  giveUp([...form.querySelectorAll(".rule-sections [name]")].map(({ name }) => name));
});

// A tablet's return key would otherwise start the evening after the second name.
names.addEventListener("keydown", (event) => {
  const next = event.target.closest(".field").nextElementSibling?.querySelector("input");
  if (event.key !== "Enter" || !event.target.value.trim() || !next) return;
  event.preventDefault();
  next.focus();
});

// Someone who types a name is not carrying on with an earlier table, so Start becomes the gold button.
function followNames() {
  offerAnotherName();
  document.querySelector(".shortcut .primary")?.classList.replace("primary", "on-felt");
  form.querySelector("[data-start]").classList.add("primary");
}

names.addEventListener("input", ({ target }) => {
  followNames();
  if (target.value.length <= 1) refresh(); // one person more or fewer
});

// A game may have been chosen, or a name typed, before this script arrived.
const isAnotherGame = form.elements.preset.value !== drawn.value;
if (isAnotherGame) fillFromGame();
if ([...names.querySelectorAll("input")].some((each) => each.value)) followNames();
carryForm();
if (isAnotherGame || [...names.querySelectorAll("input")].some((each) => each.value !== each.defaultValue)) {
  keepTyped();
}

// A form of house rules. After each change the server says which rules apply, and what the odds are.
import { ask } from "../link.js";

const RETRY_MS = 500;
const LONGEST_WAIT_MS = 5000;
const STALE_MS = 200;

export const form = document.querySelector("[data-rules]");
const edge = form.querySelector("[data-edge]");
const worths = form.querySelector("[data-worths]");
const worthsButton = form.querySelector("#worths-button");
export const moneySwitch = form.querySelector("#for-money");
export const price = form.querySelector("[data-money]");
const switches = [...form.querySelectorAll("[data-switch]")];

export function queryOf(selector) {
  const fields = [...form.querySelectorAll(selector)].filter((field) =>
    !["radio", "checkbox"].includes(field.type) || field.checked
  );
  return new URLSearchParams(fields.map(({ name, value }) => [name, value]));
}

// Gives a function that asks until the answer is whole, or until it is given another address.
function follower(show) {
  let latest = null;
  return async function follow(address) {
    if (latest?.address === address) return;
    const mine = (latest = { address });
    // The last answer was for other rules, so it must not stand while a slow one is worked out.
    const stale = setTimeout(() => mine === latest && show(503, {}), STALE_MS);
    for (let wait = RETRY_MS; mine === latest; wait = Math.min(1.5 * wait, LONGEST_WAIT_MS)) {
      const { status, body } = await ask(address, { patience: 15000 });
      clearTimeout(stale);
      if (mine !== latest || show(status, body)) return;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  };
}

export const formQuery = () => queryOf("[name]:not([name=csrf_token]):not([name=tap]):not([name=shown]):not([form])");

export function setRule(key, value) {
  form.elements[key].value = value;
  const box = switches.find(({ dataset }) => dataset.switch === key);
  if (box) box.checked = value === "true";
}

function setByHand(key, value) {
  setRule(key, value);
  form.elements[key].dispatchEvent(new Event("change", { bubbles: true }));
}

const followRules = follower((status, answer) => {
  if (status !== 200) return false;
  for (const field of form.querySelectorAll(".rule-sections [data-field]")) {
    field.hidden = answer.idle.includes(field.dataset.field);
  }
  for (const section of form.querySelectorAll(".rule-sections fieldset")) {
    section.hidden = !section.querySelector("[data-field]:not([hidden])");
  }
  for (const each of form.querySelectorAll("[data-words]")) {
    const text = answer.wording[each.dataset.words];
    if (text && text !== each.textContent) each.textContent = text;
  }
  price.parentElement.hidden = !answer.chips;
  worthsButton.hidden = !answer.unusual;
  if (!answer.unusual) showWorths(false);
  form.dispatchEvent(new CustomEvent("rules-known", { detail: answer }));
  return true;
});

const waitingWords = (status) => (status === 503 ? edge.dataset.working : edge.dataset.failed);
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

const followOdds = follower((status, answer) => {
  const [sentence, warning] = edge.children;
  sentence.textContent = answer.sentence ? [answer.sentence, ...answer.notes].join(" ") : waitingWords(status);
  warning.textContent = answer.warning ?? "";
  warning.hidden = !answer.warning;
  if (status === 200) askForWorths();
  return status === 200;
});

const followWorths = follower((status, answer) => {
  if (status !== 200) {
    worths.firstElementChild.replaceChildren(element("li", waitingWords(status)));
    return false;
  }
  const items = answer.worths.map(({ rule, sentence }) => {
    const item = element("li", ` ${sentence}`);
    item.prepend(element("b", rule));
    return item;
  });
  worths.firstElementChild.replaceChildren(...items);
  return true;
});

// Each rule takes an analysis of its own, so they are asked for only while someone is looking.
function askForWorths() {
  if (!worths.hidden) followWorths(`${worths.dataset.worths}?${oddsQuery()}`);
}

function showWorths(shown) {
  worths.hidden = !shown;
  worthsButton.setAttribute("aria-expanded", shown);
  askForWorths();
}

const rulesQuery = () => queryOf(".rule-sections [name], [name=starting_chips], [name=scoring], [name=preset]");

function oddsQuery() {
  const named = [...form.querySelectorAll(".names input")].filter(({ value }) => value.trim());
  return `${rulesQuery()}&people=${form.dataset.people ?? named.length}`;
}

export function refresh() {
  followRules(`${form.dataset.rules}?${formQuery()}`);
  followOdds(`${edge.dataset.edge}?${oddsQuery()}`);
}

worthsButton.addEventListener("click", () => showWorths(worths.hidden));

for (const box of switches) box.addEventListener("change", () => setByHand(box.dataset.switch, box.checked));

// During an evening the switch sets only the price. The set-up form has more to set, and does so itself.
moneySwitch.addEventListener("change", () => {
  price.hidden = !moneySwitch.checked;
  if (moneySwitch.dataset.price) setByHand("buy_in", moneySwitch.checked ? moneySwitch.dataset.price : "0");
});

// A switch may have been tapped before this script arrived.
addEventListener("pageshow", () => {
  for (const box of [...switches, moneySwitch]) {
    if (box.checked !== box.defaultChecked) box.dispatchEvent(new Event("change", { bubbles: true }));
  }
}, { once: true });

// A refusal goes once its field is being put right.
form.addEventListener("input", ({ target }) => {
  target.removeAttribute("aria-invalid");
  target.closest(".field")?.querySelector(".error")?.remove();
});

// On the document, so that a page's own listeners on the form have filled it in first.
document.addEventListener("change", refresh);
addEventListener("pageshow", refresh);
edge.firstElementChild.textContent = edge.dataset.working;

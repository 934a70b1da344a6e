// A form of house rules. After each change the server says which rules apply, and what the odds are.
import { ask } from "./link.js";

const RETRY_MS = 500;
const LONGEST_WAIT_MS = 5000;

export const form = document.querySelector("[data-rules]");
const edge = form.querySelector("[data-edge]");
const money = form.querySelector("[data-money]");
const price = form.querySelector("[data-price]");

export function queryOf(selector) {
  const fields = [...form.querySelectorAll(selector)].filter((field) => field.type !== "radio" || field.checked);
  return new URLSearchParams(fields.map(({ name, value }) => [name, value]));
}

// Gives a function that asks until the answer is whole, or until it is given another address.
function follower(show) {
  let latest = null;
  return async function follow(address) {
    if (latest?.address === address) return;
    const mine = (latest = { address });
    for (let wait = RETRY_MS; mine === latest; wait = Math.min(1.5 * wait, LONGEST_WAIT_MS)) {
      const { status, body } = await ask(address, { patience: 15000 });
      if (mine !== latest || show(status, body)) return;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  };
}

export function showMoney(shown) {
  money.hidden = !shown;
  price.hidden = shown;
}

const followRules = follower((status, answer) => {
  if (status !== 200) return false;
  for (const field of form.querySelectorAll(".rule-sections [data-field]")) {
    field.hidden = answer.idle.includes(field.dataset.field);
  }
  for (const section of form.querySelectorAll(".rule-sections fieldset")) {
    section.hidden = !section.querySelector("[data-field]:not([hidden])");
  }
  money.classList.toggle("idle", !answer.chips);
  form.dispatchEvent(new CustomEvent("rules-known", { detail: answer }));
  return true;
});

const followOdds = follower((status, answer) => {
  const [sentence, warning] = edge.children;
  const waiting = status === 202 ? edge.dataset.working : edge.dataset.failed;
  sentence.textContent = answer.sentence ?? waiting;
  warning.textContent = answer.warning ?? "";
  warning.hidden = !answer.warning;
  for (const note of form.querySelectorAll(".rule-sections .worth")) {
    note.textContent = answer.worth?.[note.parentElement.dataset.field] ?? "";
    note.hidden = !note.textContent;
  }
  return status === 200;
});

export function refresh() {
  const rules = queryOf(".rule-sections [name], [name=scoring], [name=preset]");
  const named = [...form.querySelectorAll(".names input")].filter(({ value }) => value.trim());
  followRules(`${form.dataset.rules}?${rules}`);
  followOdds(`${edge.dataset.edge}?${rules}&people=${form.dataset.people ?? named.length}`);
}

price.addEventListener("click", () => {
  const field = form.elements.buy_in;
  field.value = price.dataset.price;
  showMoney(true);
  field.dispatchEvent(new Event("change", { bubbles: true }));
  field.focus();
  field.select();
});

// On the document, so that a page's own listeners on the form have filled it in first.
document.addEventListener("change", refresh);
addEventListener("pageshow", refresh);
edge.firstElementChild.textContent = edge.dataset.working;

// The coach's strip: a hint that was asked for, or remarks after the payout. It takes no focus, and goes at the next tap.
import { ask } from "../link.js";
import { answered } from "./table.js";

const NO_LIMIT = { patience: 0 };
const RETRY_MS = 1000;
const SECONDS_TO_READ = 12;
const main = document.querySelector("main");
const strip = document.getElementById("coach");
const said = strip.querySelector("[role=status]");
const panel = document.getElementById("panel");
const STORED = `coaching:${main.dataset.address}`;
let view = JSON.parse(main.dataset.view);

// Who is coached on this screen: the `people`, or with `table` everyone else.
const choice = () => JSON.parse(localStorage.getItem(STORED)) ?? { table: false, people: [] };

function show(html) {
  said.innerHTML = html;
  strip.hidden = !html;
}

// An answer about a table that has moved on since is dropped.
async function fetchAboutNow(path) {
  const { body } = await ask(`${main.dataset.address}/${path}`, NO_LIMIT);
  return (body.revision ?? view.revision) === view.revision ? body : null;
}

async function hint() {
  await answered();
  const body = await fetchAboutNow("hint");
  if (!body) return;
  if (body.busy) setTimeout(() => strip.hidden || body.revision !== view.revision || hint(), RETRY_MS);
  if (body.revision && body.html) return show(body.html);
  const text = body.message ?? document.getElementById("queue").dataset.cannotLeave;
  document.dispatchEvent(new CustomEvent("companion:notice", { detail: { text, seconds: SECONDS_TO_READ } }));
}

async function coach() {
  const { table, people } = choice();
  if (!view.may_coach) return;
  if (!table && !people.length) return show("");
  // Its room is taken at once, so that no seat moves when the answer comes.
  strip.hidden = false;
  const body = await fetchAboutNow(
    `coaching?${[...(table ? ["table"] : []), ...people.map((id) => `for=${id}`)].join("&")}`,
  );
  if (body?.busy) setTimeout(() => strip.hidden || coach(), RETRY_MS);
  else if (body && !strip.hidden) show(body.revision ? body.html : "");
}

// `data-coaching` is a person's id, or empty for the table.
function toggle(person) {
  const { table, people } = choice();
  const others = people.filter((id) => id !== person);
  const toggled = people.includes(person) ? others : [...others, person];
  localStorage.setItem(STORED, JSON.stringify(person ? { table, people: toggled } : { table: !table, people: [] }));
  dressSwitches();
  coach();
}

function dressSwitches() {
  const { table, people } = choice();
  for (const button of panel.querySelectorAll("[data-coaching]")) {
    button.setAttribute("aria-pressed", table !== people.includes(button.dataset.coaching));
  }
}

function showNext(remark) {
  const next = remark.nextElementSibling ?? said.firstElementChild;
  const hadFocus = remark.contains(document.activeElement);
  remark.hidden = true;
  next.hidden = false;
  if (hadFocus) next.querySelector("[data-next-remark]").focus();
}

document.addEventListener("click", ({ target, detail }) => {
  const coaching = target.closest("[data-coaching]");
  if (coaching) toggle(coaching.dataset.coaching);
  else if (target.closest("[data-hint]")) hint();
  else if (target.closest("[data-next-remark]")) showNext(target.closest(".remark"));
  else if (target.closest("[data-close-coach]")) show("");
  // After a finger or a mouse, Enter must still mean Deal.
  if (detail && strip.contains(target)) document.activeElement?.blur();
});
document.addEventListener("companion:view", ({ detail }) => {
  const moved = detail.revision !== view.revision;
  view = detail;
  if (!moved) return;
  if (!strip.hidden) show("");
  coach();
});
document.addEventListener("companion:hint", hint);
// The switches come and go with the panels.
new MutationObserver(dressSwitches).observe(panel, { childList: true });
coach();

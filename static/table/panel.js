// What opens over the table. The server draws it, or answers with a line to show instead.
import { ask } from "../link.js";
import { readNumber, withDigit } from "./number-pad.js";
import { seatPeople } from "./people.js";
import { answered, dismissRefusal, isHolding } from "./table.js";

const DOUBLE_TAP_MS = 500;
const NO_LIMIT = { patience: 0 };
const SECONDS_TO_READ = 12;
const FOCUSABLE = "button, a, input:not([type=hidden]), select, summary";
const main = document.querySelector("main");
const panel = document.getElementById("panel");
let asked = 0;
let shownAt = 0;
let opener = null;
let awaited = null;

const isOpen = () => !panel.hidden;

// A panel is about the table as it stands once the taps on their way have been answered. While they cannot be,
// the page has a spare copy of the panel that a round may need.
export async function open(name, control) {
  const mine = ++asked;
  if (!isOpen()) opener = control === document.activeElement ? control : null;
  await answered();
  const isAway = "away" in main.dataset;
  const spare = isAway && document.querySelector(`[data-spare="${name}"]`);
  if (spare) return mine === asked && show(spare.innerHTML);
  const { revision } = main.dataset;
  const address = `${main.dataset.address}/${name === "phones" ? name : `panel/${name}`}`;
  const { status, body } = await ask(address, isAway ? {} : NO_LIMIT);
  const { html, message = document.getElementById("queue").dataset.cannotLeave } = body;
  if (mine !== asked || revision !== main.dataset.revision) return;
  if (status === 200 && html) return show(html);
  close();
  document.dispatchEvent(new CustomEvent("companion:notice", { detail: { text: message, seconds: SECONDS_TO_READ } }));
}

function show(html) {
  shownAt = performance.now();
  panel.innerHTML = html;
  panel.querySelector(".spare h2")?.setAttribute("id", "panel-title");
  panel.hidden = false;
  panel.setAttribute("data-panel-open", "");
  panel.querySelectorAll("[data-seating]").forEach(seatPeople);
  (panel.querySelector("[data-focus]") ?? panel).focus();
}

export function close() {
  if (!isOpen()) return;
  asked++;
  awaited = null;
  panel.hidden = true;
  panel.removeAttribute("data-panel-open");
  panel.textContent = "";
  // Only for someone who tabbed here. After a finger or a mouse, Enter must still mean Deal.
  opener?.focus();
}

// A panel acts only on what it showed, so it goes when the table moves on under it. A spare one holds on any table.
export function follow(view, before) {
  if (panel.querySelector(".spare")) return;
  if (awaited && view.refusal) {
    showFault(awaited, view.refusal);
    dismissRefusal();
    awaited = null;
  } else if (!awaited && panel.querySelector("[data-seating]")) {
    // The picture shows its own taps already. Only the answer to a tap has a refusal, be it empty.
    if (view.refusal || (view.revision !== before.revision && !("refusal" in view))) close();
  } else if (view.revision !== before.revision && (awaited || panel.querySelector("[data-tap], [data-action]"))) {
    if (awaited || view.deal !== before.deal || !panel.querySelector(".typed")) close();
  }
}

export function typeDigit(digit) {
  const field = panel.querySelector(".pad input");
  field.value = withDigit(field.value, digit);
}

function showFault(form, text) {
  const fault = form.querySelector(".fault");
  if (text) fault.textContent = text;
  fault.hidden = false;
}

// A form's fields are filled into its action, which is then sent like any other tap.
function send(form) {
  const tap = JSON.parse(form.dataset.action);
  for (const field of form.querySelectorAll("[name]")) {
    const value = "number" in field.dataset ? readNumber(field.value, field.dataset) : field.value;
    if (value === null) return showFault(form);
    tap[field.name] = field.dataset.prefix ? field.dataset.prefix + value : value;
  }
  document.dispatchEvent(new CustomEvent("companion:tap", { detail: { tap, label: form.dataset.label } }));
  // What was typed stays until the server has taken it. A held tap gets no answer, and is kept in the strip.
  if ("untilAccepted" in form.dataset && !isHolding()) awaited = form;
  else close();
}

function keepFocusInside(event) {
  const stops = [...panel.querySelectorAll(FOCUSABLE)].filter((each) =>
    each.offsetParent && !each.matches("details:not([open]) > :not(summary) *")
  );
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const isAtEdge = event.shiftKey ? [first, panel].includes(event.target) : event.target === last;
  if (!isAtEdge) return;
  event.preventDefault();
  (event.shiftKey ? last : first).focus();
}

panel.addEventListener("submit", (event) => {
  if (!event.target.dataset.action) return;
  event.preventDefault();
  if (!awaited) send(event.target);
});

document.addEventListener("keydown", (event) => {
  if (!isOpen()) return;
  if (event.key === "Escape") close();
  else if (event.key === "Tab") keepFocusInside(event);
  else if (/^[\d-]$/.test(event.key)) panel.querySelector(".pad input")?.focus();
});

// The dark cloth around a panel closes it, but not under the second tap of the double tap that opened it.
panel.addEventListener("click", ({ target, timeStamp }) => {
  if (target === panel && timeStamp - shownAt > DOUBLE_TAP_MS) close();
});

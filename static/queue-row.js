// Draws the strip under the felt: templates/table/queue.html.
import { setBanner } from "./link.js";
import { standing } from "./queue.js";

const byId = (id) => document.getElementById(id);
const choice = (name) => document.querySelector(`[data-queue=${name}]`);
export const words = byId("queue").dataset;
let drawnHolds = "[]";
let newsTimer;

function show(element, shown) {
  if (element.hidden === Boolean(shown)) element.hidden = !shown;
}

export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

const make = (tag, textContent, className = "") =>
  Object.assign(document.createElement(tag), { textContent, className });

function fill(parent, children) {
  parent.textContent = "";
  parent.append(...children);
}

export function drawWaiting(waiting, trouble) {
  const labels = standing(waiting).map((each) => each.label);
  const row = byId("waiting-taps");
  if (labels.length !== row.children.length || labels.some((label, at) => row.children[at].textContent !== label)) {
    fill(row, labels.map((label) => make("li", label)));
  }
  setBanner(trouble ? trouble.body.message ?? words.noLink : "");
  show(byId("pair-again"), trouble?.body.unpaired);
  byId("pending").classList.toggle("stuck", Boolean(trouble));
  show(byId("pending"), trouble || labels.length);
}

export function drawRival(sentence = "") {
  setText("rival", sentence);
  show(byId("following"), sentence);
}

// The buttons are for the newest hold. The taps of older ones are shown behind its own.
export function drawHolds(holds, following) {
  const drawing = JSON.stringify(holds.length ? [holds, following] : []);
  if (drawing === drawnHolds) return;
  drawnHolds = drawing;
  const [hold, ...older] = holds;
  show(byId("held"), hold);
  setText("notice", hold?.message ?? "");
  if (!hold) return fill(byId("held-taps"), []);
  const row = byId("held-taps");
  fill(row, [
    ...(hold.refused ? [make("li", hold.refused.label, "refused")] : []),
    ...hold.taps.map((each) => make("li", each.label)),
    ...older.flatMap((each) => each.taps).map((each) => make("li", each.label, "older")),
  ]);
  fill(byId("held-offers"), hold.offers.map(offerButton));
  const skips = hold.refused && !hold.passed;
  show(choice("skip"), hold.taps.length && skips);
  show(choice("go-on"), hold.taps.length && !skips && !following);
  show(choice("discard"), hold.taps.length);
  show(choice("dismiss"), !hold.taps.length);
  // A row that scrolls must be within the keyboard's reach.
  row.tabIndex = 0;
}

function offerButton({ label }, index) {
  const button = make("button", label, "button primary");
  Object.assign(button.dataset, { queue: "offer", offer: index });
  return button;
}

// News asks for nothing, and goes by itself.
export function tell(text, seconds = 4) {
  setText("news", text);
  clearTimeout(newsTimer);
  if (text) newsTimer = setTimeout(() => tell(""), seconds * 1000);
}

export function withdraw(text) {
  if (byId("news").textContent === text) tell("");
}

// Draws the strip under the felt: templates/table/queue.html.
import { showLine } from "../../link.js";
import { standing } from "./queue.js";

const byId = (id) => document.getElementById(id);
const choice = (name) => document.querySelector(`[data-queue=${name}]`);
export const words = byId("queue").dataset;
let drawnHalt = "null";
let newsTimer;

// The refused tap stays in sight, with a sign of any that have scrolled under it.
byId("held-taps").addEventListener(
  "scroll",
  ({ target }) => target.classList.toggle("scrolled", target.scrollLeft > 0),
);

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
  showLine("banner", trouble ? trouble.body.message ?? words.noLink : "");
  show(byId("pair-again"), trouble?.body.unpaired);
  byId("pending").classList.toggle("stuck", Boolean(trouble));
  show(byId("pending"), trouble || labels.length);
}

export function drawRival(sentence = "") {
  setText("rival", sentence);
  show(byId("following"), sentence);
}

export function drawHalt(halt, held, following) {
  const drawing = JSON.stringify(halt && [halt, held, following]);
  if (drawing === drawnHalt) return;
  drawnHalt = drawing;
  show(byId("held"), halt);
  setText("notice", halt?.message ?? "");
  const row = byId("held-taps");
  fill(row, [
    ...(halt?.refused ? [make("li", halt.refused.label, "refused")] : []),
    ...held.map((each) => make("li", each.label, each.instead ? "instead" : "")),
  ]);
  if (!halt) return;
  const { holds, changing, refused } = halt;
  const skips = holds && refused && !changing;
  setText("held-advice", changing ? words.changing : holds ? words.holding : "");
  fill(byId("held-offers"), halt.offers.map(offerButton));
  show(choice("skip"), skips);
  show(choice("change"), skips);
  show(choice("go-on"), holds && !skips && !following);
  show(choice("discard"), holds);
  show(choice("dismiss"), !holds);
  // A row that scrolls must be within the keyboard's reach, and shows the tap that was made last.
  row.tabIndex = 0;
  const newest = [...row.querySelectorAll(changing ? ".refused, .instead" : "li")].pop();
  row.scrollLeft = newest ? newest.offsetLeft + newest.offsetWidth - row.clientWidth + 4 : 0;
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

// The table screen's taps. Every one is queued, on a dimmed key too; only the server judges it.
import { keepPolling } from "../link.js";
import * as device from "./device.js";
import { listen } from "./taps/presses.js";
import { drawHalt, drawRival, drawWaiting, setText, tell, withdraw, words } from "./taps/queue-row.js";
import { standing, TapQueue } from "./taps/queue.js";
import { drawQueuedMarks } from "./taps/queued-marks.js";
import { TapSender } from "./taps/sender.js";

// Fingers run ahead of a screen that is this slow.
const BEHIND_MS = 700;
const main = document.querySelector("main");
const { address, token } = main.dataset;
const firstView = { device: words.device, ...JSON.parse(main.dataset.view) };
const queue = new TapQueue(address, () => ({ after: sender.view.revision, device: sender.view.device }));
const sender = new TapSender({ address, token, view: firstView, queue, arrived, changed: draw });

let behindTimer = null;
let refusalTimer = null;

const isKey = (tap, ...keys) => tap.do === "key" && keys.includes(tap.key.toLowerCase());

function arrived(view, before) {
  document.dispatchEvent(new CustomEvent("companion:view", { detail: view }));
  const moved = view.revision !== before.revision;
  const news = view.news || (view.rival !== before.rival && view.rival) || "";
  if (view.news || moved) tell(view.news);
  if (moved || news) setText("announcement", [view.news ? "" : news, view.announcement].join(" ").trim());
  if (view.refusal) device.speak(view.refusal);
  else if (moved || news) device.speak(news, moved && view.speech);
}

// A refusal that holds nothing goes once the table has moved on and there has been time to read it.
function dropOldRefusal() {
  clearTimeout(refusalTimer);
  const left = queue.passRefusal(sender.view.revision);
  if (left) refusalTimer = setTimeout(draw, left);
}

function markIfBehind(isWaiting) {
  if (isWaiting) {
    behindTimer = behindTimer ?? setTimeout(() => main.toggleAttribute("data-behind", true), BEHIND_MS);
    return;
  }
  clearTimeout(behindTimer);
  behindTimer = null;
  main.toggleAttribute("data-behind", false);
}

function draw() {
  dropOldRefusal();
  const { waiting, held, halt } = queue;
  const { view, trouble } = sender;
  drawWaiting(waiting, trouble);
  markIfBehind(waiting.length > 0);
  drawHalt(halt, held, Boolean(view.rival));
  const isAway = Boolean(trouble || halt?.holds);
  main.toggleAttribute("data-away", isAway);
  if (view.entry === "results") drawQueuedMarks(isAway ? [...standing(waiting), ...held] : []);
  if (!trouble) withdraw(words.cannotLeave);
  drawRival(trouble ? "" : view.rival);
  for (const [name, value] of Object.entries({ revision: view.revision, waiting: waiting.length })) {
    if (main.dataset[name] !== String(value)) main.dataset[name] = value;
  }
}

function tapped(tap, label) {
  const isUndo = tap.do === "undo" || isKey(tap, "u", "backspace");
  if (isUndo && (sender.trouble || isHolding())) queue.takeBack(words.undo);
  else queue.add(tap, { label: isUndo ? words.undo : label, isUndo });
  draw(); // first, since it asks for the next frame
  sender.send();
}

// A key is named as its button or its mark is, if one on the page answers to it.
function typed(key) {
  if (key === "h") return document.dispatchEvent(new CustomEvent("companion:hint"));
  const button = /^[a-z]$/.test(key) && document.querySelector(`[data-tap][aria-keyshortcuts~="${key}" i]`);
  const mark = /^[a-z]$/.test(key) && document.querySelector(`[data-key=${key}]`)?.dataset.name;
  const name = button ? button.dataset.label ?? button.textContent.trim() : mark || key.toUpperCase();
  tapped({ do: "key", key }, key === "enter" ? words.enter : name);
}

// Resolves once the waiting taps have been answered, or at once if the server is away.
export const answered = () => (sender.trouble ? Promise.resolve() : sender.send());

export const isHolding = () => Boolean(queue.halt?.holds);

export const dismissRefusal = () => isHolding() || choose({ queue: "dismiss" });

function choose({ queue: choice, offer }) {
  const { halt } = queue;
  if (choice === "take-over") sender.takeOver();
  else if (!halt) return;
  else if (choice === "change") queue.change();
  else if (choice === "discard" || choice === "dismiss") queue.discard();
  else queue.release(halt.offers[offer]);
  sender.send();
  draw();
}

// Another page must not get ahead of the waiting taps, or end on the browser's error page.
async function leave(event, go) {
  const hasNoLink = () => sender.trouble?.status === 0;
  if (event.defaultPrevented || !(hasNoLink() || queue.waiting.length)) return;
  event.preventDefault();
  await answered();
  if (hasNoLink()) tell(words.cannotLeave);
  else go();
}

document.addEventListener("companion:tap", ({ detail }) => tapped(detail.tap, detail.label));
document.addEventListener("companion:refresh", () => sender.poll(true));
document.addEventListener("companion:notice", ({ detail }) => tell(detail.text, detail.seconds));
addEventListener("click", (event) => {
  const button = event.target.closest("[data-queue]");
  const link = event.target.closest("a[href]:not([href^='#'])");
  if (button) choose(button.dataset);
  else if (link) leave(event, () => (link.target ? open(link.href, link.target) : location.assign(link.href)));
});
addEventListener("submit", (event) => leave(event, () => event.target.submit()));
// Another tab has tapped, or has had an answer.
addEventListener("storage", ({ key, newValue }) => {
  if (!key?.startsWith(address)) return;
  draw();
  if (newValue === null && !document.hidden && !queue.waiting.length) sender.poll();
});

device.start(words, (tip) => tell(tip, 15));
listen(tapped, typed);
draw();
sender.poll();
keepPolling(() => sender.poll());

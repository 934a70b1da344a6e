// Draws the table: each view that table.js receives is patched into the page. It decides nothing about the game.
import { doubleTapGuard } from "./double-tap.js";
import * as panel from "./panel.js";
import { patchPage } from "./patch.js";

const DOUBLE_TAP_MS = 500;
const YEAR_S = 365 * 24 * 60 * 60;
const main = document.querySelector("main");
const announcement = document.getElementById("announcement");
const isStray = doubleTapGuard(({ dataset }) => dataset.tap ?? dataset.panel ?? JSON.stringify(dataset));
let shown = JSON.parse(main.dataset.view);
let lastSwitch = {};

function show(view) {
  if (view.html) patchPage(view.html);
  if (announcement.textContent !== view.announcement) announcement.textContent = view.announcement;
  panel.follow(view, shown);
  shown = view;
  main.dataset.revision = view.revision;
  keepInView(document.querySelector(".seat.on"));
}

// Only on a small screen does the felt scroll.
function keepInView(seat) {
  requestAnimationFrame(() => seat?.scrollIntoView({ block: "nearest", inline: "nearest" }));
}

// A choice that belongs to this device, which the server reads when it draws.
function choose(name, on) {
  document.cookie = `${name}=${on ? "on" : "off"}; path=/; max-age=${YEAR_S}; samesite=lax`;
  document.dispatchEvent(new CustomEvent("companion:refresh"));
}

// The second tap of a double tap would switch a mark off again.
function undoesItself(event, control) {
  if (!("switch" in control.dataset) || !event.detail) return false;
  const again = lastSwitch.control === control && event.timeStamp - lastSwitch.time < DOUBLE_TAP_MS;
  if (!again) lastSwitch = { control, time: event.timeStamp };
  return again;
}

function press(event, control) {
  const data = control.dataset;
  if ("panel" in data) {
    const card = event.target.closest(".picture [data-card]")?.dataset.card;
    panel.open(card ? `${data.panel}?card=${card}` : data.panel);
  } else if ("reveal" in data) {
    control.textContent = data.reveal;
    control.removeAttribute("aria-label");
  } else if ("choose" in data) {
    choose(data.choose, control.getAttribute("aria-pressed") !== "true");
    panel.close();
  } else if ("digit" in data) {
    panel.typeDigit(data.digit);
  } else if (["tap", "close", "fullscreen"].some((name) => name in data) || control.id === "panel") {
    panel.close();
  }
}

const controlOf = ({ target }) => target.closest("button, a, [data-tap], input, select, .panel, #panel");

// Ahead of every other listener, so that a stray tap does nothing at all.
addEventListener("click", (event) => {
  const control = controlOf(event);
  if (!control || !(undoesItself(event, control) || isStray(event, control))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);

// A key acts at the end of its touch, which makes no click, and what it brings up must be guarded all the same.
addEventListener("touchend", (event) => {
  const key = event.target.closest(".key[data-tap]");
  if (key) isStray(event, key);
}, true);

// After table.js, which must still find the button in its panel.
addEventListener("click", (event) => {
  const control = controlOf(event);
  if (control) press(event, control);
});

document.addEventListener("keydown", (event) => {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  if (isPlain && event.key.toLowerCase() === "h" && !panel.isOpen()) panel.open("hint");
});

document.addEventListener("companion:view", ({ detail }) => show(detail));
show(shown);

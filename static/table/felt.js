// Draws the table: each view that table.js receives is patched into the page. It decides nothing about the game.
import "./taps/switches.js";
import { patchPage } from "../patch.js";
import { watchOrders } from "./out-of-sight.js";
import * as panel from "./panel.js";

const YEAR_S = 365 * 24 * 60 * 60;
const BADGE_MS = 1100;
let shown = JSON.parse(document.querySelector("main").dataset.view);

function show(view) {
  if (view.html) {
    const dealer = document.querySelector(".seat.deals");
    patchPage(view.html);
    if (dealer?.isConnected && !dealer.matches(".deals")) requestAnimationFrame(() => slideBadge(dealer));
    watchOrders();
  }
  panel.follow(view, shown);
  if (view.revision !== shown.revision) keepInView();
  shown = view;
}

// The dealer's badge crosses the table from the seat that had it.
function slideBadge(seat) {
  const badge = document.querySelector(".seat .badge");
  if (!badge || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [from, to] = [seat.querySelector(".plate"), badge].map((each) => each.getBoundingClientRect());
  const away = `translate(${from.right - to.left}px, ${from.top - to.top}px) rotate(-1turn)`;
  const frames = [{ transform: away }, { transform: "scale(1.5)", offset: 0.75 }, { transform: "none" }];
  badge.animate(frames, { duration: BADGE_MS, easing: "ease-in-out" });
}

// Only on a small screen does the felt scroll.
function keepInView() {
  requestAnimationFrame(() =>
    document.querySelector(".seat.on")?.scrollIntoView({ block: "nearest", inline: "center" })
  );
}

// A choice that belongs to this device, which the server reads when it draws. It names the evening that it is for.
function choose(name, on) {
  const evening = document.querySelector("main").dataset.address.split("/").pop();
  document.cookie = `${name}=${on ? evening : "off"}; path=/; max-age=${YEAR_S}; samesite=lax`;
  document.dispatchEvent(new CustomEvent("companion:refresh"));
}

function press(control, target) {
  const data = control.dataset;
  if ("panel" in data) {
    const card = target.closest(".picture [data-card]")?.dataset.card;
    panel.open(card ? `${data.panel}?card=${card}` : data.panel, control);
  } else if ("reveal" in data) {
    control.textContent = data.reveal;
    control.removeAttribute("aria-label");
  } else if ("choose" in data) {
    choose(data.choose, control.getAttribute("aria-pressed") !== "true");
    panel.close();
  } else if ("digit" in data) {
    panel.typeDigit(data.digit);
  } else if (["tap", "close", "fullscreen"].some((name) => name in data) && control.closest("#panel")) {
    panel.close();
  }
}

addEventListener("click", ({ target }) => {
  const control = target.closest("button");
  if (control) press(control, target);
});
new ResizeObserver(keepInView).observe(document.getElementById("felt"));
document.addEventListener("companion:view", ({ detail }) => show(detail));
keepInView();

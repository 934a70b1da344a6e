// The drill: keeps the clock, and sends each answer without leaving the page. The server judges, and ends it.
import { doubleTapGuard } from "../double-tap.js";
import { ask, showLine } from "../link.js";
import { patchPage } from "../patch.js";

const PATIENCE_MS = 20000;
const TICK_MS = 250;
const stage = document.getElementById("stage");
const clock = document.getElementById("clock");
const isStray = doubleTapGuard((control) => control.value ?? control.textContent);
let seconds = Number(stage.dataset.seconds);
let waiting = false;

// Ticks are counted, so that the clock stops while the device sleeps, shows another app or waits for the server.
function tick() {
  if ("running" in stage.dataset && !document.hidden && !waiting) seconds += TICK_MS / 1000;
  const left = Math.max(0, Math.ceil(clock.dataset.limit - seconds));
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.hidden = stage.classList.contains("ended");
}

async function send(button) {
  const query = new URLSearchParams([...new FormData(stage), [button.name, button.value], ["seconds", ~~seconds]]);
  const address = `${location.pathname}?${query}`;
  waiting = true;
  const { status, body } = await ask(address, { patience: PATIENCE_MS });
  waiting = false;
  showLine("fault", status === 200 ? "" : body.message ?? document.querySelector("main").dataset.offline);
  if (status !== 200) return;
  patchPage(body.html);
  if (button.name === "next") document.querySelector("main").scrollTop = 0;
  history.replaceState(null, "", address);
  stage.querySelector("h2").focus({ preventScroll: true });
  tick();
}

stage.addEventListener("click", (event) => {
  const control = event.target.closest("button, a, summary");
  if (!control) return;
  if (isStray(event, control)) return event.preventDefault();
  if (!control.name) return;
  event.preventDefault();
  if (!waiting) send(control);
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.key === "Enter" && event.target.closest("button, a, summary")) return;
  const keys = [...stage.querySelectorAll("[aria-keyshortcuts]")];
  keys.find((key) => key.getAttribute("aria-keyshortcuts").toLowerCase() === event.key.toLowerCase())?.click();
});

tick();
setInterval(tick, TICK_MS);

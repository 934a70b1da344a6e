// The practice round: each tap goes to the server with the step that it was made on, and is stored nowhere.
import { ask } from "../link.js";
import { patchPage } from "../patch.js";
import { listen } from "./taps/presses.js";

const DOUBLE_TAP_MS = 500;
const PATIENCE_MS = 6000;
const main = document.querySelector("main");
const guide = document.getElementById("guide");
let answered = Promise.resolve();
let last = {};

function pointAtTheKey() {
  const { wanted } = guide.dataset;
  for (const key of document.querySelectorAll("[data-tap]")) key.classList.toggle("wanted", key.dataset.tap === wanted);
  document.getElementById("keypad").hidden = !wanted;
  document.getElementById("way-out").hidden = Boolean(wanted);
  document.querySelector(".seat.on")?.scrollIntoView({ block: "nearest", inline: "center" });
}

async function send(query) {
  const { game, number } = guide.dataset;
  const address = `${main.dataset.address}?${game}&${new URLSearchParams({ number, ...query })}`;
  const { status, body } = await ask(address, { patience: PATIENCE_MS });
  if (status === 200) patchPage(body.html);
  else guide.querySelector("strong").textContent = guide.dataset.noLink;
  pointAtTheKey();
}

// No step asks for the same key twice, so a double tap is one tap.
function touched(tap) {
  const now = { tap: JSON.stringify(tap), time: performance.now() };
  if (now.tap === last.tap && now.time - last.time < DOUBLE_TAP_MS) return;
  last = now;
  answered = answered.then(() => send(tap ? { tap: now.tap } : {}));
}

listen(touched, (key) => touched({ do: "key", key }));
addEventListener("click", ({ target }) => target.closest("[data-panel]") && touched(null));
pointAtTheKey();

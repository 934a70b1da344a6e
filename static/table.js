// The table screen. Every tap is queued, on a dimmed key too; only the server judges it.
import * as device from "./device.js";
import { ask, askIfChanged, keepPolling, setBanner } from "./link.js";
import { patchPage } from "./patch.js";
import { TapQueue } from "./queue.js";

const MS_TO_READ = 1500;
const feltScrolls = matchMedia("(max-width: 620px), (max-height: 560px)");
const byId = (id) => document.getElementById(id);
const main = document.querySelector("main");
const { address, token } = main.dataset;
const panel = byId("panel");
const firstView = JSON.parse(main.dataset.view);
let shownRevision = firstView.revision;
let trouble = "";
let noticeTimer;
let refusedAt = -Infinity;

const queue = new TapQueue({ address, token, revision: shownRevision, answered, stuck: report });

function show(view) {
  if (view.html) patchPage(view.html);
  for (const key of document.querySelectorAll("[data-move]")) {
    const dim = !view.lit.includes(key.dataset.move);
    if (dim === key.classList.contains("dim")) continue;
    key.classList.toggle("dim", dim);
    if (dim) key.setAttribute("aria-describedby", "not-now");
    else key.removeAttribute("aria-describedby");
  }
  const enter = document.querySelector("[data-move=enter]");
  if (enter.textContent !== view.enter) enter.textContent = view.enter;
  byId("card-keys").toggleAttribute("hidden", view.byTotals);
  byId("total-keys").toggleAttribute("hidden", !view.byTotals);
  if (byId("announcement").textContent !== view.announcement) {
    byId("announcement").textContent = view.announcement;
    if (view.revision !== shownRevision) device.speak(view.speech);
  }
  main.dataset.revision = shownRevision = view.revision;
  if (feltScrolls.matches) document.querySelector(".seat.on")?.scrollIntoView({ block: "nearest" });
}

function answered(view, dropped) {
  report("");
  if (view.html) show(view);
  const lost = dropped.length ? ` Dropped: ${dropped.join(", ")}.` : "";
  if (view.refusal) {
    device.speak(view.refusal);
    notify(view.refusal + lost, { kind: "refusal", offers: view.offers });
    refusedAt = performance.now();
  } else if (view.handedBack.length) {
    const words = `${view.handedBack.join(". ")}: that bust no longer stands.`;
    device.speak(words);
    notify(words);
  } else if (view.undone) {
    notify(`Undone: ${view.undone}`, { kind: "passing", seconds: 2 });
  } else if (performance.now() - refusedAt > MS_TO_READ) {
    notify("");
  } else {
    // Fingers were running ahead: the words stay long enough to read, but their offers no longer fit the table.
    notify(byId("notice").firstChild?.textContent, { kind: "refusal", seconds: MS_TO_READ / 1000 });
  }
}

function report(message) {
  trouble = message;
  const count = queue.taps.length;
  const waiting = count === 1 ? "1 tap is not saved yet, and waits" : `${count} taps are not saved yet, and wait`;
  setBanner(message && `${message} ${count ? waiting : "Taps will wait"} on this device.`);
}

function notify(text, { kind = "", offers = [], seconds = 0 } = {}) {
  const notice = byId("notice");
  const buttons = offers.map(({ label, tap }) => {
    const button = Object.assign(document.createElement("button"), { className: "button primary", textContent: label });
    button.dataset.tap = tap;
    return button;
  });
  notice.replaceChildren(...(text ? [text, ...buttons] : []));
  notice.className = kind;
  clearTimeout(noticeTimer);
  if (seconds) noticeTimer = setTimeout(() => notify(""), seconds * 1000);
}

function tap(action, label) {
  queue.add(action, label);
  if (trouble) report(trouble);
}

// Panels and hints are about the table as it stands once the queue is through.
async function askAfterTaps(path) {
  if (!trouble) await queue.send();
  const { status, body } = await ask(path, { patience: 20000 });
  if (status !== 200) notify(body.message, { kind: "refusal", seconds: 5 });
  return status === 200 && body;
}

async function openPanel(path) {
  const body = await askAfterTaps(path);
  if (!body) return;
  panel.innerHTML = body.html;
  panel.querySelector("[data-speak]")?.setAttribute("aria-pressed", device.isSpeaking());
  if (!device.canSpeak) panel.querySelector("[data-speak]")?.remove();
  if (!document.fullscreenEnabled) panel.querySelector("[data-fullscreen]")?.remove();
  if (!panel.open) panel.showModal();
}

async function hint() {
  if (!trouble) await queue.send();
  const askedAt = shownRevision;
  const body = await askAfterTaps(`${address}/panel/hint`);
  if (!body || askedAt !== shownRevision) return;
  notify(body.message);
  refusedAt = -Infinity;
}

function press(button) {
  const data = button.dataset;
  if ("tap" in data) tap(JSON.parse(data.tap), button.getAttribute("aria-label") ?? button.textContent.trim());
  else if ("panel" in data) openPanel(data.panel);
  else if (data.move === "hint") hint();
  else if ("reveal" in data) button.textContent = button.ariaLabel = data.reveal;
  else if ("fullscreen" in data) device.toggleFullScreen();
  else if ("speak" in data) {
    device.toggleSpeech();
    button.setAttribute("aria-pressed", device.isSpeaking());
  }
  if (panel.open && ("tap" in data || "close" in data || "fullscreen" in data)) panel.close();
  if (button.closest("#notice")) notify("");
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (event.target === panel) panel.close();
  if (button) press(button);
  else notify("");
  // After a finger or a mouse, Enter must still mean Deal and not that button again.
  if (event.detail && !panel.open) document.activeElement.blur();
});

// Quick fingers overlap, and a browser makes no click of overlapping touches. This is sooner, too.
document.querySelector(".keypad").addEventListener("touchend", (event) => {
  event.preventDefault();
  const key = event.target.closest(".key");
  if (key) press(key);
});

panel.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.stakeOf) return;
  event.preventDefault();
  panel.close();
  document.activeElement.blur();
  tap({ do: "set-stake", person: Number(form.dataset.stakeOf), stake: form.amount.valueAsNumber }, form.amount.value);
});

document.addEventListener("keydown", (event) => {
  const { key } = event;
  if (panel.open || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Enter" && event.target.closest("button, a")) return;
  if (!/^([a-z0-9]|Enter|Backspace)$/i.test(key)) return;
  event.preventDefault();
  // Someone typing cards has stopped tabbing between buttons.
  document.activeElement.blur();
  if (key.toLowerCase() === "h") hint();
  else tap({ do: "key", key }, key.length > 1 ? key : key.toUpperCase());
});

show(firstView);
queue.send();
device.stayAwake((tip) => notify(tip, { kind: "passing", seconds: 15 }));
keepPolling(async () => {
  if (queue.taps.length) return;
  const asked = queue.revision;
  const { status, body } = await askIfChanged(`${address}/view`, asked);
  if (queue.taps.length || queue.revision !== asked) return;
  report(status === 200 || status === 304 ? "" : body.message);
  if (status !== 200) return;
  Object.assign(queue, { revision: body.revision, token: body.token });
  if (panel.querySelector("[data-tap*=spot]")) panel.close();
  notify("");
  show(body);
});

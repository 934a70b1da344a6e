// What every page does. It is not a module: those run only after the page has been drawn, when a tap may have landed.
"use strict";

const DOUBLE_TAP_MS = 500;
const FINGERTIP_PX = 30;
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
// The clock that two pages share, at the moment of the touch and not of its handling.
const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);

// The first tap of a double tap loads a page; the second must not press whatever that page puts under the finger.
function guardAcrossPages() {
  const page = newId();
  let stray = false;

  function judge(event) {
    const last = JSON.parse(sessionStorage.getItem("last-press"));
    stray = last !== null && last.page !== page
      && Math.abs(timeOf(event) - last.time) < DOUBLE_TAP_MS
      && Math.hypot(event.clientX - last.x, event.clientY - last.y) < FINGERTIP_PX;
  }

  function swallow(event) {
    const byKeyboard = event.type === "click" && !event.detail;
    if (!stray || byKeyboard) return;
    event.stopImmediatePropagation();
    if (event.type === "mousedown" || event.type === "click") event.preventDefault();
  }

  function remember(event) {
    if (!event.detail) return;
    sessionStorage.setItem(
      "last-press",
      JSON.stringify({ page, time: timeOf(event), x: event.clientX, y: event.clientY }),
    );
  }

  addEventListener("pointerdown", judge, true);
  for (const type of ["pointerdown", "pointerup", "touchstart", "touchend", "mousedown", "click"]) {
    addEventListener(type, swallow, true);
  }
  addEventListener("click", remember, true);
}

// The server counts each `tap` id once. Back can bring a page out of the cache with an id that is spent, so a form
// takes a new id when it is sent, and keeps it only for a repeat: unchanged, and while the page is still waiting.
function sendFormsOnce() {
  const sentAt = new Map();
  addEventListener("pagehide", () => sentAt.clear());
  addEventListener("input", ({ target }) => sentAt.delete(target.form));
  addEventListener("submit", (event) => {
    const form = event.target;
    const id = form.querySelector("input[name=tap]");
    if (!id || event.defaultPrevented) return;
    if (!sentAt.has(form)) id.value = newId();
    if (event.timeStamp - sentAt.get(form) < DOUBLE_TAP_MS) event.preventDefault();
    else sentAt.set(form, event.timeStamp);
  });
}

guardAcrossPages();
sendFormsOnce();
addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
});

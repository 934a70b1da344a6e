// Turns fingers, the mouse and the keyboard into taps.
import { doubleTapGuard } from "../../double-tap.js";

const SLIDE_PX = 24;
const CONTROLS = "[data-tap], button, a";

const labelOf = (control) => control.dataset.label ?? control.textContent.trim().replace(/\s+/g, " ");
const panelIsOpen = () => document.querySelector("[data-panel-open]") !== null;

// `tapped(tap, label)` is told of each press on an element with `data-tap`, and `typed(key)` of each key.
export function listen(tapped, typed) {
  const press = (control) => tapped(JSON.parse(control.dataset.tap), labelOf(control));
  const keyDown = (event) => meansAKey(event) && typed(event.key.toLowerCase());
  listenForPresses(press);
  endSlidesQuietly(document.getElementById("keypad"));
  document.addEventListener("keydown", keyDown);
  // early.js has kept those that came before now.
  const replay = (event) => (event.type === "keydown" ? keyDown(event) : press(event.target.closest("[data-tap]")));
  document.dispatchEvent(new CustomEvent("companion:listening", { detail: replay }));
}

function listenForPresses(press) {
  const isStray = doubleTapGuard((control) => control.dataset.tap ?? control);

  // Before any other script, so that a stray press reaches none and a panel that closes has not lost its buttons.
  addEventListener("click", (event) => {
    const control = event.target.closest(CONTROLS);
    if (!control) return;
    if (isStray(event, control)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    if (control.dataset.tap) press(control);
    // After a finger or a mouse, Enter must still mean Deal and not that button again.
    if (event.detail && !panelIsOpen()) control.blur();
  }, true);

  // Quick fingers overlap, and a browser makes no click of overlapping touches. This is sooner, too.
  document.addEventListener("touchstart", ({ target, changedTouches }) => {
    const control = target.closest(CONTROLS);
    if (!control?.dataset.tap || control.disabled) return;
    const start = [...changedTouches].find((touch) => touch.target === target) ?? changedTouches[0];
    const { clientX, clientY } = start;
    // On the target itself, which hears the end of its touch even if a new view has taken it off the page.
    target.ontouchend = (event) => {
      target.ontouchend = null;
      const end = [...event.changedTouches].find((touch) => touch.target === target) ?? event.changedTouches[0];
      if (!event.cancelable || Math.hypot(end.clientX - clientX, end.clientY - clientY) > SLIDE_PX) return;
      event.preventDefault();
      if (isStray(event, control)) return;
      if (control.isConnected) control.click();
      else press(control);
    };
    if (!panelIsOpen()) document.activeElement?.blur();
  }, { passive: true });
}

// Chromium takes a quick slide off a key for a fling, though nothing scrolls, and spends the next tap on stopping it.
function endSlidesQuietly(keypad) {
  keypad.addEventListener("touchmove", (event) => {
    const [{ clientX, clientY }] = event.changedTouches;
    const key = event.target.closest(".key");
    if (key && !key.contains(document.elementFromPoint(clientX, clientY))) event.preventDefault();
  }, { passive: false });
}

// Claims the key if it is one of the table's.
function meansAKey(event) {
  const { key, target } = event;
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  if (panelIsOpen() || target.closest("input, select, textarea")) return false;
  if (key === "Enter" && target.closest("button, a, summary")) return false;
  if (!/^([a-z0-9]|Enter|Backspace)$/i.test(key)) return false;
  event.preventDefault();
  // Someone typing cards has stopped tabbing between buttons.
  document.activeElement?.blur();
  return true;
}

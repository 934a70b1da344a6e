// For a page that changes its controls in place. page.js does the same across a page load.

const DOUBLE_TAP_MS = 500;
const FINGERTIP_PX = 30;

// Gives a function to ask once for each press, before acting on it. It says whether the press is the second tap of a
// double tap, on a control that has come under the finger since the first. Tapping one control twice is meant (8, 8),
// and so is a quick tap on its neighbour. `meaningOf` tells controls apart, where one element can change its job.
export function doubleTapGuard(meaningOf = (control) => control) {
  let last = null;

  return function isStray(event, control) {
    if (event.type === "click" && !event.detail) return false;
    const { clientX: x, clientY: y } = event.changedTouches?.[0] ?? event;
    const press = { x, y, time: event.timeStamp, meaning: meaningOf(control) };
    const stray = last !== null && press.meaning !== last.meaning
      && press.time - last.time < DOUBLE_TAP_MS
      && Math.hypot(x - last.x, y - last.y) < FINGERTIP_PX
      && control.contains(document.elementFromPoint(last.x, last.y));
    if (!stray) last = press;
    return stray;
  };
}

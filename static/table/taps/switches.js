// The second tap of a double tap would take a mark off again. This must be loaded before table.js, to hear it first.

const DOUBLE_TAP_MS = 500;
let last = {};

addEventListener("click", (event) => {
  const control = event.target.closest("[data-switch]");
  if (control && control === last.control && event.timeStamp - last.time < DOUBLE_TAP_MS) {
    event.stopImmediatePropagation();
  } else {
    last = { control, time: event.timeStamp };
  }
}, true);

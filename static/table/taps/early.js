// The keys are on the screen before table.js has loaded. This is not a module, so it keeps their presses until then.
"use strict";

{
  const presses = [];
  const keep = (event) => presses.push(event);
  const keepTap = (event) => event.target.closest("[data-tap]") && keep(event);
  addEventListener("click", keepTap, true);
  addEventListener("keydown", keep, true);
  document.addEventListener("companion:listening", ({ detail: replay }) => {
    removeEventListener("click", keepTap, true);
    removeEventListener("keydown", keep, true);
    presses.forEach(replay);
  });
}

// Keeps the page where it was when a payment is ticked, and fills in odds that came late.
const PLACE = "result-scroll";

const ticks = [...document.querySelectorAll(".tick button")];
ticks.forEach((tick, index) => {
  tick.addEventListener("click", ({ detail }) => {
    const byKeyboard = !detail;
    sessionStorage.setItem(PLACE, JSON.stringify([scrollY, byKeyboard ? index : null]));
  });
});

document.querySelector("[data-keeps-place]")?.addEventListener("submit", () => {
  sessionStorage.setItem(PLACE, JSON.stringify([scrollY, null]));
});

const place = JSON.parse(sessionStorage.getItem(PLACE));
sessionStorage.removeItem(PLACE);
// After a refused tick the address's own anchor shows the message instead.
if (place && !document.querySelector("#payments .alert")) {
  const [top, index] = place;
  addEventListener("load", () => {
    ticks[index]?.focus({ preventScroll: true });
    scrollTo(0, top);
  });
}

async function waitForTheOdds() {
  const waiting = document.querySelector("#skill[data-waiting]");
  if (!waiting) return;
  const response = await fetch(location.pathname).catch(() => null);
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  waiting.replaceWith(page.querySelector("#skill") ?? "");
  setTimeout(waitForTheOdds, 1000);
}
waitForTheOdds();

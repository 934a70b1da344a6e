// The scorekeeper's panel for phones: sends its forms in place, and shows each claim as it is made.
import { doubleTapGuard } from "../double-tap.js";
import { ask, askIfChanged, keepPolling } from "../link.js";

const panel = () => document.getElementById("phones");
const isStray = doubleTapGuard((button) => button.id + button.textContent);
let formsSent = 0;

function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("phones");
  const old = panel();
  if (!old || !fresh) return;
  const focused = old.contains(document.activeElement) && document.activeElement.id;
  const sameLink = old.querySelector("[name=link]").value === fresh.querySelector("[name=link]").value;
  fresh.querySelector("details").open = sameLink && old.querySelector("details").open;
  old.replaceWith(fresh);
  if (focused) document.getElementById(focused)?.focus();
}

addEventListener("click", (event) => {
  const control = event.target.closest("#phones button, #phones summary");
  if (control && isStray(event, control)) event.preventDefault();
});

addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.closest("#phones")) return;
  event.preventDefault();
  formsSent += 1;
  const { status, body } = await ask(form.action, { method: "POST", body: new FormData(form) });
  if (status === 200) return show(body.html);
  const fault = panel()?.querySelector(".phones-fault");
  if (fault) Object.assign(fault, { hidden: false, textContent: status ? body.message : panel().dataset.offline });
}, true);

keepPolling(async () => {
  if (!panel()?.offsetHeight) return;
  const { address, tag } = panel().dataset;
  const sentBefore = formsSent;
  const { status, body } = await askIfChanged(address, tag);
  if (status === 200 && formsSent === sentBefore) show(body.html);
});

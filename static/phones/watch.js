// Keeps the watch page up to date, and sends a phone's own forms without leaving it.
import { doubleTapGuard } from "../double-tap.js";
import { ask, askIfChanged, keepPolling, showLine } from "../link.js";
import { patchPage } from "../patch.js";

const REFUSAL_MS = 8000;
const page = document.querySelector("main").dataset;
const fieldsOf = (form) => new URLSearchParams(new FormData(form));
// A button's job is what its form would send, since patching can give the same element another.
const isStray = doubleTapGuard(({ form }) => [form.action, form.stake?.value, form.skip?.value].join());
let turn = Promise.resolve();
let refusalTimer;

// One request at a time, so that stakes arrive in the order tapped and an old answer never covers a newer one.
function inTurn(request) {
  turn = turn.then(request, request);
  return turn;
}

function refuse(text) {
  showLine("refusal", text);
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => showLine("refusal", ""), REFUSAL_MS);
}

function show(view) {
  if (view.address) return location.assign(view.address);
  patchPage(view.html);
  page.tag = view.tag;
  if (view.follow) send(document.getElementById("follow"));
}

function send(form) {
  const [address, fields] = [form.action, fieldsOf(form)];
  form.setAttribute("aria-busy", "true");
  inTurn(async () => {
    const { status, body } = await ask(address, { method: "POST", body: fields });
    form.removeAttribute("aria-busy");
    if (status !== 200) return refuse(status ? body.message : page.unsent);
    refuse("");
    form.reset();
    show(body);
  });
}

async function poll() {
  const { status, body } = await askIfChanged(page.view, page.tag);
  const answered = status === 200 || status === 304;
  showLine("banner", answered ? "" : status ? body.message : page.offline);
  document.body.classList.toggle("shut-out", status === 404);
  if (status === 200) show(body);
}

addEventListener("click", (event) => {
  const button = event.target.closest("#mine button");
  if (button && isStray(event, button)) event.preventDefault();
});

addEventListener("submit", (event) => {
  if (!event.target.closest("#mine, #round")) return;
  event.preventDefault();
  send(event.target);
}, true);

keepPolling(() => inTurn(poll));

// The rules form: a preset fills it in, and the odds follow every change.
import { ask } from "./link.js";

const form = document.querySelector("[data-rules]");
const names = form.querySelector(".names");
const edge = form.querySelector("[data-edge]");
let lastAsked = "";

function rulesQuery() {
  const fields = form.querySelectorAll(".rule-sections [name], [name=scoring]");
  return new URLSearchParams([...fields].map(({ name, value }) => [name, value]));
}

async function refresh() {
  form.classList.toggle("for-points", form.elements.scoring.value === "points");
  const people = [...(names?.querySelectorAll("input") ?? [])].map(({ value }) => value.trim()).filter(Boolean);
  for (const link of form.querySelectorAll("[data-sheet]")) {
    const query = rulesQuery();
    if (link.pathname.includes("score")) people.forEach((name) => query.append("name", name));
    link.search = query;
  }
  const address = `${edge.dataset.edge}?${rulesQuery()}&people=${form.dataset.people ?? people.length}`;
  if (address === lastAsked) return;
  lastAsked = address;
  const { body } = await ask(address, { patience: 30000 });
  if (address !== lastAsked) return;
  const [sentence, warning] = edge.children;
  sentence.textContent = body.sentence ?? body.message;
  warning.textContent = body.warning ?? "";
  warning.hidden = !body.warning;
}

form.addEventListener("change", ({ target }) => {
  if (target.name === "preset") {
    for (const [key, value] of Object.entries(JSON.parse(target.dataset.values))) form.elements[key].value = value;
  }
  refresh();
});

// A tablet's return key would otherwise start the evening after the second name.
names?.addEventListener("keydown", (event) => {
  const next = event.target.closest(".field").nextElementSibling?.querySelector("input");
  if (event.key !== "Enter" || !event.target.value.trim() || !next) return;
  event.preventDefault();
  next.focus();
});

form.querySelector("[data-add-player]")?.addEventListener("click", ({ target }) => {
  const seat = names.children.length + 1;
  const id = `player_${seat}`;
  const label = Object.assign(document.createElement("label"), { htmlFor: id, textContent: `Player ${seat}` });
  const input = Object.assign(document.createElement("input"), { id, name: id, autocomplete: "off" });
  const field = Object.assign(document.createElement("div"), { className: "field" });
  field.append(label, input);
  names.append(field);
  input.focus();
  target.hidden = seat >= Number(names.dataset.most);
});

refresh();

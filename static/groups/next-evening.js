// The next evening: whoever is ticked gets a seat.
import { keepInAddress } from "../setup/form-address.js";
import { seating } from "../setup/seating.js";

const form = document.querySelector(".next");
const tiles = form.querySelector(".ticks");
const emptySeats = [...form.querySelector("[data-seats]").content.children];
const debts = form.querySelector("[data-debts]");
const { newcomer, group_name: groupName } = form.elements;
const boxes = () => [...tiles.querySelectorAll("input")];
const picture = seating(form.querySelector(".seating"), {
  swapped: () => reseat(names()),
  // The table turns, so that everyone keeps their neighbours.
  drawn(seat) {
    const first = picture.seats().indexOf(seat);
    reseat([...names().slice(first), ...names().slice(0, first)]);
  },
});
const names = () => picture.seats().map((seat) => seat.querySelector("input").value);

// The token and the first deal go with the seat, as they will in the evening.
function seatAll(seated) {
  picture.arrange(seated.map((name, index) => {
    const seat = emptySeats[index].cloneNode(true);
    seat.querySelector("bdi").textContent = name;
    seat.append(Object.assign(document.createElement("input"), { type: "hidden", name: "seat", value: name }));
    return seat;
  }));
}

function reseat(seated) {
  seatAll(seated);
  keepTyped();
}

function keepTyped() {
  const came = names().map((name) => ["came", name]);
  keepInAddress(form, [
    ...came,
    ["typing", newcomer.value],
    ...(groupName?.value ? [["group_name", groupName.value]] : []),
    ...(form.elements.debts?.checked ? [["debts", "on"]] : []),
  ]);
}

function followTicks() {
  const ticked = boxes().filter((box) => box.checked).map((box) => box.value);
  const wanted = [...new Set([...names().filter((name) => ticked.includes(name)), ...ticked])];
  const seated = wanted.slice(0, emptySeats.length);
  seatAll(seated);
  picture.say(seated.length < wanted.length ? form.dataset.full : "");
  for (const box of boxes()) {
    box.checked = seated.includes(box.value);
    box.parentElement.classList.toggle("came", box.checked);
  }
  for (const warning of form.querySelectorAll("[data-people]")) {
    warning.hidden = Number(warning.dataset.people) !== seated.length;
  }
  if (!debts) return;
  for (const debt of debts.querySelectorAll("li")) {
    debt.hidden = !JSON.parse(debt.dataset.between).every((name) => seated.includes(name));
  }
  // With nothing listed the box is hidden, and must not net a debt that nobody was shown.
  debts.hidden = form.elements.debts.disabled = !debts.querySelector("li:not([hidden])");
}

function addNewcomer() {
  const name = newcomer.value.trim().replace(/\s+/g, " ");
  if (!name) return newcomer.focus();
  const known = boxes().find((box) => box.value.toLowerCase() === name.toLowerCase());
  if (known) {
    known.checked = true;
  } else {
    const tile = form.querySelector("[data-tile]").content.firstElementChild.cloneNode(true);
    tile.querySelector("input").value = tile.querySelector("bdi").textContent = name;
    tiles.append(tile);
  }
  newcomer.value = "";
  followTicks();
  keepTyped();
}

tiles.addEventListener("change", followTicks);
form.addEventListener("input", keepTyped);
form.addEventListener("change", keepTyped);
form.querySelector("[data-add]").addEventListener("click", addNewcomer);
// The return key would otherwise start the evening.
newcomer.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  addNewcomer();
});
followTicks();

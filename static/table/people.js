// The seating picture in the People panel. A swap, and the deal that a lot gives, are sent like any other tap.
import { seating } from "../setup/seating.js";

const personOf = (seat) => Number(seat.dataset.person);

function send(tap, fields, label) {
  const detail = { tap: { ...JSON.parse(tap), ...fields }, label };
  document.dispatchEvent(new CustomEvent("companion:tap", { detail }));
}

// Whoever has been touched gets a button to their own panel.
function offerPicked(holder) {
  const picked = holder.querySelector("li [aria-pressed=true]")?.parentElement.dataset.person;
  for (const button of holder.querySelectorAll("[data-of]")) button.hidden = button.dataset.of !== picked;
  holder.querySelector(".tip").hidden = Boolean(picked);
}

export function seatPeople(holder) {
  const { swap, swapLabel, pass, passLabel } = holder.dataset;
  const picture = seating(holder, {
    swapped: (one, other) => send(swap, { person: personOf(one), other: personOf(other) }, swapLabel),
    drawn(winner) {
      if (winner.matches(".deals")) return;
      for (const seat of picture.seats()) seat.classList.toggle("deals", seat === winner);
      picture.arrange();
      send(pass, { person: personOf(winner) }, passLabel);
    },
  });
  for (const type of ["click", "keydown"]) holder.addEventListener(type, () => offerPicked(holder));
}

// The seating picture in the People panel. A swap, and the deal that a lot gives, are sent like any other tap.
import { seating } from "../setup/seating.js";

const personOf = (seat) => Number(seat.dataset.person);

function send(tap, fields, label) {
  const detail = { tap: { ...JSON.parse(tap), ...fields }, label };
  document.dispatchEvent(new CustomEvent("companion:tap", { detail }));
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
}

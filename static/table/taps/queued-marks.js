// Shows on the seats the marks that the server has not answered for yet.

const felt = document.getElementById("felt");
const NOTE = "waiting-marks";

const settles = ({ tap }) =>
  tap.do === "settle" || (tap.do === "key" && ["enter", "x"].includes(tap.key.toLowerCase()));
// On its seat, "East: Won" needs no name.
const withoutName = ({ label }) => label.replace(/^.*: /, "");

// `taps` are in the order in which they will be judged. Only those of the last round among them are shown.
export function drawQueuedMarks(taps) {
  const start = taps.map(settles).lastIndexOf(true) + 1;
  const open = taps.slice(start);
  const tapped = new Set(open.map(({ tap }) => JSON.stringify(tap)));
  felt.toggleAttribute("data-settled", start > 0);
  for (const button of felt.querySelectorAll(".marks [data-tap], .dealers-hand [data-tap]")) {
    button.toggleAttribute("data-queued", tapped.has(JSON.stringify(JSON.parse(button.dataset.tap))));
  }
  for (const seat of felt.querySelectorAll(".seat")) {
    const marks = open.filter(({ tap }) => tap.do === "mark" && `seat-${tap.person}` === seat.id);
    seat.querySelector(`.${NOTE}`)?.remove();
    if (!marks.length) continue;
    const textContent = marks.map(withoutName).join(", ");
    seat.querySelector(".body").append(Object.assign(document.createElement("p"), { className: NOTE, textContent }));
  }
}

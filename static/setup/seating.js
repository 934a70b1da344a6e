// Seats round an oval. Two people swap by dragging one onto the other, by tapping both, or by the arrow keys.

const DRAG_PX = 8;
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const LOTS_STEPS = 14;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const nameOf = (seat) => seat.querySelector("bdi").textContent;

// Clockwise from the top, in hundredths of the oval. Past six, two ends and two rows leave each seat its room.
function placeOf(index, count) {
  if (count <= 6) {
    const angle = (2 * Math.PI * index) / count;
    return [50 + 38 * Math.sin(angle), 50 - 40 * Math.cos(angle)];
  }
  const onTheRight = Math.ceil((count - 2) / 2);
  if (index === 0 || index === onTheRight + 1) return [50, index ? 91 : 9];
  const right = index <= onTheRight;
  const down = right ? index / (onTheRight + 1) : (count - index) / (count - onTheRight - 1);
  return [50 + (right ? 1 : -1) * (13 + 25 * Math.sin(Math.PI * down)), 1 + 98 * down];
}

// Brings the picture of templates/setup/seating.html to life. `swapped` is given the two seats that changed places,
// and `drawn` the seat that the lot fell on. Call `arrange` after adding, removing or marking seats.
export function seating(picture, { swapped, drawn }) {
  const oval = picture.querySelector(".oval");
  const list = oval.querySelector("ol");
  const lots = oval.querySelector("[data-lots]");
  let picked = null;
  let drag = null;
  let dragged = false;
  let drawing = false;

  const seats = () => [...list.children];
  const buttons = () => [...list.querySelectorAll("button")];
  const indexOf = (target) => buttons().indexOf(target.closest("button"));
  const say = (text) => (picture.querySelector(".said").textContent = text);

  function place(seat, index, all) {
    const button = seat.querySelector("button");
    const label = list.dataset.label.replace("{number}", index + 1).replace("{name}", () => nameOf(seat));
    const notes = [seat.matches(".deals") && list.dataset.dealer, seat.querySelector("small").textContent];
    button.setAttribute("aria-label", [label, ...notes.filter(Boolean)].join(". "));
    button.setAttribute("aria-pressed", false);
    button.dataset.badge = list.dataset.dealer;
    button.className = button.style.transform = "";
    seat.classList.remove("lifted");
    [seat.style.left, seat.style.top] = placeOf(index, all.length).map((part) => `${part}%`);
  }

  function arrange(seated = seats()) {
    [picked, drag] = [null, null];
    list.replaceChildren(...seated);
    seated.forEach(place);
  }

  function swap(from, to) {
    const before = seats();
    arrange(before.map((seat, index) => (index === from ? before[to] : index === to ? before[from] : seat)));
    if (from !== to) swapped(before[from], before[to]);
    buttons()[to].focus({ preventScroll: true });
    if (from !== to) say(buttons()[to].getAttribute("aria-label"));
  }

  // A light runs round the table and slows down. A second tap meanwhile does not draw again.
  async function drawLots() {
    const all = seats().filter((seat) => !seat.matches(".out"));
    if (drawing || !all.length) return;
    const winner = Math.floor(Math.random() * all.length);
    const steps = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : LOTS_STEPS;
    drawing = true;
    say("");
    for (let left = steps - 1; left >= 0; left--) {
      const button = all[(winner + left * (all.length - 1)) % all.length].querySelector("button");
      button.classList.add("lit");
      await pause(40 + 460 / (left + 1));
      button.classList.remove("lit");
    }
    drawing = false;
    if (!all[winner].isConnected) return;
    drawn(all[winner]);
    say(lots.dataset.lots.replace("{name}", () => nameOf(all[winner])));
  }

  // The seat nearest to the finger, unless it has left the table.
  function nearest({ clientX, clientY }) {
    const box = oval.getBoundingClientRect();
    const [x, y] = [(100 * (clientX - box.left)) / box.width, (100 * (clientY - box.top)) / box.height];
    const distances = seats().map((_, index, all) => placeOf(index, all.length)).map(([a, b]) =>
      Math.hypot(a - x, b - y)
    );
    return Math.min(...distances) < 25 ? distances.indexOf(Math.min(...distances)) : drag.from;
  }

  list.addEventListener("pointerdown", (event) => {
    const from = indexOf(event.target);
    if (from < 0 || !event.isPrimary || event.button) return;
    [drag, dragged] = [{ from, x: event.clientX, y: event.clientY }, false];
    buttons()[from].setPointerCapture(event.pointerId);
  });

  list.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
    dragged = dragged || Math.hypot(across, down) > DRAG_PX;
    if (!dragged) return;
    const [held, over] = [buttons()[drag.from], nearest(event)];
    held.style.transform = `translate(${across}px, ${down}px)`;
    held.parentElement.classList.add("lifted");
    buttons().forEach((button, index) => button.classList.toggle("target", index === over && button !== held));
  });

  list.addEventListener("pointerup", (event) => {
    if (!drag || !event.isPrimary) return;
    if (dragged) swap(drag.from, nearest(event));
    drag = null;
  });

  // Chromium takes a quick drag for a fling even where nothing scrolls, and spends the next tap on stopping it.
  list.addEventListener("touchmove", (event) => drag && dragged && event.preventDefault(), { passive: false });

  list.addEventListener("pointercancel", () => arrange());

  list.addEventListener("click", (event) => {
    const index = indexOf(event.target);
    if (index < 0 || (dragged && event.detail)) return;
    if (picked !== null) return swap(picked, index);
    picked = index;
    buttons()[index].setAttribute("aria-pressed", true);
  });

  list.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const index = indexOf(event.target);
    swap(index, (index + ARROWS[event.key] + seats().length) % seats().length);
  });

  lots?.addEventListener("click", drawLots);
  arrange();
  return { seats, arrange, say };
}

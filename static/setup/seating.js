// Seats round an oval. Two people swap by dragging one onto the other, by tapping both, or by the arrow keys.

const DRAG_PX = 8;
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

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

export function seating(oval, announce) {
  const list = oval.querySelector("ol");
  let names = [...list.querySelectorAll("input")].map((input) => input.value);
  let picked = null;
  let drag = null;
  let dragged = false;

  const buttons = () => [...list.querySelectorAll("button")];
  const indexOf = (target) => buttons().indexOf(target.closest("button"));
  const labelOf = (index) => list.dataset.label.replace("{number}", index + 1).replace("{name}", () => names[index]);

  function seatOf(name, index) {
    const button = element("button", { type: "button" });
    button.append(element("bdi", { textContent: name }));
    if (!index) button.append(element("small", { textContent: list.dataset.dealer }));
    button.setAttribute("aria-label", index ? labelOf(index) : `${labelOf(index)}. ${list.dataset.dealer}`);
    button.setAttribute("aria-pressed", false);
    const seat = element("li");
    seat.append(button, element("input", { type: "hidden", name: "seat", value: name }));
    [seat.style.left, seat.style.top] = placeOf(index, names.length).map((part) => `${part}%`);
    return seat;
  }

  function arrange(seated) {
    [names, picked, drag] = [seated, null, null];
    list.replaceChildren(...names.map(seatOf));
  }

  function swap(from, to) {
    arrange(names.map((name, index) => (index === from ? names[to] : index === to ? names[from] : name)));
    buttons()[to].focus({ preventScroll: true });
    announce(labelOf(to));
  }

  // The seat nearest to the finger, unless it has left the table.
  function nearest({ clientX, clientY }) {
    const box = oval.getBoundingClientRect();
    const [x, y] = [(100 * (clientX - box.left)) / box.width, (100 * (clientY - box.top)) / box.height];
    const distances = names.map((_, index) => placeOf(index, names.length)).map(([a, b]) => Math.hypot(a - x, b - y));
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

  list.addEventListener("pointercancel", () => arrange(names));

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
    swap(index, (index + ARROWS[event.key] + names.length) % names.length);
  });

  return { names: () => names, arrange };
}

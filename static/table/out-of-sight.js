// Where the felt scrolls, a sign at its edge counts the orders beyond that edge, and a tap on it brings them into view.
const MOSTLY = 0.95;
const felt = document.getElementById("felt");
const table = felt.parentElement;
const signs = { before: document.getElementById("orders-before"), after: document.getElementById("orders-after") };
const hidden = new Set();
const observer = new IntersectionObserver(note, { threshold: [0, MOSTLY] });

function note(entries) {
  for (const { target, intersectionRatio } of entries) hidden[intersectionRatio < MOSTLY ? "add" : "delete"](target);
  draw();
}

// The hidden orders on each side, nearest first.
function beyond(edges, isSideways) {
  const [start, end] = isSideways ? ["left", "right"] : ["top", "bottom"];
  const boxes = [...hidden].map((order) => ({ order, box: order.getBoundingClientRect() }));
  const past = (distance) =>
    boxes
      .filter(({ box }) => distance(box) > 0)
      .sort((a, b) => distance(a.box) - distance(b.box))
      .map(({ order }) => order);
  return { before: past((box) => edges[start] - box[start]), after: past((box) => box[end] - edges[end]) };
}

function draw() {
  if (!hidden.size) {
    for (const sign of Object.values(signs)) sign.hidden = true;
    return;
  }
  // Round the oval the felt has no box of its own, and the whole table would scroll.
  const scroller = felt.clientHeight ? felt : table;
  const edges = scroller.getBoundingClientRect();
  const isSideways = scroller.scrollWidth - scroller.clientWidth > scroller.scrollHeight - scroller.clientHeight;
  for (const [side, orders] of Object.entries(beyond(edges, isSideways))) {
    const sign = signs[side];
    sign.hidden = !orders.length;
    sign.classList.toggle("sideways", isSideways);
    sign.style.top = `${side === "before" || isSideways ? edges.top : edges.bottom}px`;
    sign.querySelector("b").textContent = orders.length;
    // The nearest goes to the far edge, so that a whole new screenful follows it.
    const to = side === "before" ? "end" : "start";
    sign.onclick = () => orders[0].closest(".seat").scrollIntoView({ block: to, inline: to });
  }
}

// Call it whenever the seats have been patched.
export function watchOrders() {
  observer.disconnect();
  hidden.clear();
  const orders = felt.querySelectorAll("[data-order] strong");
  for (const order of orders) observer.observe(order);
  if (!orders.length) draw();
}

table.addEventListener("scroll", draw, { capture: true, passive: true });
new ResizeObserver(draw).observe(felt);
watchOrders();

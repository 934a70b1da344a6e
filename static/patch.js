// Brings the page into line with what the server has drawn.

// The server puts this before and after each part that can change alone, such as a seat.
const PART = "<!--part-->";
const parser = document.createElement("template");
let shown = [];

// Most taps change a part or two, and then nothing else is parsed.
export function patchPage(html) {
  const pieces = html.split(PART);
  const sameFrame = pieces.length === shown.length && pieces.every((piece, at) => at % 2 || piece === shown[at]);
  parser.innerHTML = sameFrame ? pieces.filter((piece, at) => piece !== shown[at]).join("") : html;
  for (const part of [...parser.content.children]) patch(document.getElementById(part.id), part);
  shown = pieces;
}

const kind = (element) => element.tagName + element.className.split(" ", 1);

// Changes only what differs, since a press on an element that is replaced loses its click.
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element) || kind(old) !== kind(fresh)) return old.replaceWith(fresh);
  // A total that has been uncovered stays so until it changes.
  if (old.hasAttribute("data-reveal") && old.dataset.reveal === fresh.dataset.reveal) return;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}

function patchChildren(parent, freshParent) {
  let old = parent.firstChild;
  let fresh = freshParent.firstChild;
  while (old || fresh) {
    // Taken first, since a node that moves loses its neighbours.
    const nextOld = old?.nextSibling;
    const nextFresh = fresh?.nextSibling;
    if (!old) parent.append(fresh);
    else if (!fresh) old.remove();
    else patch(old, fresh);
    old = nextOld;
    fresh = nextFresh;
  }
}

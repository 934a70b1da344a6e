// Brings the page into line with what the server has drawn.

const MARKED_PART = /<!--([\w-]+)-->(.*?)<!--\/-->/gs;
const parser = document.createElement("template");
let last = {};

// Each top-level element of the html is matched to the page by its id.
export function patchPage(html) {
  parser.innerHTML = html;
  for (const part of [...parser.content.children]) patch(document.getElementById(part.id), part);
}

// Parses only the marked parts that differ from the last html, as long as all that lies around them is the same.
export function patchChanges(html) {
  const frame = html.replace(MARKED_PART, "$1");
  const parts = html.match(MARKED_PART);
  const changed = frame === last.frame ? parts.filter((part, at) => part !== last.parts[at]).join("") : html;
  patchPage(changed.replace(MARKED_PART, "$2"));
  last = { frame, parts };
}

// Two nodes are the same thing if they have the same id, or else the same tag and first class.
const identity = (node) => node.id || node.nodeName + (node.getAttribute?.("class")?.split(" ")[0] ?? "");

// Quicker than spreading childNodes.
function childrenOf(parent) {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

// Changes only what differs, since a press on an element that is replaced loses its click.
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element)) {
    old.data = fresh.data;
    return;
  }
  // A total that has been uncovered stays so until it changes.
  if (old.hasAttribute("data-reveal") && old.dataset.reveal === fresh.dataset.reveal) return;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}

// What stays is never moved: newcomers are put in around it, and the rest is taken out.
function patchChildren(parent, freshParent) {
  const unmatched = childrenOf(parent);
  for (const fresh of childrenOf(freshParent)) {
    const wanted = identity(fresh);
    const found = unmatched.findIndex((old) => identity(old) === wanted);
    if (found < 0) {
      parent.insertBefore(fresh, unmatched[0] ?? null);
      continue;
    }
    for (const passed of unmatched.splice(0, found)) passed.remove();
    patch(unmatched.shift(), fresh);
  }
  for (const left of unmatched) left.remove();
}

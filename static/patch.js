// Brings the page into line with what the server has drawn.

const parser = document.createElement("template");

// Each top-level element of the html is matched to the page by its id.
export function patchPage(html) {
  parser.innerHTML = html;
  for (const part of [...parser.content.children]) patch(document.getElementById(part.id), part);
}

// Two nodes are the same thing if they have the same id, or else the same tag and first class.
const identity = (node) => node.id || node.nodeName + (node.getAttribute?.("class")?.split(" ")[0] ?? "");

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
  const unmatched = [...parent.childNodes];
  for (const fresh of [...freshParent.childNodes]) {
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

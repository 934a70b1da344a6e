// Talking to the server, and bringing the page into line with what it says.

// Short, so that a request lost with the Wi-Fi is sent again soon after the link returns.
const PATIENCE_MS = 1400;
const POLL_MS = 600;

export const NO_LINK = "No link to the app.";

// Resolves to { status, body }; the status is 0 when nothing came back.
export async function ask(address, { headers, patience = PATIENCE_MS, ...options } = {}) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  try {
    headers = { Accept: "application/json", ...headers };
    const response = await fetch(address, { ...options, headers, signal: stop.signal, cache: "no-store" });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { status: response.status, body: isJson ? await response.json() : { html: await response.text() } };
  } catch {
    return { status: 0, body: { message: NO_LINK } };
  } finally {
    clearTimeout(timer);
  }
}

export const askIfChanged = (address, revision) => ask(address, { headers: { "If-None-Match": `"${revision}"` } });

// Timers stop while a tablet sleeps, so waking also ends the wait.
export async function keepPolling(poll) {
  let wake = () => {};
  document.addEventListener("visibilitychange", () => wake());
  addEventListener("online", () => wake());
  for (;;) {
    await new Promise((resolve) => setTimeout((wake = resolve), POLL_MS));
    if (!document.hidden) await poll();
  }
}

// Changes only what differs, since a press on an element that is replaced loses its click.
export function patchPage(html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  for (const part of [...fresh.content.children]) patch(document.getElementById(part.id), part);
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  // A total that has been uncovered stays so until it changes.
  if (old.dataset?.reveal && old.dataset.reveal === fresh.dataset?.reveal) return;
  if (old.nodeName !== fresh.nodeName || !(old instanceof Element)) return old.replaceWith(fresh);
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const olds = [...old.childNodes];
  const freshes = [...fresh.childNodes];
  freshes.forEach((node, index) => (olds[index] ? patch(olds[index], node) : old.append(node)));
  olds.slice(freshes.length).forEach((node) => node.remove());
}

export function setBanner(text) {
  const banner = document.getElementById("banner");
  banner.toggleAttribute("hidden", !text);
  if (banner.textContent !== text) banner.textContent = text;
}

// Talking to the server, and saying so when it cannot be reached.

// Short, so that a request lost with the Wi-Fi is sent again soon after the link returns.
const PATIENCE_MS = 1400;
const POLL_MS = 600;

// The page has its own words for this.
const NO_ANSWER = { status: 0, body: {} };

// Resolves to { status, body }; the status is 0 when nothing came back.
// Not fetch, whose stream takes longer to hand over each answer on a slow processor.
export function ask(address, { method = "GET", headers, body, patience = PATIENCE_MS } = {}) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open(method, address);
    request.timeout = patience;
    for (const [name, value] of Object.entries({ Accept: "application/json", ...headers })) {
      request.setRequestHeader(name, value);
    }
    request.onloadend = () => resolve(answerTo(request));
    request.send(body);
  });
}

function answerTo(request) {
  const { status, responseText: text } = request;
  const isJson = request.getResponseHeader("Content-Type")?.includes("json");
  try {
    return status ? { status, body: isJson ? JSON.parse(text) : { html: text } } : NO_ANSWER;
  } catch {
    return NO_ANSWER; // cut off on the way
  }
}

export const askIfChanged = (address, version) => ask(address, { headers: { "If-None-Match": `"${version}"` } });

// Timers stop while a tablet sleeps, so waking also ends the wait.
export async function keepPolling(poll) {
  let wake = () => {};
  document.addEventListener("visibilitychange", () => wake());
  addEventListener("online", () => wake());
  for (;;) {
    await new Promise((resolve) => setTimeout(wake = resolve, POLL_MS));
    if (!document.hidden) await poll();
  }
}

// Hides the element while there is no text.
export function showLine(id, text) {
  const line = document.getElementById(id);
  line.toggleAttribute("hidden", !text);
  if (line.textContent !== text) line.textContent = text;
}

// The frame that shows the app's pages. It opens where it was last, and lends the outer page its title and language.
import * as cover from "./cover.js";
import * as notes from "./notes.js";
import { APP, named, SITE } from "./site.js";

const working = document.getElementById("working");
const frame = document.querySelector("iframe");
let canBeAskedAgain = false;

// The page that the outer address names, as in `#/chart` or `?preset=money`, or else the one that was shown last.
export async function firstAddress() {
  const asked = location.hash.startsWith("#/") ? location.hash.slice(2) : location.search || null;
  history.replaceState(null, "", SITE);
  const beforeReload = sessionStorage.getItem(named("address"));
  sessionStorage.removeItem(named("address"));
  return asked ?? beforeReload ?? await notes.read("address") ?? "";
}

// It takes the place of the frame's present page, since the outer address has made an entry in the history already.
export function open(address) {
  frame.hidden = false;
  frame.contentWindow.location.replace(APP + address);
}

export const go = (url) => frame.contentWindow.location.assign(url);

export const close = () => frame.remove();

// The document in the frame, from when it is opened until it is closed.
export const page = () => (frame.hidden ? null : frame.contentDocument);

export function noteWaiting(isWaiting) {
  working.hidden = !isWaiting;
}

// Told of each answer that will replace the page. A form's answer or an error is no place to come back to.
export function noteArrival({ method, url }, status) {
  canBeAskedAgain = method === "GET" && status === 200;
  if (canBeAskedAgain) remember(url);
}

// With no room to note it, the app only opens at an earlier page.
export const remember = (url) => notes.write("address", url.slice(APP.href.length)).catch(() => {});

function loaded() {
  const lang = page()?.documentElement.lang;
  if (!lang) return;
  document.title = frame.title = page().title;
  document.documentElement.lang = lang;
  localStorage.setItem(named("language"), lang);
  cover.hide();
}

// The set-up form keeps what has been typed in its address.
function rememberCurrent({ type }) {
  if (!canBeAskedAgain || !page()?.URL.startsWith(APP.href)) return;
  remember(page().URL);
  // A reload does not wait for the note to be written.
  if (type === "pagehide") sessionStorage.setItem(named("address"), page().URL.slice(APP.href.length));
}

frame.addEventListener("load", loaded);
addEventListener("pagehide", rememberCurrent);
document.addEventListener("visibilitychange", rememberCurrent);

// The outer page. It installs the site, runs the app in a worker, and answers the requests of the frame that shows it.
import { startWorker } from "./calls.js";
import * as cover from "./cover.js";
import * as frame from "./frame.js";
import "./printing.js";
import * as saving from "./saving.js";
import { APP, named, SITE } from "./site.js";
import * as versions from "./versions.js";

const STAY_ON_THIS_PAGE = { status: 204, headers: [] };
const MS_BEFORE_UPDATING = 3000;
// Safari gives up on a page after 70 seconds, and importing years of evenings can take longer.
const MS_TO_KEEP_A_PAGE_WAITING = 10_000;
// A tab of Safari on an iPhone or iPad, whose storage is erased after a week without a visit.
const forgets = navigator.standalone === false && navigator.maxTouchPoints > 0;
let app, latestRequest, lateAnswer;

async function main() {
  if (forgets && !location.hash) cover.show("install");
  else await start();
}

async function start() {
  if (!await versions.current() || !navigator.serviceWorker.controller) return install();
  cover.show("opening");
  await becomeTheOnlyTab();
  app = startWorker("app-worker.js");
  await app.call("open");
  if (await takeOver()) return;
  frame.open(await frame.firstAddress());
  if (!forgets) navigator.storage?.persist();
  setTimeout(lookForUpdate, MS_BEFORE_UPDATING);
}

// Also after a forced reload, which goes past the service worker.
async function install() {
  try {
    await navigator.serviceWorker.register(new URL("service-worker.js", SITE));
    if (!await versions.current()) {
      cover.show("downloading");
      await versions.download(cover.showProgress);
      await versions.takeOver();
    }
    await navigator.serviceWorker.ready;
    location.reload();
  } catch (error) {
    cover.show({ QuotaExceededError: "full", SecurityError: "not-allowed" }[error.name] ?? "download-failed");
  }
}

// With no network, or no room, the version in use goes on.
const lookForUpdate = () => app && versions.download().catch(() => {});

// The tab opened last takes the app from any other.
function becomeTheOnlyTab() {
  return new Promise((resolve) => {
    const hold = () => new Promise(() => resolve());
    navigator.locks.request(named("running"), { steal: true }, hold).catch(() => stop("elsewhere"));
  });
}

function stop(notice, detail) {
  app?.stop();
  app = null;
  frame.close();
  cover.show(notice, detail);
}

function fail({ name, message }) {
  const notices = { QuotaExceededError: "full", TakenOver: "elsewhere", CompileError: "too-old" };
  stop(notices[name] ?? "failed", message.trim().split("\n").pop());
}

// Starts again in the version that has been downloaded, unless an evening is in play. Says whether it does.
async function takeOver(address) {
  if (!await versions.takeOver(() => app.call("isBetweenEvenings"))) return false;
  stop("opening");
  if (address) await frame.remember(address);
  location.reload();
  return true;
}

async function answer(request) {
  const path = new URL(request.url).pathname.slice(APP.pathname.length);
  if (forgets && request.method !== "GET") {
    cover.show("install");
    return STAY_ON_THIS_PAGE;
  }
  Object.assign(request.headers, { cookie: document.cookie, "accept-language": navigator.languages.join() });
  if (request.mode !== "navigate") return app.call("answer", request);
  if (!path && request.method === "GET" && await takeOver(request.url)) return STAY_ON_THIS_PAGE;
  const ready = lateAnswer?.url === request.url && lateAnswer.response;
  [latestRequest, lateAnswer] = [request, null];
  return ready || pageIfInTime(request);
}

// If the page is slow, the frame is told to stay as it is, and asks again once the page is ready.
async function pageIfInTime(request) {
  const coming = page(request);
  const inTime = await Promise.race([coming, new Promise((resolve) => setTimeout(resolve, MS_TO_KEEP_A_PAGE_WAITING))]);
  if (inTime || !app) return inTime ?? STAY_ON_THIS_PAGE;
  cover.show("still-working");
  coming.then((response) => {
    if (request !== latestRequest || response === STAY_ON_THIS_PAGE) return;
    lateAnswer = { url: request.url.split("#")[0], response };
    frame.go(lateAnswer.url);
  }, fail);
  return STAY_ON_THIS_PAGE;
}

async function page(request) {
  frame.noteWaiting(true);
  const response = await app.call("answer", request);
  frame.noteWaiting(false);
  const file = saving.fileIn(response);
  if (file) saving.offer(file);
  else frame.noteArrival(request, response.status);
  return file ? STAY_ON_THIS_PAGE : response;
}

navigator.serviceWorker.onmessage = ({ data, ports: [port] }) => {
  if (frame.page()) answer(data).then((response) => port.postMessage(response), fail);
};
cover.onTap("reload", () => location.reload());
cover.onTap("open", (address) => (location.hash = `#/${address}`));
addEventListener("hashchange", () => {
  if (frame.page()) frame.firstAddress().then(frame.open);
  else if (!app) start().catch(fail);
});
addEventListener("online", lookForUpdate);
document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
main().catch(fail);

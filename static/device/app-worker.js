// Runs the app. It does one thing at a time, and gives no answer until what that changed is stored.
import { BlockStore } from "./block-store.js";
import { offer, startWorker } from "./calls.js";
import { KeptFolder } from "./kept-folder.js";
import { startPython, taken } from "./python.js";
import { APP } from "./site.js";

const FOLDER = "/kept";
// Long enough for a tap to have been answered and painted.
const MS_BEFORE_REVIEW = 300;
const MS_TO_STAY_FULL = 5000;
const MS_TO_KEEP_THE_ODDS_WORKER = 5 * 60_000;

const store = new BlockStore();
let pyodide, folder, server, oddsWorker, oddsOnTheirWay, reviewTimer, idleTimer;
let lastTurn = Promise.resolve();

const backupsNeeded = new Set();
// Each backup is as large as the database, and is seldom read.
const isWanted = (path) => !path.includes("/backups/") || backupsNeeded.has(path);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function open() {
  const loaded = store.claim().then(() => store.load(isWanted));
  let files;
  [pyodide, files] = await Promise.all([startPython("libraries", "referee", "code", "pages"), loaded]);
  folder = new KeptFolder(pyodide.FS, FOLDER);
  folder.fill(files);
  await startServer();
  // A migration and the backup before it are stored together, or neither is.
  await save().catch(goBack);
}

async function startServer() {
  server = pyodide.runPython(`
from pathlib import Path
from companion.web.device.server import Server
Server(Path("${FOLDER}"), ${JSON.stringify(APP.pathname.slice(0, -1))})
`);
  if (folder.missed.size) await restart();
}

// Drops what has not been saved, and loads any backup that the app has tried to read.
async function restart() {
  for (const path of folder.missed) backupsNeeded.add(path);
  server.close();
  folder.fill(await store.load(isWanted));
  await startServer();
}

async function save() {
  const changes = !folder.isFull && folder.takeChanges();
  if (changes) await store.save(changes);
}

// Resolves to what `work` gives, once what it wrote is stored. If that fails, it is tried again from what is stored.
function inTurn(work) {
  const attempt = async () => {
    const result = work();
    if (folder.missed.size) return restart().then(attempt);
    await save();
    return result;
  };
  const turn = lastTurn.then(() => attempt().catch((error) => goBack(error).then(attempt)));
  // After a failed save the folder holds what is not stored, so every later turn must fail too.
  const ended = turn.catch((error) => error instanceof DOMException && Promise.reject(error));
  // The pause lets this answer leave before the next piece of work begins.
  lastTurn = ended.then(() => pause(0));
  lastTurn.catch(console.error);
  return turn;
}

async function goBack(error) {
  if (!(error instanceof DOMException) || error.name === "TakenOver") throw error;
  await store.reconnect();
  // SQLite then finds the disk full, so the app refuses taps in its own words, and can still be read and exported.
  folder.isFull = error.name === "QuotaExceededError";
  await restart();
  pause(MS_TO_STAY_FULL).then(() => (folder.isFull = false));
}

// A request that lacked some odds is repeated as they arrive, for as long as its page would have waited.
async function answer({ method, url, headers, body }) {
  const began = performance.now();
  const { pathname, search } = new URL(url);
  const path = pathname.slice(APP.pathname.length - 1);
  for (;;) {
    const [status, sent, content, patience, isSheets] = await inTurn(() => {
      const given = [pyodide.toPy(headers), pyodide.toPy(new Uint8Array(body))];
      const result = taken(server.answer(method, path, search.slice(1), ...given));
      for (const value of given) value.destroy();
      return result;
    });
    if (method !== "GET") reviewSoon();
    const odds = fetchOdds();
    // Fitting the sheets to their pages takes nearly as much memory as the odds do, and asks for no more of them.
    if (isSheets && !oddsOnTheirWay) stopOddsWorker();
    const msLeft = began + 1000 * patience - performance.now();
    if (msLeft <= 0 || !await Promise.race([odds, pause(msLeft)])) return { status, headers: sent, body: content };
  }
}

function reviewSoon() {
  clearTimeout(reviewTimer);
  reviewTimer = setTimeout(() => inTurn(() => server.review()).then(fetchOdds, console.error), MS_BEFORE_REVIEW);
}

// Has the oldest open question worked out. Resolves to whether asking the app again may now get further.
function fetchOdds() {
  if (oddsOnTheirWay) return oddsOnTheirWay;
  const asker = server;
  const question = taken(asker.next_question());
  if (!question) return Promise.resolve(true);
  clearTimeout(idleTimer);
  oddsWorker ??= startWorker("odds-worker.js");
  oddsOnTheirWay = oddsWorker.call("workOut", question).then((result) => {
    const bytes = pyodide.toPy(result);
    asker.receive_odds(bytes);
    bytes.destroy();
    oddsOnTheirWay = null;
    idleTimer = setTimeout(stopOddsWorker, MS_TO_KEEP_THE_ODDS_WORKER);
    reviewSoon();
    fetchOdds();
    return true;
  }, (error) => {
    // It may have run out of memory. The next request starts another.
    console.error(error);
    stopOddsWorker();
    return false;
  });
  return oddsOnTheirWay;
}

function stopOddsWorker() {
  clearTimeout(idleTimer);
  oddsWorker?.stop();
  oddsWorker = oddsOnTheirWay = null;
}

offer({ open, answer, isBetweenEvenings: () => inTurn(() => server.is_between_evenings()) });

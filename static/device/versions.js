// Downloads each version of the site into a cache of its own. The service worker serves the one that is named current.
import { read, write } from "./notes.js";
import { named, SITE } from "./site.js";

const PREFIX = named("version ");
const LOCK = named("versions");

export const current = () => read("current");

// The version that is whole and waits to take over, if there is one.
export async function waiting() {
  const latest = await read("latest");
  return latest && latest !== await current() ? latest : null;
}

// Makes the waiting version current if `isAllowed()`, and says whether it did. That is one write, so it is whole or not
// at all. It does not happen during a download, which may delete that version.
export function takeOver(isAllowed = () => true) {
  return navigator.locks.request(LOCK, { ifAvailable: true }, async (lock) => {
    const version = lock && await waiting();
    if (!version || !await isAllowed()) return false;
    await write("current", version);
    return true;
  });
}

// Fetches what the host has now, carrying on from an earlier attempt. `progress` is told the share that has arrived.
export async function download(progress = () => {}) {
  const { id, files } = await (await get("version.json")).json();
  await navigator.locks.request(LOCK, async () => {
    const version = PREFIX + id;
    const isWhole = version === await read("latest");
    if (!isWhole) await write("latest", "");
    const inUse = await current();
    for (const name of await caches.keys()) {
      if (name.startsWith(PREFIX) && name !== version && name !== inUse) await caches.delete(name);
    }
    if (isWhole) return;
    await fill(version, inUse, files, progress);
    await write("latest", version);
  });
}

async function fill(version, inUse, files, progress) {
  const cache = await caches.open(version);
  const size = files.reduce((sum, file) => sum + file.size, 0);
  let arrived = 0;
  const count = (bytes) => progress((arrived += bytes) / size);
  await Promise.all(files.map(async (file) => {
    const address = new URL(file.path, SITE);
    const held = await Promise.all(
      [version, inUse].map((cacheName) => cacheName && caches.match(address, { cacheName })),
    );
    const same = held.find((response) => response?.headers.get("ETag") === file.sha256);
    if (same) count(file.size);
    if (!same || same !== held[0]) await cache.put(address, same ?? await unpacked(file, count));
  }));
}

async function get(path) {
  const response = await fetch(new URL(path, SITE), { cache: "no-store" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

async function unpacked({ path, type, sha256 }, count) {
  const reader = (await get(`packed/${sha256}`)).body.getReader();
  const chunks = [];
  for (let chunk; (chunk = (await reader.read()).value);) {
    chunks.push(chunk);
    count(chunk.length);
  }
  const packed = await new Blob(chunks).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", packed));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256) {
    throw new Error(`${path} was changed on the way`);
  }
  const content = new Response(new Response(packed).body.pipeThrough(new DecompressionStream("gzip")));
  return new Response(await content.arrayBuffer(), { headers: { "Content-Type": type, ETag: sha256 } });
}

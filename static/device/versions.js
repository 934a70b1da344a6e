// Downloads each version of the site into a cache of its own. The service worker serves the one that is named current.
import { read, write } from "./notes.js";
import { named, SITE } from "./site.js";

const PREFIX = named("version ");

export const current = () => read("current");

// The version that is whole and waits to take over, if there is one.
export async function waiting() {
  const latest = await read("latest");
  return latest && latest !== await current() ? latest : null;
}

// One write, so that a version takes over whole or not at all.
export const makeCurrent = (version) => write("current", version);

// Fetches what the host has now, carrying on from an earlier attempt. `progress` is told the share that has arrived.
export async function download(progress = () => {}) {
  const { id, files } = await (await get("version.json")).json();
  const version = PREFIX + id;
  if (version === await read("latest")) return;
  await write("latest", "");
  const keep = [version, await current()];
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !keep.includes(name)) await caches.delete(name);
  }
  const cache = await caches.open(version);
  const size = files.reduce((sum, file) => sum + file.size, 0);
  let arrived = 0;
  const count = (bytes) => progress((arrived += bytes) / size);
  await Promise.all(files.map(async (file) => {
    const address = new URL(file.path, SITE);
    const held = await Promise.all(keep.map((cacheName) => cacheName && caches.match(address, { cacheName })));
    const same = held.find((response) => response?.headers.get("ETag") === file.sha256);
    if (same) count(file.size);
    if (!same || same !== held[0]) await cache.put(address, same ?? await unpacked(file, count));
  }));
  await write("latest", version);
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

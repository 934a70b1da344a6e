// A few short texts that the service worker can read too, and that outlast a kill, as localStorage may not.
import { named, SITE } from "./site.js";

const cacheName = named("notes");

export async function read(note) {
  const found = await caches.match(new URL(note, SITE), { cacheName });
  return found?.text();
}

export async function write(note, text) {
  await (await caches.open(cacheName)).put(new URL(note, SITE), new Response(text));
}

// Serves the current version's files from its cache, and passes the frame's requests to the outer page, which runs
// the app. `.ci/site` copies it to the site's root. The browser replaces it at a time of its own, so it must work with
// the outer page of any version.
"use strict";

const SITE = new URL("./", location);
const APP = new URL("app/", SITE);
const NO_BODY = [204, 304];

addEventListener("install", () => self.skipWaiting());

addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(SITE.href)) return;
  const path = request.url.slice(SITE.href.length);
  if (/^(version\.json|packed\/|licences\/)/.test(path)) return;
  if (!path.startsWith("app/") || path.startsWith("app/static/")) event.respondWith(file(request));
  else if (request.destination === "document") event.respondWith(inTheOuterPage(request));
  else event.respondWith(fromTheApp(request));
});

async function file(request) {
  const current = await caches.match(new URL("current", SITE), { cacheName: `${SITE.pathname}notes` });
  const address = new URL(new URL(request.url).pathname.replace(/\/$/, "/index.html"), SITE);
  const found = current && await caches.match(address, { cacheName: await current.text() });
  return found ?? fetch(request);
}

function inTheOuterPage({ url }) {
  return Response.redirect(`${SITE}#/${url.slice(APP.href.length)}`, 303);
}

async function fromTheApp(request) {
  const { method, url, mode } = request;
  const asked = { method, url, mode, headers: Object.fromEntries(request.headers), body: await request.arrayBuffer() };
  const windows = await self.clients.matchAll();
  const outerPages = windows.filter((page) => !page.url.startsWith(APP.href));
  if (!outerPages.length) return Response.error();
  // Of several tabs, only the one that runs the app answers.
  const { status, headers, body } = await Promise.race(outerPages.map((page) => ask(page, asked)));
  const location = new Headers(headers).get("Location");
  if (location) return Response.redirect(new URL(location, url), status);
  return new Response(NO_BODY.includes(status) ? null : body, { status, headers });
}

function ask(page, request) {
  const { port1, port2 } = new MessageChannel();
  page.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

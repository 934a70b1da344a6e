// The paired devices: a new one appears as it pairs, and a revoked one is struck out.
import { ask, keepPolling } from "../link.js";

const devices = document.getElementById("devices");
const news = document.getElementById("paired");

// A revoked device keeps its row, so that the second tap of a double tap cannot land on the next one's Revoke.
async function revoke(form) {
  const button = form.querySelector("button");
  button.disabled = true;
  const answer = await fetch(form.action, { method: "POST", body: new FormData(form) }).catch(() => null);
  // Sent again as a plain form, a failure gets its own page.
  if (!answer || !answer.ok) return form.submit();
  // Revoking changes the invitation.
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const id of ["qr", "code"]) {
    const [shown, fresh] = [document.getElementById(id), page.getElementById(id)];
    if (shown && fresh) shown.replaceWith(fresh);
  }
  form.closest("li").classList.add("revoked");
  button.textContent = form.dataset.revoked;
  news?.replaceChildren();
}

// New rows go last, so that no button moves and a name being typed is kept.
async function showNewDevices() {
  const { status, body } = await ask(devices.dataset.rows);
  if (status !== 200) return;
  const shown = [...devices.querySelectorAll("li")].map((row) => row.dataset.device);
  for (const row of new DOMParser().parseFromString(body.html, "text/html").querySelectorAll("[data-device]")) {
    if (shown.includes(row.dataset.device)) continue;
    devices.querySelector("ul").append(row);
    devices.hidden = false;
    news.textContent = row.dataset.news;
  }
}

devices.addEventListener("submit", (event) => {
  if (!event.target.dataset.revoked) return;
  event.preventDefault();
  revoke(event.target);
});
if (news) keepPolling(showNewDevices);

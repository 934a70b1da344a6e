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
}

for (const form of document.querySelectorAll("[data-revoked]")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    revoke(form);
  });
}

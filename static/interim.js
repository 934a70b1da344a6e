// Draws the table's page for as long as it has neither felt.js nor the queue's strip.
import { patchPage } from "./patch.js";

if (!document.getElementById("queue")) {
  const request = new XMLHttpRequest();
  request.open("GET", `${document.querySelector("main").dataset.address}/queue`, false);
  request.send();
  for (const id of ["banner", "announcement"]) document.getElementById(id).remove();
  document.getElementById("notice").outerHTML = request.responseText;
  document.addEventListener("companion:view", ({ detail: view }) => {
    patchPage(view.html);
    for (const key of document.querySelectorAll("[data-move]")) {
      key.classList.toggle("dim", !view.lit.includes(key.dataset.move));
    }
    document.getElementById("card-keys").hidden = view.byTotals;
    document.getElementById("total-keys").hidden = !view.byTotals;
  });
}

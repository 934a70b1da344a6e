// Loads the hint again when the table moves on, so that it is never for cards that have changed.
import { askIfChanged, keepPolling } from "../link.js";

const page = document.querySelector("main").dataset;
let leaving = false;

keepPolling(async () => {
  if (leaving) return;
  leaving = [200, 404].includes((await askIfChanged(page.view, page.tag)).status);
  if (leaving) location.reload();
});

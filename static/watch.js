import { askIfChanged, keepPolling, setBanner } from "./link.js";
import { patchPage } from "./patch.js";

const state = document.querySelector("main").dataset;

keepPolling(async () => {
  const { status, body } = await askIfChanged(state.view, state.revision);
  setBanner(status === 200 || status === 304 ? "" : body.message);
  if (status !== 200) return;
  patchPage(body.html);
  state.revision = body.revision;
});

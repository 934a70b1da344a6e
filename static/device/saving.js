// Hands over a file that the app has made. In the frame, a home-screen app would show it with no way back.
import * as cover from "./cover.js";

const MS_TO_START_SAVING = 60_000;
let offered;

// The file that an answer carries for downloading, if it does.
export function fileIn({ headers, body }) {
  const sent = new Headers(headers);
  const name = sent.get("Content-Disposition")?.match(/^attachment; filename="?([^";]+)/)?.[1];
  return name && new File([body], name, { type: sent.get("Content-Type").split(";")[0] });
}

// The system's sheet opens only during a tap, and the one that asked for the file may be too long ago.
export function offer(file) {
  offered = file;
  if (navigator.canShare?.({ files: [file] })) return cover.show("file", file.name);
  cover.hide();
  save(file);
}

function save(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MS_TO_START_SAVING);
}

async function share(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // Chrome says that it can share a zip, and then refuses to.
    if (error.name === "NotAllowedError") save(file);
  }
}

cover.onTap("file", (choice) => {
  cover.hide();
  ({ share, save })[choice]?.(offered);
});

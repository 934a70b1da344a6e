// Share: the system's sheet where there is one. Plain http has neither that nor the clipboard API, so there the text is
// selected and copied by the old command. If even that is refused, the text stays in view, selected.
const button = document.querySelector("[data-share]");
const text = document.querySelector("#to-share");
const status = document.querySelector("#shared");

function copy() {
  text.hidden = false;
  text.focus({ preventScroll: true });
  text.setSelectionRange(0, text.value.length);
  const isCopied = document.execCommand("copy");
  status.textContent = isCopied ? button.dataset.copied : button.dataset.selected;
  text.hidden = isCopied;
  if (isCopied) button.focus({ preventScroll: true });
}

/* eslint-disable no-restricted-properties -- without the sheet, the text is copied */
button.addEventListener("click", () => {
  if (!navigator.share) {
    copy();
    return;
  }
  // Closing the sheet, or tapping again while it is open, is no failure.
  navigator.share({ text: text.value }).catch(({ name }) => {
    if (name !== "AbortError" && name !== "InvalidStateError") copy();
  });
});

// Keeps what was typed into a form in the page's own address, where a reload, Back and another language find it again.

const RETRY_MS = 1000;
let retry;

export function keepInAddress(form, query) {
  const address = `${form.action}?${new URLSearchParams(query)}`;
  for (const link of document.querySelectorAll(".languages a")) link.href = `${address}&lang=${link.lang}`;
  clearTimeout(retry);
  try {
    if (address !== location.href) history.replaceState(null, "", address);
  } catch {
    retry = setTimeout(keepInAddress, RETRY_MS, form, query); // Safari allows only so many in half a minute
  }
}

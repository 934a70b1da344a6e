// The cover of the outer page, which shows one notice at a time.

const cover = document.getElementById("cover");
const all = (selector) => [...document.querySelectorAll(selector)];

export function show(name, detail = "") {
  for (const notice of all("[data-notice]")) notice.hidden = notice.dataset.notice !== name;
  for (const notices of all("#cover [lang]")) notices.hidden = notices.lang !== document.documentElement.lang;
  for (const line of all("[data-detail]")) line.textContent = detail;
  for (const frame of all("iframe")) frame.inert = true;
  cover.hidden = false;
}

export function hide() {
  cover.hidden = true;
  for (const frame of all("iframe")) {
    frame.inert = false;
    frame.contentWindow.focus();
  }
}

export function showProgress(share) {
  for (const bar of all("progress[value]")) bar.value = share;
}

// Calls `act` with the value of `data-NAME` whenever a button that has it is tapped.
export function onTap(name, act) {
  cover.addEventListener("click", ({ target }) => {
    const button = target.closest(`[data-${name}]`);
    if (button) act(button.dataset[name]);
  });
}

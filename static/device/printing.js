// The browser's own Print would give only the part of the frame that is in view. So while it prints, the outer page
// holds a copy of the frame's page. The app's Print buttons print the frame itself, and need none of this.
import * as frame from "./frame.js";

const HIDE_THE_SHELL = "body > :is(iframe, #cover, #working) { display: none !important; }";
let copies = [];

function copyOf(sheet) {
  const copy = new CSSStyleSheet({ media: sheet.media.mediaText });
  copy.replaceSync(Array.from(sheet.cssRules, (rule) => rule.cssText).join("\n"));
  return copy;
}

addEventListener("beforeprint", () => {
  const page = frame.page();
  if (!page || copies.length) return;
  page.defaultView.dispatchEvent(new Event("beforeprint"));
  const own = Array.from(document.styleSheets, (sheet) => sheet.href);
  const hiding = new CSSStyleSheet();
  hiding.replaceSync(HIDE_THE_SHELL);
  document.adoptedStyleSheets = [
    ...[...page.styleSheets].filter(({ href }) => !own.includes(href)).map(copyOf),
    hiding,
  ];
  copies = Array.from(page.body.children, (child) => document.importNode(child, true));
  document.body.className = page.body.className;
  document.body.append(...copies);
});

addEventListener("afterprint", () => {
  for (const copy of copies.splice(0)) copy.remove();
  document.adoptedStyleSheets = [];
  document.body.className = "shell";
});

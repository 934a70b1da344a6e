import stylelint from "stylelint";
import { browsers, isNewKeyword } from "./too-new.js";

// A browser that ignores these loses a little polish and nothing else.
const HARMLESS = [
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.accent-color",
  "properties.cursor",
  "properties.overscroll-behavior",
  "properties.print-color-adjust",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-underline-offset",
  "properties.text-wrap",
  "properties.user-select",
  "at-rules.page",
  "selectors.focus-visible",
];

function fault({ prop, value, parent }) {
  const inFlex = parent.some((other) => other.prop === "display" && other.value.endsWith("flex"));
  if (inFlex && /^(row-|column-)?gap$/.test(prop)) return "Safari 14.0 has no gap in flex: use a grid, or margins.";
  if (HARMLESS.includes(`properties.${prop}`)) return;
  const keyword = value.split(/[\s,]+/).find((word) => isNewKeyword(prop, word));
  if (keyword) return `Some browser in .browserslistrc lacks ${prop}: ${keyword}.`;
}

const ruleName = "companion/declarations";
const declarations = stylelint.createPlugin(ruleName, () => (root, result) => {
  root.walkDecls((node) => {
    const message = fault(node);
    if (message) stylelint.utils.report({ ruleName, result, node, message });
  });
});

export default {
  extends: "stylelint-config-recommended",
  plugins: ["stylelint-browser-compat", declarations],
  rules: {
    "plugin/browser-compat": [true, {
      browserslist: browsers,
      allow: { features: HARMLESS, partialImplementation: true, prefix: true },
    }],
    [ruleName]: true,
    "unit-disallowed-list": [["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax", "lh", "rlh"]],
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "supports"] }],
    // It is Safari 14's only way to say `overflow-wrap: anywhere`.
    "declaration-property-value-keyword-no-deprecated": [true, { ignoreKeywords: ["break-word"] }],
    "no-descending-specificity": null,
  },
};

import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";
import { browsers, newMembers } from "./too-new.js";

const tooNew = [...newMembers()].map(([property, owner]) => ({
  property,
  message: `Some browser in .browserslistrc lacks ${owner}.${property}.`,
}));

// Without types, an array's own map, filter and so on look like the new methods of iterators.
const iteratorMethods = Object.keys(es.rules).filter((rule) => rule.startsWith("no-iterator-prototype-"))
  .map((rule) => `es-x/${rule}`);

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2021"],
  {
    // ES2021 is the last edition that Safari 14.0 can parse: no class fields, #private or top-level await.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    settings: { browsers, "es-x": { aggressive: true } },
    rules: {
      ...Object.fromEntries(iteratorMethods.map((rule) => [rule, ["error", { aggressive: false }]])),
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-weakrefs": "error",
      "no-restricted-properties": ["error", ...tooNew],
      "no-restricted-syntax": ["error", {
        selector: "MemberExpression[object.name=AbortSignal]",
        message: "Safari 14 has no AbortSignal.timeout, .any or .abort.",
      }],
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    // The site needs a recent browser. start.js runs in any, and says so.
    files: ["**/static/device/*.js"],
    ignores: ["**/start.js"],
    rules: { "compat/compat": "off", "no-restricted-properties": "off" },
  },
  {
    files: ["**/page.js", "**/device/start.js", "**/service-worker.js"],
    languageOptions: { sourceType: "script" },
  },
];

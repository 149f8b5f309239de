// Run by lint_scripts.py.

import browserslist from "./oldest_browsers.mjs";

// A browser without one of these drops it, and loses only polish.
const DISPENSABLE = [
  "properties.accent-color",
  "properties.align-content.flex_context.safe_unsafe",
  "properties.justify-content.flex_context.safe_unsafe",
  "properties.resize",
  "properties.text-size-adjust",
  "selectors.focus-visible",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { browserslist, allow: { features: DISPENSABLE, partialImplementation: true } }],
  },
};

// Run by lint_scripts.py.

import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import globals from "globals";

import browsers from "./oldest_browsers.mjs";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
// Methods of elements, whose types eslint-plugin-compat cannot see.
const TOO_NEW = ["checkVisibility", "replaceChildren", "requestSubmit", "showPicker", "showPopover"];

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  esx.configs["flat/restrict-to-es2020"],
  {
    settings: { browsers, lintAllEsApis: true, "es-x": { aggressive: true } },
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Users' text stays text." })),
        ...TOO_NEW.map((property) => ({ property, message: "One of the oldest browsers lacks it." })),
        ...["randomUUID", "wakeLock", "clipboard", "serviceWorker"].map((property) => ({
          property,
          message: "A phone on plain HTTP lacks it, although the tests' loopback address has it.",
        })),
      ],
      "no-restricted-globals": ["error", { name: "WebSocket", message: "Safari 26 can leave it connecting for ever." }],
    },
  },
  {
    files: ["**/old.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
];

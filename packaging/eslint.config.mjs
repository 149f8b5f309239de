// Run by lint_scripts.py.

import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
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

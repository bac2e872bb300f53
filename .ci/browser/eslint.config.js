import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Text must stay text." }));

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "prefer-const": "error", "no-restricted-properties": ["error", ...markup] } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: [".ci/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

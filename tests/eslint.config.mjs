// Patterns are relative to the repository's root, where scripts/lint runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["tests/**", "scripts/**"], languageOptions: { globals: globals.node } },
  { files: ["editors/**"], languageOptions: { globals: globals.node, sourceType: "commonjs" } },
  { files: ["tools/**"], languageOptions: { globals: globals.browser } },
];

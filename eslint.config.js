import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["**/target/", "**/.lake/", "**/.venv/", "**/node_modules/", "**/out/", "**/dist/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.{ts,tsx}"] })),
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // The scripts of pages lie beside the Rust or Lean that includes them.
  { files: ["apps/*/src/**/*.js", "lean/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["*.js", "editors/**"], languageOptions: { globals: globals.node } },
  // A browser test has functions that run in its page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "srcdoc"];

export default defineConfig({ ignores: ["dist"] }, js.configs.recommended, typescript.configs.strictTypeChecked, {
  languageOptions: { parserOptions: { project: "./tsconfig.json" } },
  rules: {
    // The compiler checks names, in the JavaScript too.
    "no-undef": "off",
    "no-restricted-properties": ["error", ...MARKUP.map((property) => ({ property, message: "Text must stay text." }))],
  },
});

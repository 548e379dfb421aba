import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Text goes in as text.",
}));

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...markup],
    },
  },
  { files: ["tests/**", "tools/**"], languageOptions: { globals: globals.node } },
];

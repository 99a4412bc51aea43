import js from "@eslint/js";

export default [
  { ignores: ["dist/", "release/", ".tools/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      // tsc does this better: it knows which globals a page has and which a worker has.
      "no-undef": "off",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];

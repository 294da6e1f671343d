import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import hooks from "eslint-plugin-react-hooks";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["src/connection/api.gen.ts", "*.js", "coverage"] },
  js.configs.recommended,
  // Web APIs that a browser in package.json's browserslist lacks. tsconfig's `lib` does so for the language.
  compat.configs["flat/recommended"],
  ts.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { "react-hooks": hooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
);

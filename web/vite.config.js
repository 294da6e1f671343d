import { marked } from "marked";
import { defineConfig } from "vite";

// The rules in the page are the rule pages of docs/, so that there is one text to keep right.
const rulePages = {
  name: "rule-pages",
  transform(text, id) {
    if (!id.endsWith(".md")) return null;
    const html = marked
      .parse(text)
      .replace(/<h1>.*?<\/h1>/, "")
      .replace(/<a href="(?!https?:)[^"]*">(.*?)<\/a>/g, "$1");
    return { code: `export default ${JSON.stringify(html)};`, moduleType: "js" };
  },
};

export default defineConfig({
  plugins: [rulePages],
  build: { outDir: "../src/worldsfair/server/client", emptyOutDir: true, assetsInlineLimit: 0 },
  server: { fs: { allow: [".."] }, proxy: { "/api": { target: "http://127.0.0.1:1889", ws: true } } },
});

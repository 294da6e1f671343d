import { createRequire } from "node:module";
import { marked } from "marked";
import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };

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

// `import body from "game-icon:duck"` gives that one silhouette, out of four thousand.
const gameIcons = {
  name: "game-icons",
  resolveId: (id) => (id.startsWith("game-icon:") ? `\0${id}` : null),
  load(id) {
    if (!id.startsWith("\0game-icon:")) return null;
    const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
    return `export default ${JSON.stringify(icons[id.split(":")[1]].body)};`;
  },
};

export default defineConfig({
  plugins: [rulePages, gameIcons],
  build: {
    target: manifest.browserslist.map((oldest) => oldest.replace(" >= ", "")),
    outDir: "../src/worldsfair/server/client",
    emptyOutDir: true,
    assetsInlineLimit: 0,
  },
  // A service worker's address must never change, and its folder is its scope.
  worker: { rolldownOptions: { output: { entryFileNames: "service-worker.js" } } },
  test: {
    pool: "threads",
    environment: "happy-dom",
    coverage: {
      include: ["src/**/*.ts"],
      exclude: ["src/**/*.{gen,d,test}.ts"],
      reporter: ["text-summary", "html"],
    },
  },
  server: { fs: { allow: [".."] }, proxy: { "/api": { target: "http://127.0.0.1:1889", ws: true } } },
});

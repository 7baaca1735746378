import { defineConfig } from "vitest/config";

export default defineConfig({
  root: "ui",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  test: { include: ["**/*.test.ts"] },
});

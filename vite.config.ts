import { defineConfig } from "vitest/config";
import messages from "./ui/messages/en.json" with { type: "json" };

export default defineConfig({
  root: "ui",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  plugins: [
    { name: "too-old-message", transformIndexHtml: (html) => html.replace("%tooOld%", messages.tooOld) },
  ],
  build: {
    // ui/public/check-web-view.js turns anything older away.
    target: ["chrome99", "safari15.4"],
    outDir: "../dist",
    emptyOutDir: true,
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
    // Screens share classes, whichever script they are in.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
  },
  test: { include: ["**/*.test.ts"] },
});

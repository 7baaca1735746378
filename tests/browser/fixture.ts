import { rmSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { Bridge } from "../support/bridge";
import { scratchFolder } from "../support/paths";
import { Player } from "../support/player";

export { expect };

/** Each test has a bridge and a data folder of its own, and fails on any error or outside request. */
export const test = base.extend<{ bridge: Bridge; player: Player }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to learn what a fixture needs
  bridge: async ({}, use) => {
    const folder = scratchFolder();
    const bridge = new Bridge(folder);
    await use(bridge);
    await bridge.close();
    rmSync(folder, { recursive: true });
  },
  player: async ({ page, bridge, hasTouch }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await bridge.open(page);
    await use(new Player(page, hasTouch));
    expect(errors).toEqual([]);
    expect(bridge.requests.filter((url) => new URL(url).host !== "tauri.localhost")).toEqual([]);
  },
});

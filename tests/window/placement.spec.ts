import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Desktop } from "../support/desktop";
import { AppWindow } from "../support/window";
import { expect, test } from "./fixture";

function windowId(desktop: Desktop): string {
  return desktop.xdotool("search", "--onlyvisible", "--name", "^Hex$");
}

/** The window's place and size, as the display has them. */
function frame(desktop: Desktop): string {
  return desktop.xdotool("getwindowgeometry", windowId(desktop)).replace(/^Window \d+/, "");
}

test("the window comes back at its size and place, however often", async ({ desktop }) => {
  let app = await AppWindow.launch(desktop);
  desktop.xdotool("windowsize", "--sync", windowId(desktop), "800", "600");
  desktop.xdotool("windowmove", "--sync", windowId(desktop), "230", "170");
  await expect.poll(() => app.evaluate("return innerWidth")).toBe(800);
  const chosen = frame(desktop);
  for (let restart = 0; restart < 2; restart++) {
    await app.quit();
    app = await AppWindow.launch(desktop);
    await expect.poll(() => frame(desktop)).toBe(chosen);
  }
});

test("a damaged record of the window does not harm the start", async ({ desktop }) => {
  const file = join(desktop.home, ".config/org.hexgame.hex/.window-state.json");
  const sound = { width: 800, height: 600, x: 0, y: 0, prev_x: 0, prev_y: 0 };
  const flags = { maximized: false, visible: true, decorated: true, fullscreen: false };
  const record = (changes: object): string => JSON.stringify({ main: { ...sound, ...flags, ...changes } });
  mkdirSync(dirname(file), { recursive: true });
  for (const text of [
    record({}).slice(0, 40),
    record({ width: 60_000, height: 60_000 }),
    record({ x: 2 ** 31 - 1 }),
  ]) {
    writeFileSync(file, text);
    const app = await AppWindow.launch(desktop);
    expect(frame(desktop), text).toContain("1200x");
    await app.quit();
  }
});

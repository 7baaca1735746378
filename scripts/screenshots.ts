/** Takes each screen on each device, light and dark, into `screenshots/`. Arguments narrow it to some devices. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { Bridge } from "../tests/support/bridge";
import { chromiumOptions } from "../tests/support/chromium";
import { ROOT, scratchFolder } from "../tests/support/paths";
import { DEVICES, Player } from "../tests/support/player";

const OPENING = "f6 g4 e5 d7 c8 d8 f7 h5 g7 h7 e9 g8 f3 e4";
const FINISH = "i2 c5 a9 j4 b6 a7 b10 j7 h9 b7 c7";
const WIN = "d6 f5 e3 g5 f2 h4 f1 i4 e6 j3 d5 k2 f4 k1 e7 j1 e8 h1 d9 h2 d10 i1 d11";

async function tour(player: Player, bridge: Bridge, shoot: (name: string) => Promise<void>): Promise<void> {
  const play = async (cells: string): Promise<void> => {
    for (const name of cells.split(" ")) {
      if (await bridge.call("winner")) return;
      await bridge.call("play", { cell: { col: name.charCodeAt(0) - 97, row: Number(name.slice(1)) - 1 } });
    }
  };
  const sheet = async (name: string): Promise<void> => {
    await shoot(name);
    await player.press("Close");
  };
  await shoot("01-start");
  await player.press("New");
  await sheet("02-new-game");
  await bridge.call("new_game", { setup: { width: 11, height: 11, opening: "pie" } });
  await play("c2 f6 d8");
  await shoot("03-pie");

  const players: [{ name: string }, { name: string }] = [{ name: "Ann" }, { name: "Bob" }];
  await bridge.call("new_game", {
    setup: {
      width: 11,
      height: 11,
      opening: "swap",
      players,
      clock: { initialMs: 300_000, incrementMs: 5000 },
    },
  });
  await play("c2");
  await shoot("04-swap");
  await bridge.call("swap");
  await play(`${OPENING} ${FINISH}`);
  await shoot("05-play");
  await player.press("Menu");
  await sheet("06-menu");
  await player.press("Options");
  await sheet("07-options");

  const plain = await bridge.call("change_settings", { changes: {} });
  await bridge.call("change_settings", {
    changes: {
      background: "water",
      stones: "blackWhite",
      moveNumbers: true,
      shading: true,
      faceToFace: true,
      portraitShape: "diamond",
      landscapeShape: "flat",
    },
  });
  await shoot("08-face-to-face");
  await bridge.call("change_settings", {
    changes: {
      ...plain,
      background: "hidden",
      borders: false,
      portraitShape: "checkerboard",
      landscapeShape: "checkerboard",
    },
  });
  await shoot("09-checkerboard");
  await bridge.call("change_settings", { changes: plain });

  await play(WIN);
  await player.page.waitForTimeout(1000);
  await shoot("10-win");
  await player.fromMenu("How to play");
  await sheet("11-help");
  await player.fromMenu("Share or export");
  await sheet("12-share");

  await player.press("Analyse");
  await bridge.call("step_analysis", { step: { kind: "depth", depth: 9 } });
  await bridge.call("edit_analysis", { edit: { kind: "play", cell: { col: 7, row: 7 } } });
  await bridge.call("edit_analysis", { edit: { kind: "mark", cell: { col: 5, row: 5 }, mark: "triangle" } });
  await bridge.call("edit_analysis", { edit: { kind: "label", cell: { col: 7, row: 5 }, text: "A" } });
  await shoot("13-analysis");
  if (await player.page.getByRole("radio", { name: "Edit" }).isVisible()) await player.press("Edit");
  await shoot("14-edit");
  await player.press("Back");
  await player.fromMenu("Saved games");
  await shoot("15-library");

  await player.press("Back");
  await player.press("New");
  await player.press("Computer");
  await sheet("16-new-computer-game");
  const computer = { level: 5, opens: false };
  await bridge.call("new_game", { setup: { width: 9, height: 9, opening: "none", computer } });
  await play("e5");
  await shoot("17-thinking");
  await player.press("Hint");
  await player.page.getByText(/^Try /).first().waitFor();
  await shoot("18-hint");
  for (let game = 0; game < 3; game++) {
    await bridge.call("restart");
    await bridge.call("resign");
  }
  await shoot("19-another-level");
  await bridge.call("new_game", {
    setup: { width: 9, height: 9, opening: "pie", computer: { level: 5, opens: true } },
  });
  await player.page.getByText("Your choice").first().waitFor();
  await shoot("20-computer-pie");
}

const wanted = process.argv.slice(2);
const browser = await chromium.launch(chromiumOptions());
for (const [name, device] of Object.entries(DEVICES).filter(
  ([name]) => wanted.length === 0 || wanted.includes(name),
)) {
  for (const colorScheme of ["light", "dark"] as const) {
    const folder = scratchFolder();
    const bridge = new Bridge(folder);
    const page = await browser.newPage({ ...device, colorScheme });
    await bridge.open(page);
    await tour(new Player(page, device.hasTouch), bridge, async (screen) => {
      await page.waitForTimeout(300);
      await page.screenshot({ path: join(ROOT, "screenshots", `${name}-${colorScheme}-${screen}.png`) });
    });
    await page.close();
    await bridge.close();
    rmSync(folder, { recursive: true });
  }
}
await browser.close();

import AxeBuilder from "@axe-core/playwright";
import type { Language } from "../../ui/bindings";
import { LANGUAGES } from "../../ui/messages/languages";
import { brokenWords } from "../support/layout";
import { DEVICES, type Player } from "../support/player";
import { expect, test } from "./fixture";

const stones = (player: Player) => player.page.locator("main td:not([aria-label$=empty])");
const title = (player: Player) => player.prompt.getByRole("heading");

for (const device of ["smallPhone", "desktop"] as const) {
  test.describe(device, () => {
    test.use(DEVICES[device]);

    test("following the hints beats the computer, and the rematch is its to open", async ({ player }) => {
      await player.newGame(5, "Computer", "3");
      await expect(player.page.getByRole("region", { name: "Computer" })).toContainText(/level 3/i);
      // The computer takes a good first stone, and lets a poor one stand.
      await player.pressCell("c3");
      await expect(player.prompt).toContainText("The computer swapped");
      await player.press("Undo");
      await player.expectStones();

      await player.press("New");
      await player.press("Swap rule, no clock");
      await player.top
        .getByRole("radiogroup", { name: "Opening" })
        .getByRole("radio", { name: "None" })
        .click();
      await player.press("5×5");
      await expect(player.page.locator("dialog")).toHaveCount(0);
      while ((await title(player).textContent()) === "Your move") {
        const before = await stones(player).count();
        await player.press("Hint");
        await expect(player.prompt).toContainText("Try ");
        await player.pressCell((await player.prompt.textContent())?.match(/Try (\w+)/)?.[1] ?? "");
        await expect(async () => {
          const isOver = (await title(player).textContent()) === "You win";
          expect(isOver || (await stones(player).count()) === before + 2).toBe(true);
        }).toPass();
      }
      await expect(title(player)).toHaveText("You win");
      await player.press("Rematch");
      await expect(stones(player)).toHaveCount(1);
      await expect(title(player)).toHaveText("Your move");
    });
  });
}

test.describe("phone", () => {
  test.use(DEVICES.phone);

  test("a hidden app does not think, and presses on its turn do nothing", async ({ player, backend }) => {
    await backend.call("new_game", {
      setup: { width: 19, height: 19, opening: "none", computer: { level: 10 } },
    });
    await backend.call("play", { cell: { col: 9, row: 9 } });
    await backend.call("suspend");
    await expect(title(player)).toHaveText("The computer is thinking");
    await player.pressCell("c3");
    await player.page.waitForTimeout(3500);
    await player.expectStones("j10 Red");
    await player.page.reload();
    await expect(stones(player)).toHaveCount(2, { timeout: 15_000 });
  });

  test("three losses offer an easier level", async ({ player, backend }) => {
    await player.newGame(7, "Computer", "5");
    for (let game = 0; game < 3; game++) {
      await backend.call("restart");
      await backend.call("resign");
    }
    await expect(player.prompt).toContainText("Try an easier level?");
    await player.press("Level 4");
    await expect(player.page.getByRole("region", { name: "Computer" })).toContainText(/level 4/i);
    await player.press("New");
    await expect(player.top.getByRole("radio", { name: "4", exact: true })).toBeChecked();
    await player.page.waitForTimeout(400);
    expect((await new AxeBuilder({ page: player.page }).analyze()).violations).toEqual([]);
  });

  test("the computer says that it does not play on a board past 19", async ({ player }) => {
    await player.press("New");
    await player.press("Computer");
    await player.press("Another size…");
    await player.top.getByLabel("Columns").fill("20");
    await player.press("Start");
    await expect(player.page.getByText("does not play on boards larger than 19×19").first()).toBeVisible();
  });

  test("two people are offered no hint", async ({ player }) => {
    await player.play("a1 b2");
    await expect(title(player)).toHaveText("Player 1 to move");
    await expect(player.page.getByRole("button", { name: "Hint" })).toHaveCount(0);
  });
});

test("a hint is given in words while the clocks are paused", async ({ player, backend }) => {
  const [computer, clock] = [
    { level: 1, opens: true },
    { initialMs: 600_000, incrementMs: 0 },
  ];
  await backend.call("new_game", { setup: { width: 5, height: 5, opening: "none", computer, clock } });
  await expect(player.prompt).toContainText("Your move");
  await backend.call("set_paused", { paused: true });
  await player.press("Hint");
  await expect(player.prompt).toContainText(/Clocks paused.*Try [a-e]\d/);
});

test("the computer's level is in sight beside a clock or a score", async ({ page, player, backend }) => {
  await page.setViewportSize(DEVICES.phoneOnItsSide.viewport);
  const level = page.getByRole("region", { name: "Computer" }).getByText(/level 10/i);
  const hiddenWidth = () => level.evaluate((it) => it.scrollWidth - it.clientWidth);
  const setup = { width: 5, height: 5, computer: { level: 10, opens: false } };
  await backend.call("new_game", { setup: { ...setup, clock: { initialMs: 600_000, incrementMs: 0 } } });
  await expect.poll(hiddenWidth).toBe(0);
  await backend.call("new_game", { setup });
  await backend.call("resign");
  await expect(title(player)).toHaveText("You lose");
  await expect(level).toHaveText("Level 10");
});

test("the offer of level 10 fits a small phone in every language", async ({ page, player, backend }) => {
  await page.setViewportSize(DEVICES.smallPhone.viewport);
  const computer = { level: 9, opens: false };
  await backend.call("new_game", { setup: { width: 1, height: 1, opening: "none", computer } });
  for (let game = 0; game < 3; game++) {
    await backend.call("restart");
    await backend.play("a1");
  }
  await expect(player.prompt.getByRole("button", { name: "Level 10" })).toBeVisible();
  const { prompt } = player;
  const hiddenHeight = () => prompt.locator(".scrolls").evaluate((it) => it.scrollHeight - it.clientHeight);
  for (const textSize of ["normal", "largest"] as const) {
    for (const language of (Object.keys(LANGUAGES) as Language[]).reverse()) {
      await backend.call("change_settings", { changes: { language, textSize } });
      await page.locator(`html[lang^=${language}]`).waitFor();
      expect(await brokenWords(prompt), `${language}, ${textSize}`).toEqual([]);
      if (textSize === "normal") expect(await hiddenHeight(), language).toBeLessThan(2);
    }
  }
});

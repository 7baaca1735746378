/** What a club player learns from their games. */
import { clubGames } from "../support/club";
import { DEVICES } from "../support/player";
import { expect, test } from "./fixture";

test.use(DEVICES.phone);

test.beforeEach(async ({ page, player, backend }) => {
  await backend.call("import_text", { text: clubGames() });
  await page.getByRole("switch", { name: "I am Åsa Lindqvist" }).check();
  await player.press("OK");
});

test("a bar of Insights leads to its games, and a review says how one was lost", async ({ page, player }) => {
  const rows = page.locator(".game-row");
  await player.choose("Finished or not", "Won");
  await expect(rows).toHaveCount(16);
  await player.press("Insights");
  await player.press("Joanna 4 won, 6 lost");
  await expect(rows).toHaveCount(10);
  await page.goBack();
  await expect(page.getByRole("region", { name: "Board size" })).toBeVisible();
  await player.choose("Board size", "5×5");
  await player.press("Review 1 game");
  await page.getByRole("button", { name: /A connection was cut/ }).waitFor({ timeout: 45_000 });
  await player.press(/A connection was cut/);
  await expect(rows).toHaveText([/The final/]);
});

test("the explorer follows the board, scouts one player, and Back returns from a game to it", async ({
  page,
  player,
}) => {
  await player.press("Explorer");
  await player.pressCell("k10");
  await expect(page.getByText("Swapped in 4 of 17 (24%)")).toBeVisible();
  await player.press("List all these games");
  await expect(player.top.getByRole("listitem")).toHaveCount(17);
  await player.press("Close");
  await player.press("All games");
  await player.press(/Joanna/);
  await player.press("OK");
  const games = page.getByRole("list", { name: "Games" }).getByRole("button");
  await expect(games.filter({ hasNotText: "Joanna" })).toHaveCount(0);
  await games.first().tap();
  await player.expectStones("a2 Red");
  await page.goBack();
  await player.expectStones("k10 Red");
  await page.goBack();
  await expect(page.locator(".top-bar")).toHaveText("Saved games41 games");
});

test("many reviews go on after a reload, and can be stopped", async ({ page, player }) => {
  await player.press("Review 41 games");
  await expect(page.getByText(/^Reviewing game \d+ of 41/)).toBeVisible();
  await page.reload();
  await expect(page.getByText(/^Reviewing game ([2-9]|\d\d) of 41/)).toBeVisible({ timeout: 45_000 });
  await player.press("Stop");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

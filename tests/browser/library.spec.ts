import type { Backend } from "../support/backend";
import { clubGames } from "../support/club";
import { DEVICES, type Player } from "../support/player";
import { expect, test } from "./fixture";

test.use(DEVICES.phone);

function collection(games: number): string {
  return Array.from({ length: games }, (_, number) => `(;GM[11]SZ[5]GN[Round ${number}];B[a1])`).join("\n");
}

async function paste(player: Player, text: string): Promise<void> {
  await player.press("Paste a game");
  await player.page.getByLabel("Game record").fill(text);
  await player.press("Read");
}

async function threeGames(backend: Backend): Promise<void> {
  for (const [first, second, side, resigns] of [
    ["Ann", "Bob", 5, true],
    ["Ann", "<i>Cy", 7, false],
    ["Bob", "Ann", 5, true],
  ] as const) {
    await backend.call("new_game", {
      setup: { width: side, height: side, players: [{ name: first }, { name: second }] },
    });
    await backend.call("play", { cell: { col: 1, row: 1 } });
    if (resigns) await backend.call("resign");
  }
}

test("games are searched, filtered, compared and resumed", async ({ page, player, backend }) => {
  await player.fromHome("Saved games");
  await expect(page.getByRole("heading", { name: "No games yet" })).toBeVisible();
  await threeGames(backend);
  const rows = page.getByRole("listitem");
  await expect(rows).toHaveText([/Bob won by resignation.*5×5 · 1 move/, /<i>Cy.*Unfinished/, /Ann won/]);
  await page.getByRole("searchbox").fill("bob");
  await expect(rows).toHaveCount(2);
  await player.press("Head to head");
  await expect(rows).toHaveText(["Ann1 – 12 gamesBob"]);
  await player.press("Games");
  await page.getByRole("searchbox").fill("");
  await player.choose("Board size", "5×5");
  await player.choose("Finished or not", "Unfinished");
  await expect(page.getByText("No game matches.")).toBeVisible();
  await player.choose("Board size", "Any size");
  await player.press(/Unfinished/);
  await expect(player.card(2).getByRole("textbox")).toHaveValue("<i>Cy");
  await player.play("d4");
  await player.expectStones("b2 Red", "d4 Blue");
});

test("a game is renamed, deleted and brought back", async ({ page, player, backend }) => {
  await threeGames(backend);
  await player.fromHome("Saved games");
  await player.press("More for Ann – Bob");
  await player.press("Rename");
  await page.getByLabel("Title", { exact: true }).fill("The final");
  await player.press("Save");
  await player.press("More for The final");
  await player.press("Delete");
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await page.getByRole("button", { name: "Undo" }).tap();
  await expect(page.getByRole("listitem").last()).toContainText("The final");
});

test("Undo brings back every game just deleted, and the bin has them later", async ({
  page,
  player,
  backend,
}) => {
  await threeGames(backend);
  await player.fromHome("Saved games");
  const rows = page.locator(".game-row");
  const remove = async (game: string) => {
    await player.press(`More for ${game}`);
    await player.press("Delete");
    await expect(page.getByRole("button", { name: `More for ${game}` })).toHaveCount(0);
  };
  await remove("Ann – Bob");
  await remove("Ann – <i>Cy");
  await backend.call("import_text", { text: "(;GM[11]SZ[5];B[a1])" });
  await expect(page.locator(".toast")).toHaveText(["Added to Saved games", "2 games deletedUndo"]);
  await page.getByRole("button", { name: "Undo" }).last().tap();
  await player.press("Back");
  await expect(rows).toHaveCount(4);

  await remove("Ann – Bob");
  await page.reload();
  await player.press("More");
  await player.press("Deleted games");
  await player.press("Restore");
  await expect(rows).toHaveCount(4);
});

test("a long list holds few rows at a time, and scrolls to its end", async ({ page, player }) => {
  await player.fromHome("Saved games");
  await paste(player, collection(300));
  await expect(player.top).toContainText("Import finished", { timeout: 45_000 });
  await expect(player.top).toContainText("300 games added.");
  await player.press("OK");
  expect(await page.getByRole("listitem").count()).toBeLessThan(100);
  await page.locator(".library-list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(page.getByText("Round 0", { exact: true })).toBeInViewport();
});

test("a long import shows progress and can be cancelled", async ({ page, player, backend }) => {
  await backend.call("import_text", { text: collection(100_000) });
  await expect(page.getByRole("progressbar")).toBeVisible();
  await player.press("Cancel");
  await expect(player.top).toContainText("Import stopped");
});

test("what cannot be read is named with its line and cause", async ({ player }) => {
  await player.fromHome("Saved games");
  await paste(player, "(;GM[11]SZ[3];B[b2]\n;W[b2])");
  await expect(player.top).toContainText(/line 2, move 2: b2 is already taken\./);
  await player.press("OK");
  await expect(player.top).toContainText("No games yet");
});

test("a pasted list of moves opens, on a board that can be corrected", async ({ page, player }) => {
  await player.fromHome("Saved games");
  await paste(player, "1. a3 2. swap 3. f6");
  await expect(player.top).toContainText("It has been read as 11×11.");
  await player.press("7×7");
  await expect(page.getByRole("grid", { name: "Board, 7 by 7" })).toBeVisible();
  await player.expectStones("c1 Blue", "f6 Red");
  await player.press("Back");
  await expect(page.getByRole("listitem")).toHaveCount(1);
});

test("a link that is copied can be pasted anywhere", async ({ page, player }) => {
  await player.card(1).getByRole("textbox").fill("Ann");
  await page.keyboard.press("Enter");
  await player.play("c2 f6");
  await player.fromMenu("Share or export");
  await expect(player.top).toContainText("Left out: names");
  await player.press("Copy");
  await expect(page.locator(".toast")).toHaveText("Copied");
  await player.press("Close");
  await page.keyboard.press("Control+v");
  await expect(page.getByRole("heading", { name: "Player 1 – Player 2" })).toBeVisible();
  await player.expectStones("c2 Red", "f6 Blue");
});

test("a paste over an open report gets its own report, and leaves no sheet behind", async ({
  page,
  player,
}) => {
  const pasteAnywhere = (text: string) =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  await player.play("a1");
  for (const [text, report] of [
    ["Dear Ann,", "This is not SGF"],
    ["(;GM[1])", "another game"],
    [collection(30), "30 games added."],
  ]) {
    await pasteAnywhere(text);
    await expect(page.locator("body")).toContainText(report);
  }
  await player.press("OK");
  await player.press("Back");
  await player.press("Undo");
  await player.expectStones();
});

test("the search and the scroll are still there on the way back from a game", async ({
  page,
  player,
  backend,
}) => {
  await backend.call("import_text", { text: clubGames() });
  await player.press("OK");
  await page.getByRole("searchbox").fill("asa spring");
  await expect(page.getByText("40 of 41")).toBeVisible();
  const [list, oldest] = [page.locator(".library-list"), page.getByRole("button", { name: /Jan 10/ })];
  await list.evaluate((it) => it.scrollTo(0, it.scrollHeight));
  await oldest.tap();
  await expect(page.getByRole("grid")).toBeAttached();
  await player.press("Back");
  await expect(page.getByRole("searchbox")).toHaveValue("asa spring");
  await expect(oldest).toBeInViewport();
  await player.choose("Order", "Oldest first");
  await expect(page.locator(".game-row").first()).toContainText("Jan 10");
});

test("a search finds what a row says, a pair lists only its games, and a size goes with its last game", async ({
  page,
  player,
  backend,
}) => {
  await player.play("a1");
  await backend.call("import_text", { text: clubGames() });
  await player.press("OK");
  const rows = page.locator(".game-row");
  for (const [text, row] of [
    ["Dec 26, 2025", /The final/],
    ["player 1", /On the board now/],
  ] as const) {
    await page.getByRole("searchbox").fill(text);
    await expect(rows).toHaveText([row]);
  }
  await page.getByRole("searchbox").fill("");
  await player.press("Head to head");
  await player.press(/^Ann\b/);
  await expect(rows).toHaveCount(5);
  await player.press(/^Remove the filter/);
  await player.choose("Board size", "5×5");
  await player.press("More for The final");
  await player.press("Delete");
  await expect(page.getByRole("combobox", { name: "Board size" })).toHaveValue("");
  await expect(rows).toHaveCount(41);
});

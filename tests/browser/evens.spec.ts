import { DEVICES } from "../support/player";
import { expect, test } from "./fixture";

test.use({ ...DEVICES.phone, deviceScaleFactor: 1 });

test("a head start, a shorter way and more time say whom they help, and stay for the rematch", async ({
  player,
  backend,
}) => {
  await player.press("New");
  await player.press("Handicap and help");
  await player.press("Player 2");
  await player.choose("Head start, in stones", "3");
  await player.choose("Shorter way, in rows", "1");
  await player.press("A different clock for each");
  await expect(player.top).toContainText("Player 2 plays Red, and opens with 3 stones.");
  await expect(player.top).toContainText("the way for Player 2 is shorter by 1.");
  await player.press("5×5");
  await expect(player.top.locator(".toast")).toHaveText("On this board a head start is at most 2 stones.");
  await player.press("7×7");
  for (let game = 0; game < 2; game++) {
    await expect(player.prompt).toContainText("Head start: 3 stones to place.");
    await expect(player.card(1)).toContainText("5:00");
    await expect(player.card(2)).toContainText("10:00");
    await expect(player.page.getByRole("grid", { name: "Board, 7 by 6" })).toBeAttached();
    await player.play("a1 c2 e3 g4");
    await player.expectStones("a1 Red", "c2 Red", "e3 Red", "g4 Blue");
    await backend.call("resign");
    await player.press("Rematch");
  }
});

test("three wins in a row offer a stone", async ({ player, backend }) => {
  for (let game = 0; game < 3; game++) {
    if (game > 0) await backend.call("restart");
    await backend.play("a1");
    await backend.call("resign");
  }
  await expect(player.prompt).toContainText("A head start of 1 stone for Player 2?");
  await player.press("+1 stone");
  await expect(player.prompt).toContainText("Player 2 to move");
  await expect(player.prompt).toContainText("Head start: 1 stone to place.");
});

test("a learner is shown the threat, and takes the move back or plays on", async ({ player }) => {
  await player.press("New");
  await player.top.getByRole("radiogroup", { name: "Opening" }).getByLabel("None").check();
  for (const choice of ["Handicap and help", "Hints and warnings for Player 1", "5×5"])
    await player.press(choice);
  await expect(player.prompt.getByRole("button", { name: "Hint" })).toBeVisible();
  await player.play("a1");
  await expect(player.prompt).toContainText("Take that back?");
  const answer = (await player.prompt.innerText()).match(/starting at (\w+)/)?.[1] ?? "";
  await expect
    .poll(async () => (await player.pixel(await player.middleOfCell(answer)))[3])
    .toBeGreaterThan(0);
  await player.pressCell("e5");
  await player.expectStones("a1 Red");
  await player.page.waitForTimeout(720);
  await player.prompt.getByRole("button", { name: "Undo" }).tap();
  await player.expectStones();
  await player.play("b1");
  await player.press("Play on");
  await expect(player.prompt).toContainText("Player 2 to move");
  await expect(player.prompt.getByRole("button")).toHaveCount(0);
});

test("a game with no help has no undo and no analysis until it ends", async ({ player, backend }) => {
  await player.newGame(5, "Computer", "Handicap and help", "No hints, analysis or undo until the end");
  await player.play("a1");
  await expect(player.prompt).toContainText("Your move");
  await expect(player.prompt.getByRole("button")).toHaveCount(0);
  await player.press("Menu");
  const barred = ["Undo", "Analyse this game"].map((name) => player.top.getByRole("button", { name }));
  for (const button of barred) await expect(button).toBeDisabled();
  await backend.call("resign");
  for (const button of barred) await expect(button).toBeEnabled();
});

test("a position is played on against the computer, with a clock", async ({ player, backend }) => {
  await backend.call("import_text", { text: "(;GM[11]SZ[5]AB[c3]PL[W])" });
  for (const name of ["More", "Play on from here", "Computer", "The computer", "3+2", "Start"])
    await player.press(name);
  await expect(player.prompt).toContainText("Your move");
  await expect(player.card(1)).toContainText(/Red.*[23]:\d\d/s);
  await expect(player.page.locator("main td[aria-label*=Blue]")).toHaveCount(1);
});

test.describe("a small phone", () => {
  test.use(DEVICES.smallPhone);

  test("a player's own clock has a label of one line", async ({ player }) => {
    for (const name of ["New", "Handicap and help", "A different clock for each"]) await player.press(name);
    const height = async (text: string) => (await player.top.getByText(text).first().boundingBox())?.height;
    expect(await height("Minutes for Player 1")).toBeLessThan(20);
    expect(await height("Seconds a move")).toBeLessThan(20);
  });
});

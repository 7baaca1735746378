import { playALoss } from "../support/games";
import { DEVICES } from "../support/player";
import { expect, test } from "./fixture";

test.describe("a small phone", () => {
  test.use(DEVICES.smallPhone);

  test("a drill shows its whole name, and goes back to its place in the list", async ({ player }) => {
    const name = "Third-row ladder with a level escape";
    await player.fromHome("Lessons");
    await player.press("Shapes");
    await player.press(name);
    const title = player.top.getByRole("heading", { name });
    expect(await title.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    await player.press("Back");
    await expect(player.top.getByRole("button", { name })).toBeInViewport();
  });

  test("the largest text still shows what a puzzle cost", async ({ player, backend }) => {
    await player.fromHome("Puzzles");
    await player.press("Solve puzzles");
    await player.followHints();
    await backend.call("change_settings", { changes: { textSize: "largest" } });
    const detail = player.top.getByText("Your rating 760 (−40)", { exact: true });
    expect(await detail.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });
});

test.describe("phone", () => {
  test.use(DEVICES.phone);

  test("a lesson shows a wrong move failing, and is remembered as done", async ({ page, player, isWeb }) => {
    await player.fromHome("Lessons");
    await player.press(/The bridge/);
    await player.press("Next");
    await expect(player.top).toContainText("Step 2 of 4");
    await player.pressCell("e5");
    await expect(player.top).toContainText("Blue has connected.");
    // In the web app a reload is a new launch.
    if (!isWeb) await page.reload();
    await player.press("Try again");
    await expect(player.top).toContainText("Your move");
    await player.pressCell("b3");
    await expect(player.top).toContainText("Well done");
    for (const step of [3, 4]) {
      await player.press("Next");
      await expect(player.top).toContainText(`Step ${step} of 4`);
      await player.followHints();
    }
    await player.press("Back");
    await expect(player.top).toContainText("1 of 13 lessons done");
    await page.goBack();
    await player.press(/^Back to the board/);
    await expect(player.prompt).toContainText("Player 1 to move");
  });

  test("a puzzle is solved with hints, and waits to come back", async ({ player }) => {
    await player.fromHome("Puzzles");
    await player.press("Solve puzzles");
    await expect(player.top).toContainText("Red to play and win");
    await player.followHints();
    await expect(player.top).toContainText("your rating 760 (−40)");
    await player.press("Back");
    await expect(player.top).toContainText("To try again1");
  });

  test("a shape is held against each intrusion, and ticked", async ({ player }) => {
    await player.fromHome("Lessons");
    await player.press("Shapes");
    await player.press("Bridge");
    await player.press("Next");
    for (const [intrusion, answer, onward] of [
      ["a3", "b3", "Next"],
      ["b3", "a3", "Back"],
    ] as const) {
      await expect(player.top).toContainText(`Blue plays ${intrusion}. Keep your connection.`);
      await player.pressCell(answer);
      await expect(player.top).toContainText("The shape has held.");
      await player.press(onward);
    }
    await expect(player.top).toContainText("1 of 21 shapes done");
  });

  test("the daily round shows what its puzzle cost, and starts a streak", async ({ player }) => {
    await player.fromHome(/^Today’s round/);
    await expect(player.top).toContainText("your rating 800");
    await player.followHints();
    await expect(player.top).toContainText(/your rating 7\d\d \(−\d+\)/);
    await expect(player.top).toContainText(/Round finished\s*1 day in a row/);
    await player.press("Finish");
    await expect(player.top.getByRole("button", { name: /Today’s round/ })).toContainText("1 day in a row");
  });

  test("a round comes back to what was skipped, and ends once all is solved", async ({ player, backend }) => {
    await backend.call("change_settings", { changes: { myNames: ["Ann"] } });
    await playALoss(backend);
    await backend.call("rename_player", { player: "one", name: "Ann" });
    await player.press("Review");
    await expect(player.top).toContainText("fell behind for good");
    await player.press("Back");
    await player.fromHome(/^Today’s round/);
    await player.press("Skip");
    await expect(player.top).toContainText("Step 2 of 2");
    await player.followHints();
    await player.press("Next");
    await expect(player.top).toContainText("Step 1 of 2");
    await player.followHints();
    await player.press("Finish");
    await expect(player.top).toContainText("Round finished · 1 day in a row");
  });

  test("a solved puzzle is analysed and shared, and Back returns to it", async ({ page, player }) => {
    await player.fromHome("Puzzles");
    await player.press("Solve puzzles");
    await player.followHints();
    for (const goBack of [() => player.press("Back"), () => page.goBack()]) {
      await player.press("Analyse");
      await player.press("Share or export");
      await expect(player.top.getByRole("textbox")).toHaveValue(
        /^https:\/\/hexworld\.org\/board\/#\w+,[\w:]+,\w+$/,
      );
      await player.press("Close");
      await expect.poll(() => page.evaluate(() => history.state.covered)).toBe(3);
      await goBack();
      await expect(player.top).toContainText("The win is certain");
    }
    await page.goBack();
    await expect(player.top).toContainText("To try again1");
  });

  test("a lesson is in the app's language", async ({ player, backend }) => {
    await player.fromHome("Lessons");
    await player.press(/The goal/);
    await backend.call("change_settings", { changes: { language: "de" } });
    await expect(player.top).toContainText("Das Ziel");
    await expect(player.top).toContainText("Du bist Rot.");
  });

  test("the opening map says what is exact, and what to swap", async ({ player }) => {
    await player.fromHome("Lessons");
    await player.press("Openings");
    await expect(player.top).toContainText("An estimate");
    await player.choose("Board", "5");
    await expect(player.top).toContainText("Exact");
    await player.pressCell("c3");
    await expect(player.top).toContainText("c3 wins for Red: swap it.");
  });
});

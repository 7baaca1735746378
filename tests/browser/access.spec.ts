import AxeBuilder from "@axe-core/playwright";
import { DEVICES } from "../support/player";
import { expect, test } from "./fixture";

test.describe("by keyboard", () => {
  test.use(DEVICES.desktop);

  test("a whole game is started, swapped, undone and won, and each move is announced", async ({
    page,
    player,
  }) => {
    const keys = async (sequence: string) => {
      for (const key of sequence.split(" ")) await page.keyboard.press(key);
    };
    const tabTo = async (name: string) => {
      const button = player.top.getByRole("button", { name, exact: true });
      await expect(button).toBeVisible();
      for (
        let tabs = 0;
        tabs < 30 && !(await button.evaluate((element) => element === document.activeElement));
        tabs++
      )
        await keys("Tab");
      await keys("Enter");
    };
    const hear = (text: string) => expect(page.locator("body > [role=status]")).toContainText(text);

    await tabTo("New");
    await tabTo("5×5");
    await hear("A game on 5 by 5.");
    await keys("ArrowUp Home PageUp Enter");
    await hear("Red a1. Player 2 chooses. Swap to take over");
    await tabTo("Swap");
    await hear("Swapped. Player 1 to move.");
    await keys("u");
    await hear("Undone.");

    await keys("ArrowRight");
    await expect(page.getByRole("gridcell", { name: "a1, Red, last move" })).toBeFocused();
    for (const row of [1, 2, 3, 4]) {
      await keys("ArrowRight Space");
      await hear(`Blue b${row}. Player 1 to move.`);
      await keys("ArrowLeft ArrowDown Enter");
      await hear(`Red a${row + 1}.`);
    }
    await hear("Player 1 wins. Red connected on move 9.");
    await keys("Control+z");
    await hear("Undone. Player 1 to move.");
  });

  test("typing u into a name undoes nothing", async ({ player, bridge }) => {
    await player.play("a1");
    await player.card(1).getByRole("textbox").click();
    await player.page.keyboard.type("Ulu\n");
    await expect.poll(async () => (await bridge.call("current_game")).players[0].name).toBe("Ulu");
    await player.expectStones("a1 Red");
  });

  test("a screen reader's click places a stone", async ({ player }) => {
    await player.page.getByRole("gridcell", { name: "d4, empty" }).dispatchEvent("click");
    await player.expectStones("d4 Red");
  });
});

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`the smallest phone, ${colorScheme}`, () => {
    test.use({ ...DEVICES.smallPhone, colorScheme, contextOptions: { reducedMotion: "reduce" } });

    test("every screen passes axe, fits, and has targets of 44 pixels", async ({ page, player }) => {
      test.slow();
      const check = async (screen: string) => {
        await page.waitForTimeout(200);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
            screen,
          )
          .toEqual([]);
        const faults = await player.top.locator("button, input, select, textarea").evaluateAll((controls) =>
          controls
            .filter((control) => {
              const { width, height, left, right } = (
                control.closest("label") ?? control
              ).getBoundingClientRect();
              return width > 0 && (Math.min(width, height) < 43.9 || left < 0 || right > innerWidth);
            })
            .map((control) => control.outerHTML),
        );
        expect.soft(faults, screen).toEqual([]);
      };
      await player.newGame(5, "5+5");
      await player.play("c3");
      await check("game");
      for (const entry of ["New", "Options", "Menu"]) {
        await player.press(entry);
        await check(entry);
        await player.press("Close");
      }
      for (const entry of ["How to play", "Share or export", "Print blank boards"]) {
        await player.fromMenu(entry);
        await check(entry);
        await player.press("Close");
      }
      await player.fromMenu("Saved games");
      await check("library");
      await player.press(/^More for/);
      await player.press("Analyse");
      for (const tab of ["Moves", "Tree", "Comment", "Edit"]) {
        await player.press(tab);
        await check(tab);
      }
    });
  });
}

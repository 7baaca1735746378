import type { Backend } from "../support/backend";
import { playALoss } from "../support/games";
import { DEVICES, middleOf, type Player } from "../support/player";
import { expect, test } from "./fixture";

async function reviewALoss(player: Player, backend: Backend): Promise<void> {
  await playALoss(backend);
  await player.press("Review");
  await expect(player.top).toContainText("fell behind for good");
}

for (const device of ["smallPhone", "desktop"] as const) {
  test.describe(device, () => {
    test.use(DEVICES[device]);

    test("a game is reviewed in one tap, and its mistake is put right", async ({ page, player, backend }) => {
      await playALoss(backend);
      await player.press("Review");
      const faults = page.getByRole("row", { name: "Player 1" }).getByRole("cell");
      await expect(faults).toHaveText(["0", "0", "1"]);
      await expect(player.top.getByRole("button", { name: "Turning point" })).toBeEnabled();
      await player.press("Turning point");
      await expect(player.top).toContainText("Blue cut into Red’s bridge at b3; c3 keeps it.");

      const graph = await page.getByRole("img", { name: /^Winning chances/ }).boundingBox();
      if (!graph) throw new Error("there is no graph");
      await player.drag(
        { x: graph.x + graph.width - 4, y: graph.y + 10 },
        { x: graph.x + 4, y: graph.y + 10 },
      );
      await player.expectStones("c2 Red");
      await player.pointers("up");

      await player.press("Try again");
      await expect(player.top).toContainText("Your move");
      await player.pressCell("e5");
      await expect(player.top).toContainText("That does not work");
      await player.press("Try again");
      await expect(player.top).toContainText("Your move");
      await player.pressCell("c3");
      await expect(player.top).toContainText("Well done");
      await player.press("Finish");
      await expect(player.top.getByRole("button", { name: "Turning point" })).toBeVisible();
      await player.press("Back");
      await player.fromHome("Saved games");
      await player.press(/^Review /);
      await expect(faults).toHaveText(["0", "0", "1"]);
    });

    test("the engine's line is previewed, and added to the tree", async ({ player, backend }) => {
      await backend.call("new_game", { setup: { width: 11, height: 11, opening: "none" } });
      await backend.play("a2 f6");
      await player.fromMenu("Analyse this game");
      await player.top.getByRole("radio", { name: "Engine" }).click();
      await expect(player.top.getByRole("listitem").filter({ hasText: "%" })).toHaveCount(0);
      await player.top.getByRole("switch", { name: "Engine" }).click();
      await expect(player.top).toContainText("estimate");
      await player.top.getByRole("list", { name: "Best lines" }).getByRole("button").first().click();
      const line = (await player.top.locator(".engine-preview").innerText()).split(" ");
      await player.press("Add as a variation");
      await player.expectStones(
        "a2 Red",
        "f6 Blue",
        ...line.map((cell, at) => `${cell} ${at % 2 ? "Blue" : "Red"}`),
      );
    });
  });
}

test.describe("a small phone", () => {
  test.use(DEVICES.smallPhone);

  test("a mistake's lines are in sight and lead back to it, on a steady board", async ({
    player,
    backend,
  }) => {
    await reviewALoss(player, backend);
    const corner = await player.middleOfCell("e5");
    await player.press("Turning point");
    for (const name of ["Why it fails", "Better line", "Why it fails", "Better line"]) {
      // Each appears where the last press was, so a quicker one would be the tail of a double tap.
      await player.page.waitForTimeout(400);
      await expect(player.top.getByRole("button", { name })).toBeInViewport({ ratio: 1 });
      expect(await player.middleOfCell("e5")).toEqual(corner);
      await player.press(name);
      await expect(player.top).toContainText("This is a variation");
      await player.page.waitForTimeout(400);
      await player.press(/^Back to the game/);
      await expect(player.top).toContainText("5. e5 Blunder");
    }
  });

  test("in the largest text a review has a wide board, and a jump shows its verdict", async ({
    player,
    backend,
  }) => {
    await reviewALoss(player, backend);
    await backend.call("change_settings", { changes: { textSize: "largest" } });
    await expect(player.top.getByRole("button", { name: "Undo" })).toHaveCount(0);
    const across = async () => (await player.middleOfCell("e5")).x - (await player.middleOfCell("a1")).x;
    await expect.poll(across).toBeGreaterThan(DEVICES.smallPhone.viewport.width / 2);
    await player.press("Turning point");
    await expect(player.top.getByText("5. e5")).toBeInViewport({ ratio: 0.9 });
  });

  test("the cells that a verdict names are outlined, and no others", async ({ player, backend }) => {
    await reviewALoss(player, backend);
    await player.press("Turning point");
    await expect(player.top).toContainText("at b3; c3 keeps it");
    const isOutlined = async (cell: string, neighbour: string): Promise<boolean> => {
      const [one, other] = [await player.middleOfCell(cell), await player.middleOfCell(neighbour)];
      const [, , , opacity = 0] = await player.pixel({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });
      return opacity > 128;
    };
    await expect
      .poll(() => Promise.all([isOutlined("b3", "b2"), isOutlined("c3", "d3"), isOutlined("b1", "b2")]))
      .toEqual([true, true, false]);
  });

  test("a review's drill leads back to the review", async ({ player, backend }) => {
    await reviewALoss(player, backend);
    for (const name of ["Turning point", "Practise: Bridge", "Next", "Skip"]) await player.press(name);
    await expect(player.top).toContainText("Step 3 of 3");
    await player.followHints();
    await player.press("Finish");
    await expect(player.top).toContainText("5. e5 Blunder");
  });

  test("right to left, the signs and the arrows keep their meaning", async ({ page, player, backend }) => {
    await reviewALoss(player, backend);
    await backend.call("change_settings", { changes: { language: "ar", textSize: "largest" } });
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    await expect(player.top.getByText("?!")).toHaveCSS("direction", "ltr");
    await backend.call("change_settings", { changes: { textSize: "normal" } });
    await expect(player.top.getByText("?!")).toHaveCount(0);
    const arrows = page.locator(".review-jumps .icon-button");
    expect((await middleOf(arrows.first())).x).toBeLessThan((await middleOf(arrows.last())).x);
  });

  test("the shapes that are drawn are named in sight", async ({ player, backend }) => {
    await backend.call("new_game", { setup: { width: 11, height: 11, opening: "none" } });
    await backend.play("e5 a1 f6");
    await backend.call("change_settings", { changes: { overlays: ["links"] } });
    await player.fromMenu("Analyse this game");
    await player.top.getByRole("radio", { name: "Engine" }).click();
    await backend.call("set_engine", { on: true });
    await expect(player.top.getByText(/Bridge: /)).toBeInViewport({ ratio: 1 });
  });
});

test.describe("phone", () => {
  test.use(DEVICES.phone);

  test("a proof is marked as one, and an overlay is drawn only when it is on", async ({
    player,
    backend,
  }) => {
    await backend.call("new_game", { setup: { width: 5, height: 5, opening: "none" } });
    await backend.play("c2 a1 b4");
    await backend.call("change_settings", { changes: { overlays: [] } });
    await player.fromMenu("Analyse this game");
    await player.top.getByRole("radio", { name: "Engine" }).click();
    await backend.call("set_engine", { on: true });
    await expect(player.top).toContainText("Red winsproved");
    const opacity = async () => (await player.pixel(await player.middleOfCell("c3")))[3];
    expect(await opacity()).toBe(0);
    await player.press("Show why");
    await player.press("Bridges and templates");
    await expect.poll(opacity).toBeGreaterThan(0);
  });
});

import { distance } from "../../ui/board/geometry";
import { COUNT_ACTIVITY } from "../support/activity";
import { DEVICES, middleOf, type Player } from "../support/player";
import { expect, test } from "./fixture";

async function between(player: Player, from: string, to: string) {
  const [a, b] = [await middleOf(player.cell(from)), await middleOf(player.cell(to))];
  return { length: distance(a, b), degrees: Math.round((Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI) };
}

test.describe("on a phone", () => {
  test.use(DEVICES.phone);

  test("11x11 is one tap on a short phone too", async ({ player }) => {
    await player.page.setViewportSize({ width: 360, height: 640 });
    await expect.poll(async () => (await middleOf(player.cell("k11"))).y).toBeLessThan(520);
    await player.play("f6");
  });

  test("small cells take a second tap, and a pending stone is never out of sight", async ({ player }) => {
    await player.newGame(19, "Three-move pie");
    await player.pressCell("j10");
    await expect(player.prompt).toContainText("Play j10?");
    await player.pressCell("c3");
    await expect(player.prompt).toContainText("Play c3?");
    await player.expectStones();
    await player.pressCell("c3");
    await player.expectStones("c3 Red");

    await player.pressCell("s19");
    await player.press("Menu");
    await player.press("Close");
    await expect(player.prompt).not.toContainText("Play s19?");

    await player.pressCell("r19");
    await expect(player.prompt).toContainText("Play r19?");
    await player.pinch(await middleOf(player.cell("f6")), 40, 160);
    await expect(player.prompt).not.toContainText("Play r19?");
    await player.expectStones("c3 Red");
  });

  test("a pinch zooms, a drag then pans, and large cells take one tap", async ({ player }) => {
    await player.newGame(19);
    const { length } = await between(player, "a1", "b1");
    await player.pinch(await middleOf(player.cell("j10")), 50, 150);
    await expect.poll(async () => (await between(player, "a1", "b1")).length / length).toBeCloseTo(3, 1);

    const from = await middleOf(player.cell("j10"));
    await player.drag(from, { x: from.x - 80, y: from.y });
    await player.pointers("up");
    await expect.poll(async () => (await middleOf(player.cell("j10"))).x).toBeCloseTo(from.x - 80, 0);
    await player.expectStones();
    await player.play("j10");
    await player.press("Show the whole board");
    await expect.poll(async () => (await between(player, "a1", "b1")).length).toBeCloseTo(length, 1);
  });

  test("the board turns with the screen, and each way keeps its own shape", async ({ player }) => {
    const diagonal = async () => (await between(player, "a1", "k11")).degrees;
    await player.setOptions("Diamond");
    await expect.poll(diagonal).toBe(90);
    await player.page.setViewportSize(DEVICES.phoneOnItsSide.viewport);
    await expect.poll(diagonal).toBe(0);
    await player.setOptions("Checkerboard");
    // Down and to the right, where row and column grow together, lies a neighbour.
    await expect.poll(async () => (await between(player, "b2", "a3")).degrees).toBe(45);
    await player.play("a3");
    await player.page.setViewportSize(DEVICES.phone.viewport);
    await expect.poll(diagonal).toBe(90);
  });

  test("face to face turns the far card, and either player can be near", async ({ player }) => {
    const upsideDown = "matrix(-1, 0, 0, -1, 0, 0)";
    await player.setOptions("Face to face");
    await expect(player.card(2)).toHaveCSS("transform", upsideDown);
    await player.setOptions("Player 2");
    await expect(player.card(1)).toHaveCSS("transform", upsideDown);
    await expect(player.card(2)).toHaveCSS("transform", "none");

    const { x, y } = await middleOf(player.cell("f6"));
    await player.drag(await middleOf(player.card(1).locator(".stack-of-stones")), { x, y: y - 56 });
    await player.pointers("up");
    await player.expectStones("f6 Red");
  });

  test("the canvas has one pixel for each of the screen's", async ({ player }) => {
    const canvas = player.page.locator("canvas.cells");
    expect(await canvas.evaluate((element: HTMLCanvasElement) => element.width / element.clientWidth)).toBe(
      3,
    );
  });
});

test.describe("with a mouse", () => {
  test.use({ ...DEVICES.desktop, contextOptions: { reducedMotion: "reduce" } });

  test("small cells take one click, the wheel zooms, and Always asks twice", async ({ player }) => {
    await player.newGame(19);
    await player.play("j10");
    const { length } = await between(player, "a1", "b1");
    await player.page.mouse.wheel(0, -200);
    await expect.poll(async () => (await between(player, "a1", "b1")).length).toBeGreaterThan(length * 1.3);
    await player.setOptions("Always");
    await player.pressCell("k10");
    await player.press("Play");
    await player.expectStones("j10 Red", "k10 Blue");
  });

  test("the stone under the pointer has the mover's colour", async ({ player }) => {
    for (const [cell, isRed] of [
      ["c3", true],
      ["h8", false],
    ] as const) {
      const at = await middleOf(player.cell(cell));
      await player.pointers("move", at);
      await expect.poll(async () => (await player.pixel(at))[3]).toBeGreaterThan(50);
      const [red = 0, , blue = 0] = await player.pixel(at);
      expect(red > blue).toBe(isRed);
      await player.play(cell);
    }
  });

  test("each option changes the picture, and is remembered", async ({ player }) => {
    await player.play("f6");
    const picture = () => player.page.screenshot({ clip: { x: 0, y: 0, width: 760, height: 715 } });
    const options = [
      "View borders",
      "View coordinates",
      "Background 2",
      "Hide background",
      "Move numbers",
      "Cell shading and 4-4 dots",
      "Black and white",
      "Dark",
      "Flat",
    ];
    await player.press("Options");
    for (const option of options) {
      await player.page.waitForTimeout(100);
      const before = await picture();
      await player.press(option);
      await expect.poll(async () => (await picture()).equals(before), { message: option }).toBe(false);
    }
    const chosen = await picture();
    await player.page.reload();
    await player.press("Options");
    await expect.poll(async () => (await picture()).equals(chosen)).toBe(true);
  });

  test("with borders off, each edge still has its colour", async ({ player }) => {
    await player.setOptions("View borders", "Checkerboard");
    await expect.poll(async () => (await between(player, "f1", "f2")).degrees).toBe(90);
    const { length } = await between(player, "f1", "f2");
    const [top, right] = [await middleOf(player.cell("f1")), await middleOf(player.cell("a6"))];
    const [topRed = 0, , topBlue = 0] = await player.pixel({ x: top.x, y: top.y - length / 2 });
    const [rightRed = 0, , rightBlue = 0] = await player.pixel({ x: right.x + length / 2, y: right.y });
    expect([topRed - topBlue > 100, rightBlue - rightRed > 100]).toEqual([true, true]);
  });
});

test("with no clock, an idle page draws nothing and sets no timer", async ({ player }) => {
  await player.page.addInitScript(COUNT_ACTIVITY);
  await player.page.reload();
  await player.play("a1 b2");
  const activityOver = (ms: number) =>
    player.page.evaluate("activity").then(async (before) => {
      await player.page.waitForTimeout(ms);
      return Number(await player.page.evaluate("activity")) - Number(before);
    });
  await expect.poll(() => activityOver(500)).toBe(0);
  expect(await player.page.evaluate("activity")).toBeGreaterThan(0);
  expect(await activityOver(2500)).toBe(0);
  expect(await player.page.evaluate("document.getAnimations().length")).toBe(0);
});

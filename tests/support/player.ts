/** Does what a person would: looks for things by their names, and presses them with a finger or a mouse. */
import { setTimeout as sleep } from "node:timers/promises";
import { type CDPSession, expect, type Locator, type Page } from "@playwright/test";
import { distance, type Point } from "../../ui/board/geometry";

export const DEVICES = {
  smallPhone: { viewport: { width: 320, height: 568 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true },
  phoneOnItsSide: {
    viewport: { width: 844, height: 390 },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
  },
  tablet: { viewport: { width: 820, height: 1180 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1200, height: 715 }, deviceScaleFactor: 1, hasTouch: false, isMobile: false },
};

export async function middleOf(locator: Locator): Promise<Point> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export class Player {
  private session?: CDPSession;
  private lastPress: Point = { x: -99, y: -99 };

  constructor(
    readonly page: Page,
    readonly hasTouch: boolean,
  ) {}

  cell(name: string): Locator {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  card(number: 1 | 2): Locator {
    return this.page.getByRole("region", { name: `Player ${number}` });
  }

  get prompt(): Locator {
    return this.page.locator(".prompt");
  }

  /** The top sheet, or else the screen. */
  get top(): Locator {
    return this.page.locator("main, dialog[open]").last();
  }

  /** Presses a button, choice or switch of the top sheet, or else of the screen. */
  async press(name: string | RegExp): Promise<void> {
    const [button, ...others] = (["button", "radio", "switch"] as const).map((role) =>
      this.top.getByRole(role, { name, exact: true }),
    );
    const control = others.reduce((either, other) => either.or(other), button as Locator);
    await control.scrollIntoViewIfNeeded();
    const at = await middleOf(control);
    await this.avoidDoubleTap(at);
    await (this.hasTouch ? control.tap() : control.click());
    this.lastPress = at;
  }

  /** Picks from a drop-down list. Found by its role, since a chart may bear the same name. */
  async choose(name: string, option: string): Promise<void> {
    await this.top.getByRole("combobox", { name, exact: true }).selectOption(option);
  }

  /** A person needs a moment before pressing the same spot again on purpose. */
  private async avoidDoubleTap(at: Point): Promise<void> {
    if (distance(at, this.lastPress) < 24) await sleep(720);
  }

  async pressAt({ x, y }: Point): Promise<void> {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    this.lastPress = { x, y };
  }

  middleOfCell(name: string): Promise<Point> {
    return middleOf(this.cell(name));
  }

  /** Asks for each move of an exercise, until it is solved. */
  async followHints(): Promise<void> {
    const words = this.page.getByRole("region", { name: "What to do" });
    while (!/Well done|Solved|Round finished/.test(await words.innerText())) {
      await this.press("Hint");
      await expect(words).toContainText(/Look at|Try [a-z]\d/);
      if ((await words.innerText()).includes("Look at")) await this.press("Hint");
      await expect(words).toContainText(/Try [a-z]\d/);
      const cell = (await words.innerText()).match(/Try ([a-z]\d+)/)?.[1] ?? "";
      await this.pressCell(cell);
      if ((await words.innerText()).includes("Tap it again")) await this.pressCell(cell);
      await expect(words).toContainText(/Well done|Solved|Round finished|answers at/);
    }
  }

  async pressCell(name: string): Promise<void> {
    const at = await this.middleOfCell(name);
    await this.avoidDoubleTap(at);
    await this.pressAt(at);
  }

  /** Places stones, waiting to see each one's answer. */
  async play(cells: string): Promise<void> {
    for (const name of cells.split(" ")) {
      await this.pressCell(name);
      await expect(this.cell(name)).toHaveAttribute("aria-label", /last move/);
      await expect(this.page.locator("[data-sending=true]")).toHaveCount(0);
    }
  }

  /** The stones as the accessible grid names them, such as `a1 Red`. */
  async expectStones(...stones: string[]): Promise<void> {
    const labels = this.page.locator("main td:not([aria-label$=empty])");
    const read = async (): Promise<string[]> =>
      (await labels.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? "")))
        .map((label) => label.split(", ").slice(0, 2).join(" "))
        .sort();
    // Unlike a poll, this outlasts a reload.
    await expect(async () => expect(await read()).toEqual([...stones].sort())).toPass({ timeout: 10_000 });
  }

  /** `choices` are pressed on the New game sheet before the size. */
  async newGame(side: number, ...choices: string[]): Promise<void> {
    await this.press("New");
    for (const choice of choices) await this.press(choice);
    await this.press(`${side}×${side}`);
    await expect(this.page.getByRole("grid", { name: `Board, ${side} by ${side}` })).toBeAttached();
    await expect(this.page.locator("dialog")).toHaveCount(0);
  }

  async setOptions(...choices: string[]): Promise<void> {
    await this.press("Options");
    for (const choice of choices) await this.press(choice);
    await this.press("Close");
  }

  async fromMenu(entry: string): Promise<void> {
    await this.press("Menu");
    await this.press(entry);
  }

  async fromHome(entry: string | RegExp): Promise<void> {
    await this.page.locator("main h1").waitFor({ state: "attached" });
    if ((await this.page.locator(".home").count()) === 0) await this.press("Home");
    await this.press(entry);
  }

  /** Goes back through every screen that covers the game. */
  async backToBoard(): Promise<void> {
    const screen = async (): Promise<string> => (await this.page.locator("main").getAttribute("class")) ?? "";
    for (let before = await screen(); !before.includes("game"); before = await screen()) {
      await this.press("Back");
      await expect(this.page.locator("main")).not.toHaveAttribute("class", before);
    }
  }

  /** Puts down or moves these fingers, or lifts them all. A mouse has only the first. */
  async pointers(phase: "down" | "move" | "up", ...points: Point[]): Promise<void> {
    if (this.hasTouch) {
      this.session ??= await this.page.context().newCDPSession(this.page);
      const type = ({ down: "touchStart", move: "touchMove", up: "touchEnd" } as const)[phase];
      await this.session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
      return;
    }
    if (points[0]) await this.page.mouse.move(points[0].x, points[0].y);
    if (phase !== "move") await this.page.mouse[phase]();
  }

  /** Leaves the pointer down at the end. */
  async drag(from: Point, to: Point): Promise<void> {
    await this.pointers("down", from);
    for (const part of [0.25, 0.5, 0.75, 1]) {
      await this.pointers("move", { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
    }
    // A finger that leaves in motion flings, and the browser may spend the next tap on stopping that.
    if (this.hasTouch) await sleep(200);
  }

  async pinch({ x, y }: Point, fromGap: number, toGap: number): Promise<void> {
    const fingers = (gap: number): Point[] => [-1, 1].map((side) => ({ x: x + (side * gap) / 2, y }));
    await this.pointers("down", ...fingers(fromGap));
    for (const part of [0.25, 0.5, 0.75, 1])
      await this.pointers("move", ...fingers(fromGap + (toGap - fromGap) * part));
    await this.pointers("up");
  }

  /** What is drawn over the empty board at a point of the screen, as red, green, blue and opacity. */
  pixel(point: Point): Promise<number[]> {
    return this.page
      .locator("main :is(.stones, .cursor)")
      .evaluateAll((layers: HTMLCanvasElement[], { x, y }) => {
        const sample = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
        for (const layer of layers.filter(({ hidden }) => !hidden)) {
          const { left, top } = layer.getBoundingClientRect();
          sample.drawImage(
            layer,
            Math.round((left - x) * devicePixelRatio),
            Math.round((top - y) * devicePixelRatio),
          );
        }
        return [...sample.getImageData(0, 0, 1, 1).data];
      }, point);
  }
}

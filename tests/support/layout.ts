/** Looks for what a designer would call broken on the screen on show. */
import type { Locator, Page } from "@playwright/test";

/** Text that is cut short, or that runs out of its control, its panel or the screen. */
export function overflowingText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    // These hold names, titles and lines of any length, so they end in an ellipsis by design.
    const ofAnyLength = ".game-facts, .engine-lines, .top-bar, tbody th.one-line, .unseen, svg, select";
    const top = [...document.querySelectorAll("main, dialog[open]")].at(-1) ?? document.body;
    const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    const faults = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const parent = node.parentElement;
      if (!node.textContent?.trim() || !parent?.checkVisibility() || parent.closest(ofAnyLength)) continue;
      const range = document.createRange();
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      let isOut = text.left < -1 || text.right > innerWidth + 1;
      let canScroll = false;
      for (let box: Element | null = parent; box && !isOut; box = box.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(box);
        canScroll ||= overflowY === "auto";
        if (overflowX === "visible" && !box.matches("button, label, .panel")) continue;
        const { left, right, top, bottom } = box.getBoundingClientRect();
        const slack = text.height / 8 + 1;
        isOut =
          text.left < left - 1 ||
          text.right > right + 1 ||
          (!canScroll && (text.top < top - slack || text.bottom > bottom + slack));
      }
      if (isOut) faults.push(node.textContent);
    }
    return faults;
  });
}

/** Words in Latin letters that are split over two lines. */
export function brokenWords(within: Locator): Promise<string[]> {
  return within.evaluate((top) => {
    const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    const broken = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      for (const { 0: word, index } of node.textContent?.matchAll(/\p{Script=Latin}+/gu) ?? []) {
        const range = document.createRange();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (range.getClientRects().length > 1) broken.push(word);
      }
    }
    return broken;
  });
}

/** Controls that are smaller than a fingertip, or partly off the screen. */
export function awkwardControls(page: Page): Promise<string[]> {
  const controls = page.locator("main, dialog[open]").last().locator("button, input, select, textarea");
  return controls.evaluateAll((all) =>
    all
      .filter((control) => {
        const { width, height, left, right } = (control.closest("label") ?? control).getBoundingClientRect();
        return width > 0 && (Math.min(width, height) < 43.9 || left < 0 || right > innerWidth);
      })
      .map((control) => control.outerHTML),
  );
}

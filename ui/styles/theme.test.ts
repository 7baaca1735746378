/** The colours on the canvas, which axe cannot see. */
import { readFileSync } from "node:fs";
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  interpolate,
  rgb,
  wcagContrast,
} from "culori";
import { describe, expect, test } from "vitest";

const CSS = readFileSync(new URL("theme.css", import.meta.url), "utf8");
const EYES = {
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};

function palette(theme: string, stones: string): (name: string) => string {
  const applies = (selector: string) =>
    [...selector.matchAll(/="(\w+)"/g)].every(([, value]) => value === theme || value === stones);
  const rules = [...CSS.matchAll(/^(:root[^{]*)\{([^}]*)\}/gm)].filter(([, selector = ""]) =>
    applies(selector),
  );
  const colours = new Map(
    rules.flatMap(([, , body = ""]) =>
      [...body.matchAll(/--([\w-]+): (#\w+)/g)].map(([, name, value]) => [name, value]),
    ),
  );
  return (name) => colours.get(name) ?? expect.fail(`there is no --${name}`);
}

describe.each([
  ["light", "redBlue"],
  ["dark", "redBlue"],
  ["light", "blackWhite"],
  ["dark", "blackWhite"],
])("%s, %s", (theme, stones) => {
  const colour = palette(theme, stones);
  /** A cell under the strongest tint of a heat map. */
  const tinted = (name: string) => interpolate([colour("cell"), colour(name)])(0.75);

  test("text on the board has a contrast of 4.5", () => {
    const pairs = {
      ...Object.fromEntries(
        ["cell", "cell-shaded", "frame"].map((ground) => [ground, [colour("cell-ink"), colour(ground)]]),
      ),
      ...Object.fromEntries(
        ["board-good", "board-poor"].map((ground) => [ground, [colour("cell-ink"), tinted(ground)]]),
      ),
      ...Object.fromEntries(
        ["red", "blue"].flatMap((side) =>
          ["", "-edge", "-edge-resting"].map((part) => [
            side + part,
            [colour(`${side}-ink`), colour(side + part)],
          ]),
        ),
      ),
    };
    const contrasts = Object.entries(pairs).map(
      ([name, [ink = "", ground = ""]]) => [name, wcagContrast(ink, ground)] as const,
    );
    expect(contrasts.filter(([, contrast]) => contrast < 4.5)).toEqual([]);
  });

  test.each(Object.entries(EYES))("what must differ does, with %s", (_, see) => {
    const pairs = [
      [colour("red"), colour("blue")],
      [colour("red"), colour("cell")],
      [colour("blue"), colour("cell")],
      [colour("red-edge"), colour("blue-edge")],
      [colour("red-edge-resting"), colour("blue-edge-resting")],
      [tinted("board-good"), tinted("board-poor")],
    ].map((pair) => pair.map((one) => see(rgb(one) ?? expect.fail("not a colour"))));
    const differences = pairs.map(([one = "", other = ""], index) => [
      index,
      differenceCiede2000()(one, other),
    ]);
    expect(differences.filter(([, difference = 0]) => difference < 15)).toEqual([]);
  });
});

import { expect, test } from "vitest";
import { fitted, moved, toBoard, toScreen } from "./camera";
import { allCells, cellAt, centre, chooseLayout, corners, sides } from "./geometry";

const SPACES = [
  { width: 390, height: 560 },
  { width: 900, height: 400 },
];
const LAYOUTS = (["diamond", "flat", "checkerboard"] as const).flatMap((shape) =>
  [
    [1, 1],
    [11, 11],
    [53, 2],
    [3, 7],
  ].flatMap(([columns, rows]) =>
    SPACES.map((space) => ({ shape, space, layout: chooseLayout(shape, columns, rows, 1.2, space) })),
  ),
);

test("a press anywhere inside a cell finds that cell", () => {
  for (const { layout } of LAYOUTS) {
    for (const cell of allCells(layout)) {
      const middle = centre(layout, cell);
      for (const { x, y } of corners(layout, cell)) {
        expect(cellAt(layout, { x: x * 0.97 + middle.x * 0.03, y: y * 0.97 + middle.y * 0.03 })).toEqual(
          cell,
        );
      }
    }
  }
});

test("the frame is off the board, and on the screen", () => {
  for (const { layout, space } of LAYOUTS) {
    for (const point of sides(layout).flatMap(({ outer }) => outer)) {
      expect(cellAt(layout, point)).toBeNull();
      const { x, y } = toScreen(fitted(layout, space), point);
      expect(x > 0 && y > 0 && x < space.width && y < space.height).toBe(true);
    }
  }
});

test("zooming keeps the point under the fingers, and zooming out recentres", () => {
  const [space] = SPACES;
  const layout = chooseLayout("flat", 19, 19, 1.2, space);
  const [start, fingers] = [fitted(layout, space), { x: 150, y: 300 }];
  const closer = moved(start, layout, space, fingers, fingers, 3);
  expect(toBoard(closer, fingers).x).toBeCloseTo(toBoard(start, fingers).x);
  expect(toBoard(closer, fingers).y).toBeCloseTo(toBoard(start, fingers).y);
  expect(moved(closer, layout, space, fingers, { x: 0, y: 0 }, 0.01)).toEqual(start);
});

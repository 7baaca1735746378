import { expect, test, vi } from "vitest";
import type { BoardView, Cell, Judgement } from "../bindings";
import { explain } from "./verdicts";

vi.mock("../state/store", () => ({ settings: () => ({ stones: "redBlue" }) }));

const board = { columns: [..."abcdefghijklm"], height: 13 } as BoardView;
const cell = (name: string): Cell => ({ col: name.charCodeAt(0) - 97, row: Number(name.slice(1)) - 1 });

test.each([
  ["e9", "It was better to take e9 first."],
  ["f7", "It was better to take f7 first."],
  ["f8", "f8 would have been in the way."],
])("a threat that %s would have met", (best, ending) => {
  const judgement = {
    colour: "blue",
    played: { kind: "stone", cell: cell("c8") },
    best: { kind: "stone", cell: cell(best) },
    chance: 0.1,
    bestChance: 0.5,
    reason: { kind: "allowedThreat", reply: cell("f7"), at: cell("e9"), stone: cell("h6"), to: "bottom" },
  } as Judgement;
  expect(explain(board, judgement)).toBe(
    `With f7, Red now threatens e9, which joins h6 and the edge at row 13. ${ending}`,
  );
});

test.each([
  ["f7", "It was better to take f7 first."],
  ["f8", "f8 would have been in the way."],
])("a link that %s would have blocked", (best, ending) => {
  const judgement = {
    colour: "blue",
    played: { kind: "stone", cell: cell("c8") },
    best: { kind: "stone", cell: cell(best) },
    reason: { kind: "missedBlock", reply: cell("f7"), stone: cell("h6"), to: cell("e9") },
  } as Judgement;
  expect(explain(board, judgement)).toBe(`With f7, Red now joins h6 and e9. ${ending}`);
});

import { expect, test, vi } from "vitest";
import type { BoardView, Cell, Judgement, Reason } from "../bindings";
import { explain } from "./verdicts";

vi.mock("../state/store", () => ({ settings: () => ({ stones: "redBlue" }) }));

const board = { columns: [..."abcdefghijklm"], height: 13 } as BoardView;
const cell = (name: string): Cell => ({ col: name.charCodeAt(0) - 97, row: Number(name.slice(1)) - 1 });

function explained(best: string, reason: Reason): string {
  const [played, better] = ["c8", best].map((name) => ({ kind: "stone", cell: cell(name) }));
  const judgement = { colour: "blue", played, best: better, chance: 0.1, bestChance: 0.5, reason };
  return explain(board, judgement as Judgement);
}

test.each([
  ["e9", "It was better to take e9 first."],
  ["f7", "It was better to take f7 first."],
  ["f8", "f8 would have been in the way."],
])("a threat that %s would have met", (best, ending) => {
  const reason: Reason = {
    kind: "allowedThreat",
    reply: cell("f7"),
    at: cell("e9"),
    stone: cell("h6"),
    to: "bottom",
  };
  expect(explained(best, reason)).toBe(
    `With f7, Red now threatens e9, which joins h6 and the edge at row 13. ${ending}`,
  );
});

test.each([
  ["f7", "It was better to take f7 first."],
  ["f8", "f8 would have been in the way."],
])("a link that %s would have blocked", (best, ending) => {
  const reason: Reason = { kind: "missedBlock", reply: cell("f7"), stone: cell("h6"), to: cell("e9") };
  expect(explained(best, reason)).toBe(`With f7, Red now joins h6 and e9. ${ending}`);
});

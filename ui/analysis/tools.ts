/** What a press on the analysis board means with each tool in hand. */
import type { AnalysisEdit, AnalysisView, Cell, Colour, Mark } from "../bindings";
import { sameCell } from "../board/geometry";
import { stoneAt } from "../board/stones";

export type Tool = "play" | Colour | "erase" | Mark | "label";

/** The stone to show under the pointer. */
export function stoneFor(tool: Tool, view: AnalysisView): Colour | null {
  if (tool === "red" || tool === "blue") return tool;
  return tool === "play" ? view.turn : null;
}

/** Pressing with a tool on what it made takes that away again. */
export function editFor(tool: Tool, cell: Cell, view: AnalysisView, label: string): AnalysisEdit | null {
  const stone = stoneAt(view, cell);
  const mark = view.marks.find((mark) => sameCell(mark.cell, cell))?.mark;
  const hasLabel = view.labels.some((label) => sameCell(label.cell, cell));
  switch (tool) {
    case "play":
      return stone || !view.turn ? null : { kind: "play", cell };
    case "red":
    case "blue":
      return { kind: "setStone", cell, colour: stone === tool ? null : tool };
    case "erase":
      if (hasLabel) return { kind: "label", cell, text: "" };
      return mark ? { kind: "mark", cell, mark: null } : { kind: "setStone", cell, colour: null };
    case "label":
      return { kind: "label", cell, text: hasLabel ? "" : label || nextLetter(view) };
    default:
      return { kind: "mark", cell, mark: mark === tool ? null : tool };
  }
}

export function nextLetter({ labels }: AnalysisView): string {
  return (
    [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((letter) => labels.every(({ text }) => text !== letter)) ?? "?"
  );
}

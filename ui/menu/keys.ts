/** The menu entry of each key. */
import type { MenuEntry } from "../bindings";

export const PLAIN_KEYS: Record<string, MenuEntry> = {
  u: "undo",
  r: "redo",
  f1: "howToPlay",
  "?": "shortcuts",
};
export const WITH_CONTROL: Record<string, MenuEntry> = {
  z: "undo",
  y: "redo",
  n: "newGame",
  l: "library",
  o: "open",
  s: "share",
  p: "print",
  ",": "options",
};

/** The canvas's colours. They are defined once, in `styles/theme.css`. */
import type { Colour } from "../bindings";

interface SidePalette {
  stone: string;
  shine: string;
  shade: string;
  /** Text and marks on the stone or the edge. */
  ink: string;
  edge: string;
  /** The edge while the other colour is to move. */
  edgeResting: string;
}

export interface Palette extends Record<Colour, SidePalette> {
  isDark: boolean;
  /** Whether Red's stones carry a ring, so that they differ from Blue's by more than hue. */
  hasRing: boolean;
  cell: string;
  cellShaded: string;
  cellLine: string;
  cellInk: string;
  frame: string;
  glow: string;
  good: string;
  poor: string;
  focus: string;
  font: string;
}

export function readPalette(): Palette {
  const root = document.documentElement;
  const style = getComputedStyle(root);
  const read = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const side = (colour: Colour): SidePalette => ({
    stone: read(colour),
    shine: read(`${colour}-shine`),
    shade: read(`${colour}-shade`),
    ink: read(`${colour}-ink`),
    edge: read(`${colour}-edge`),
    edgeResting: read(`${colour}-edge-resting`),
  });
  return {
    isDark: root.dataset.theme === "dark",
    hasRing: root.dataset.stones !== "blackWhite",
    red: side("red"),
    blue: side("blue"),
    cell: read("cell"),
    cellShaded: read("cell-shaded"),
    cellLine: read("cell-line"),
    cellInk: read("cell-ink"),
    frame: read("frame"),
    glow: read("glow"),
    good: read("board-good"),
    poor: read("board-poor"),
    focus: read("board-focus"),
    font: read("font"),
  };
}

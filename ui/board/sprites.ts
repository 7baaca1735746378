/** Stones, drawn once for each size and then stamped. */
import type { Cell, Colour } from "../bindings";
import type { Palette } from "./palette";
import { visiblePixel } from "./pen";
import type { Stage } from "./scene";

export const STONE_RADIUS = 0.42;
/** A sprite's side, in cells: room for the stone and its shadow. */
const SPRITE_SPAN = 1.1;

function drawSprite(palette: Palette, colour: Colour, pixels: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  const { stone, shine, shade } = palette[colour];
  const radius = (pixels / SPRITE_SPAN) * STONE_RADIUS;
  const disc = (size: number): void => {
    context.beginPath();
    context.arc(0, 0, size, 0, 2 * Math.PI);
  };
  context.translate(pixels / 2, pixels / 2);

  const light = context.createRadialGradient(
    -radius * 0.3,
    -radius * 0.4,
    0,
    -radius * 0.1,
    -radius * 0.15,
    radius * 1.2,
  );
  light.addColorStop(0, shine);
  light.addColorStop(0.5, stone);
  light.addColorStop(1, shade);
  Object.assign(context, {
    shadowColor: "rgba(0, 0, 0, 0.4)",
    shadowBlur: radius * 0.18,
    shadowOffsetY: radius * 0.09,
  });
  context.fillStyle = light;
  disc(radius);
  context.fill();
  context.shadowColor = "transparent";

  if (colour === "red" && palette.hasRing) {
    Object.assign(context, {
      strokeStyle: "rgba(255, 240, 230, 0.55)",
      lineWidth: Math.max(radius * 0.08, 0.8),
    });
    disc(radius * 0.72);
    context.stroke();
  }
  return canvas;
}

export class Sprites {
  private drawn: {
    palette: Palette;
    pixels: number;
    red: HTMLCanvasElement;
    blue: HTMLCanvasElement;
  } | null = null;

  /** The context must be in device pixels. `swell` is 1 for a stone at rest. */
  stamp(stage: Stage, cell: Cell, colour: Colour, swell = 1): void {
    const at = visiblePixel(stage, cell);
    if (!at) return;
    const { palette } = stage.style;
    const pixels = Math.max(Math.round(stage.camera.scale * stage.pixelRatio * SPRITE_SPAN), 2);
    if (this.drawn?.palette !== palette || this.drawn.pixels !== pixels) {
      this.drawn = {
        palette,
        pixels,
        red: drawSprite(palette, "red", pixels),
        blue: drawSprite(palette, "blue", pixels),
      };
    }
    // On whole pixels and at its own size, a sprite is copied rather than resampled, and stays sharp.
    const side = pixels * swell;
    stage.context.drawImage(
      this.drawn[colour],
      Math.round(at.x - side / 2),
      Math.round(at.y - side / 2),
      side,
      side,
    );
  }
}

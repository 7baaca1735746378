/** The two backgrounds. They are drawn rather than stored, so they are sharp at any size. */
import type { Context } from "./canvas";
import type { Box } from "./geometry";

type Paint = (context: Context, space: Box, isDark: boolean) => void;

/** The same scatter every time, from 0 to 1. */
function scatter(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 31.7) * 43758.5453;
  return wave - Math.floor(wave);
}

function vignette(context: Context, { width, height }: Box, light: string, shadow: string): void {
  const glow = context.createRadialGradient(
    width * 0.42,
    height * 0.4,
    0,
    width / 2,
    height / 2,
    Math.hypot(width, height) * 0.6,
  );
  glow.addColorStop(0, light);
  glow.addColorStop(1, shadow);
  context.fillStyle = glow;
  context.fillRect(0, 0, width, height);
}

/** Planks, whose grain parts around a knot in each. */
const wood: Paint = (context, space, isDark) => {
  const plank = 168;
  for (let top = -40, index = 1; top < space.height; top += plank, index++) {
    const tone = scatter(index);
    context.fillStyle = isDark
      ? `hsl(${22 + tone * 4}, 30%, ${15 + tone * 3}%)`
      : `hsl(${31 + tone * 4}, 50%, ${66 + tone * 5}%)`;
    context.fillRect(0, top, space.width, plank);
    context.save();
    context.beginPath();
    context.rect(0, top, space.width, plank);
    context.clip();

    const knot = { x: scatter(index * 3.3) * space.width, y: plank * (0.25 + scatter(index * 5.1) / 2) };
    for (let y = -12, line = index * 100; y < plank + 12; y += 2.5 + scatter(++line) * 5) {
      const push = Math.sign(y - knot.y) * 15 * Math.exp(-Math.abs(y - knot.y) / 34);
      context.beginPath();
      for (let x = 0; x < space.width + 20; x += 20) {
        const drift = Math.sin(x / 230 + index * 2 + y / 90) * 5 + Math.sin(x / 71 + y / 31 + index) * 1.1;
        context.lineTo(x, top + y + drift + push * Math.exp(-(((x - knot.x) / 85) ** 2)));
      }
      context.strokeStyle = `rgba(${isDark ? "0, 0, 0" : "110, 62, 22"}, ${0.04 + scatter(line * 1.7) * (isDark ? 0.22 : 0.13)})`;
      context.lineWidth = 0.6 + scatter(line * 2.9) * 1.5;
      context.stroke();
    }
    context.restore();
    context.fillStyle = `rgba(40, 18, 0, ${isDark ? 0.7 : 0.3})`;
    context.fillRect(0, top, space.width, 1);
    context.fillStyle = `rgba(255, 236, 205, ${isDark ? 0.05 : 0.3})`;
    context.fillRect(0, top + 1, space.width, 1);
  }
  vignette(context, space, "rgba(255, 230, 190, 0.08)", `rgba(40, 16, 0, ${isDark ? 0.45 : 0.2})`);
};

/** Overlapping fans of ripples, in the manner of the old wave pattern of Japanese cloth. */
const water: Paint = (context, space, isDark) => {
  const radius = 46;
  for (let y = 0, row = 0; y < space.height + radius; y += radius / 2, row++) {
    for (let x = row % 2 === 0 ? 0 : radius; x < space.width + radius; x += 2 * radius) {
      const swell = Math.sin(x / 260 + y / 170) * 2.2 + scatter(x + row * 977) * 2;
      const depth = y / space.height;
      const tint = (lift: number): string =>
        isDark
          ? `hsl(${186 + depth * 22}, 42%, ${15 + swell * 0.6 + lift * 0.8}%)`
          : `hsl(${166 + depth * 24}, 33%, ${71 - depth * 9 + swell + lift * 1.3}%)`;
      for (const ring of [1, 0.76, 0.52, 0.28]) {
        context.beginPath();
        context.arc(x, y, radius * ring, Math.PI, 0);
        if (ring === 1) {
          context.fillStyle = tint(0);
          context.fill();
        }
        context.strokeStyle = tint(ring === 1 ? 9 : 5);
        context.lineWidth = ring === 1 ? 2 : 1.3;
        context.stroke();
      }
    }
  }
  vignette(context, space, "rgba(255, 255, 240, 0.07)", `rgba(0, 24, 40, ${isDark ? 0.5 : 0.18})`);
};

export const BACKDROPS = { wood, water };

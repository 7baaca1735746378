import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Background } from "../bindings";
import { BACKDROPS } from "./backdrops";
import { paintCanvas, watchSize } from "./canvas";

/** Soft grain gains nothing from more pixels than this. */
const FINEST_RATIO = 2;

export interface BackdropStyle {
  background: Background;
  isDark: boolean;
}

/** The table that the board lies on. It is painted after the board, so it never delays play. */
export function Backdrop({ background, isDark }: BackdropStyle): JSX.Element | null {
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const element = canvas.current;
    if (!element?.parentElement || background === "hidden") return;
    return watchSize(element.parentElement, (space, screenRatio) => {
      const ratio = Math.min(screenRatio, FINEST_RATIO);
      if (space.height === 0) return;
      paintCanvas(element, space, ratio, (context) => {
        context.scale(ratio, ratio);
        BACKDROPS[background](context, space, isDark);
      });
    });
  }, [background, isDark]);

  if (background === "hidden") return null;
  return (
    <div class="backdrop" data-background={background}>
      <canvas ref={canvas} />
    </div>
  );
}

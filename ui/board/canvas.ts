/** Keeps canvases sharp: one canvas pixel to each device pixel, whatever the ratio. */
import type { Box } from "./geometry";

export function fitCanvas(canvas: HTMLCanvasElement, space: Box, pixelRatio: number): void {
  canvas.width = Math.round(space.width * pixelRatio);
  canvas.height = Math.round(space.height * pixelRatio);
  canvas.style.width = `${canvas.width / pixelRatio}px`;
  canvas.style.height = `${canvas.height / pixelRatio}px`;
}

/** Reports an element's size now, and whenever it or the screen's pixel ratio changes. */
export function watchSize(element: Element, onSize: (space: Box, pixelRatio: number) => void): () => void {
  let reported = "";
  let resolution: MediaQueryList | undefined;
  const report = (): void => {
    const space = { width: element.clientWidth, height: element.clientHeight };
    const key = `${space.width} ${space.height} ${devicePixelRatio}`;
    if (key === reported) return;
    reported = key;
    resolution?.removeEventListener("change", report);
    resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    resolution.addEventListener("change", report);
    onSize(space, devicePixelRatio);
  };
  const observer = new ResizeObserver(report);
  observer.observe(element);
  report();
  return () => {
    observer.disconnect();
    resolution?.removeEventListener("change", report);
  };
}

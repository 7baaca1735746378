/** One of a board's canvases. */
import type { Camera } from "./camera";
import { paintCanvas, paintInPlace } from "./canvas";
import { inBoardSpace } from "./pen";
import type { Stage } from "./scene";

export class Layer {
  private readonly canvas = document.createElement("canvas");
  /** The camera that the picture was drawn through; `null` when it must be drawn again. */
  private drawnThrough: Camera | null = null;

  constructor(parent: Element, name: string, { changesOften = false } = {}) {
    if (changesOften) paintInPlace(this.canvas);
    Object.assign(this.canvas, { className: name, hidden: true });
    parent.append(this.canvas);
  }

  shows(camera: Camera): boolean {
    const drawn = this.drawnThrough;
    return (
      drawn?.scale === camera.scale &&
      drawn.origin.x === camera.origin.x &&
      drawn.origin.y === camera.origin.y
    );
  }

  markStale(): void {
    this.drawnThrough = null;
  }

  hide(): void {
    this.canvas.hidden = true;
  }

  draw(setting: Omit<Stage, "context">, draw: (stage: Stage) => void): void {
    paintCanvas(this.canvas, setting.space, setting.pixelRatio, (context) => {
      Object.assign(context, { lineJoin: "round", lineCap: "round" });
      const stage = { ...setting, context };
      inBoardSpace(stage);
      draw(stage);
    });
    this.drawnThrough = setting.camera;
  }

  /** Shows the picture as a camera sees it, by moving and stretching it rather than by drawing. */
  showThrough(camera: Camera): void {
    const drawn = this.drawnThrough;
    this.canvas.hidden = !drawn;
    if (!drawn) return;
    const zoom = camera.scale / drawn.scale;
    const [x, y] = [camera.origin.x - drawn.origin.x * zoom, camera.origin.y - drawn.origin.y * zoom];
    this.canvas.style.transform = this.shows(camera) ? "" : `matrix(${zoom}, 0, 0, ${zoom}, ${x}, ${y})`;
  }
}

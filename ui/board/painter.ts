/** Keeps a board's two canvases up to date, and does nothing at all while nothing changes. */
import type { Cell } from "../bindings";
import { type Camera, fitted, isZoomed, moved, toBoard, toScreen } from "./camera";
import { fitCanvas } from "./canvas";
import { drawCells } from "./cells";
import { drawEdges, frameMargin } from "./edges";
import { type Box, cellAt, centre, chooseLayout, type Layout, type Point, sameCell, sides } from "./geometry";
import { inBoardSpace } from "./pen";
import type { Scene, Stage } from "./scene";
import { Sprites } from "./sprites";
import { drawStones, stoneAt } from "./stones";

const LANDING_MS = 130;
const LIGHTING_MS = 750;

/** How the board lies on the screen. */
export interface Framing {
  layout: Layout;
  camera: Camera;
  isZoomed: boolean;
}

export class Painter {
  private readonly sprites = new Sprites();
  private space: Box = { width: 0, height: 0 };
  private pixelRatio = 1;
  private layout: Layout;
  private camera: Camera;
  private hover: Cell | null = null;
  private focus: Cell | null = null;
  private landedAt = Number.NEGATIVE_INFINITY;
  private wonAt = Number.NEGATIVE_INFINITY;
  private cellsAreStale = true;
  private frame = 0;

  constructor(
    private readonly cellsCanvas: HTMLCanvasElement,
    private readonly stonesCanvas: HTMLCanvasElement,
    private scene: Scene,
  ) {
    this.layout = this.bestLayout();
    this.camera = fitted(this.layout, this.space);
  }

  get framing(): Framing {
    const { layout, camera, space } = this;
    return { layout, camera, isZoomed: isZoomed(camera, layout, space) };
  }

  /** Paints at once rather than at the next frame, so that a press shows as soon as it can. */
  show(scene: Scene): void {
    const before = this.scene;
    this.scene = scene;
    const { board, look } = scene;
    const isOneMore = board.stones.length === before.board.stones.length + 1;
    if (look.animate && isOneMore && board.lastStone && !stoneAt(before, board.lastStone))
      this.landedAt = performance.now();
    if (look.animate && board.winner?.chain.length && !before.board.winner) this.wonAt = performance.now();

    const layout = this.bestLayout();
    if (JSON.stringify(layout) !== JSON.stringify(this.layout)) this.refit(layout);
    if (look.palette !== before.look.palette || look.shading !== before.look.shading)
      this.cellsAreStale = true;
    this.paint();
  }

  resize(space: Box, pixelRatio: number): void {
    this.space = space;
    this.pixelRatio = pixelRatio;
    for (const canvas of [this.cellsCanvas, this.stonesCanvas]) fitCanvas(canvas, space, pixelRatio);
    this.refit(this.bestLayout());
    this.paint();
  }

  resetZoom(): void {
    this.refit(this.layout);
    this.paintSoon();
  }

  /** Zooms by `factor`, and carries what was under `from` to `to`. */
  move(from: Point, to: Point, factor: number): void {
    this.camera = moved(this.camera, this.layout, this.space, from, to, factor);
    this.cellsAreStale = true;
    this.paintSoon();
  }

  setHover(cell: Cell | null): void {
    if (cell === this.hover || sameCell(cell, this.hover)) return;
    this.hover = cell;
    this.paintSoon();
  }

  /** Pans, if need be, to keep the keyboard's cell in sight. */
  setFocus(cell: Cell | null): void {
    this.focus = cell;
    if (cell && !this.isInSight(cell)) {
      this.move(this.pointOf(cell), { x: this.space.width / 2, y: this.space.height / 2 }, 1);
    }
    this.paintSoon();
  }

  cellAt(point: Point): Cell | null {
    const isInside =
      point.x >= 0 && point.y >= 0 && point.x <= this.space.width && point.y <= this.space.height;
    return isInside ? cellAt(this.layout, toBoard(this.camera, point)) : null;
  }

  isInSight(cell: Cell): boolean {
    return sameCell(this.cellAt(this.pointOf(cell)), cell);
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  private pointOf(cell: Cell): Point {
    return toScreen(this.camera, centre(this.layout, cell));
  }

  private bestLayout(): Layout {
    const { board, look } = this.scene;
    return chooseLayout(look.shape, board.width, board.height, frameMargin(look), this.space);
  }

  private refit(layout: Layout): void {
    this.layout = layout;
    this.camera = fitted(layout, this.space);
    this.hover = null;
    this.cellsAreStale = true;
  }

  private paintSoon(): void {
    this.frame ||= requestAnimationFrame(() => this.paint());
  }

  private paint(): void {
    this.stop();
    if (this.space.width === 0 || this.space.height === 0) return;
    if (this.cellsAreStale) this.onCanvas(this.cellsCanvas, drawCells);
    this.cellsAreStale = false;

    const progress = (since: number, length: number): number =>
      Math.min((performance.now() - since) / length, 1);
    const [landing, lighting] = [progress(this.landedAt, LANDING_MS), progress(this.wonAt, LIGHTING_MS)];
    this.onCanvas(this.stonesCanvas, (stage) => {
      drawEdges(stage, this.scene);
      drawStones(
        stage,
        this.scene,
        { hover: this.hover, focus: this.focus, landing, lighting },
        this.sprites,
      );
    });
    if (landing < 1 || lighting < 1) this.paintSoon();
  }

  private onCanvas(canvas: HTMLCanvasElement, draw: (stage: Stage) => void): void {
    const context = canvas.getContext("2d");
    if (!context) return;
    const { layout, camera, space, pixelRatio } = this;
    const stage = { context, layout, sides: sides(layout), camera, space, pixelRatio, look: this.scene.look };
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    Object.assign(context, { lineJoin: "round", lineCap: "round" });
    inBoardSpace(stage);
    draw(stage);
  }
}

/**
 * A double tap is one intention. Its second half must not press whatever the first half put under
 * the finger: the board behind a sheet, or Swap where Play was.
 */
import { distance, type Point } from "../board/geometry";

const WITHIN_MS = 350;
const WITHIN_PIXELS = { touch: 22, mouse: 6 };

let last: { at: Point; time: number; control: Element | null } | null = null;
let pressedAt: Point = { x: 0, y: 0 };
let isSecond = false;
let isOnAnotherControl = false;

/** Whether the press that is being handled is the second half of a double tap. */
export function isSecondTap(): boolean {
  return isSecond;
}

export function watchForDoubleTaps(): void {
  const onPointerUp = ({ clientX: x, clientY: y, pointerType, target }: PointerEvent): void => {
    const tap = {
      at: { x, y },
      time: performance.now(),
      control: target instanceof Element ? target.closest("button") : null,
    };
    const near = WITHIN_PIXELS[pointerType === "touch" ? "touch" : "mouse"];
    isSecond = last !== null && tap.time - last.time < WITHIN_MS && distance(tap.at, last.at) < near;
    isOnAnotherControl = tap.control !== last?.control;
    // The end of a drag is no first tap.
    last = distance(tap.at, pressedAt) < near ? tap : null;
  };
  const onClick = (event: MouseEvent): void => {
    // A click from the keyboard or a screen reader has no count.
    if (event.detail === 0 || !isSecond || !isOnAnotherControl) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onPointerDown = ({ clientX: x, clientY: y }: PointerEvent): void => {
    pressedAt = { x, y };
  };
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("click", onClick, true);
}

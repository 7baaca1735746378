/** A player's endless stack, from which a stone can be dragged onto the board. */
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell, Colour } from "../bindings";
import type { BoardHandle } from "../board/Board";
import type { Point } from "../board/geometry";
import { STONE_RADIUS } from "../board/sprites";
import { t } from "../messages";
import { reducedMotion } from "../state/theme";

/** How far above a finger the stone rides, so that the finger hides neither it nor its cell. */
const LIFT = 56;
const SMALLEST_STONE = 18;
const SLIDE_BACK_MS = 200;

interface Props {
  colour: Colour;
  isActive: boolean;
  /** The player sits across the table, so above their finger is down the screen. */
  isFlipped: boolean;
  board: RefObject<BoardHandle | null>;
  onPickUp(): void;
  onDrop(cell: Cell | null): boolean;
}

function placed({ x, y }: Point): string {
  return `translate(${x}px, ${y}px) translate(-50%, -50%)`;
}

export function StoneStack({ colour, isActive, isFlipped, board, onPickUp, onDrop }: Props): JSX.Element {
  const stack = useRef<HTMLDivElement>(null);
  const drag = useRef<{ pointer: number; stone: HTMLElement } | null>(null);

  const slideBack = (): void => {
    const stone = drag.current?.stone;
    const home = stack.current?.getBoundingClientRect();
    drag.current = null;
    if (stone) board.current?.aim(null);
    if (!stone || !home || reducedMotion.value) {
      stone?.remove();
      return;
    }
    const transform = placed({ x: home.left + home.width / 2, y: home.top + home.height / 2 });
    stone.animate({ transform }, { duration: SLIDE_BACK_MS, easing: "ease-out" }).onfinish = () =>
      stone.remove();
  };
  // An undo or a fallen flag takes the stone out of the hand.
  useLayoutEffect(() => slideBack, [isActive, colour]);

  const follow = (event: PointerEvent): Cell | null => {
    const lift = event.pointerType === "touch" ? LIFT : 0;
    const at = { x: event.clientX, y: event.clientY + (isFlipped ? lift : -lift) };
    if (drag.current) drag.current.stone.style.transform = placed(at);
    return board.current?.cellAt(at) ?? null;
  };
  const isOurs = (event: PointerEvent): boolean => drag.current?.pointer === event.pointerId;
  const travelled = useRef(false);

  const pickUp = (event: PointerEvent): void => {
    if (!isActive || drag.current || event.button !== 0) return;
    stack.current?.setPointerCapture(event.pointerId);
    // It lives in the body, out of reach of a far player's upside-down card.
    const stone = Object.assign(document.createElement("span"), { className: `stone dragged ${colour}` });
    const size = `${Math.max((board.current?.cellSize() ?? 0) * 2 * STONE_RADIUS, SMALLEST_STONE)}px`;
    Object.assign(stone.style, { width: size, height: size });
    document.body.append(stone);
    drag.current = { pointer: event.pointerId, stone };
    travelled.current = false;
    onPickUp();
    follow(event);
  };
  const carry = (event: PointerEvent): void => {
    if (!isOurs(event)) return;
    const cell = follow(event);
    // The lifted stone can already be over the board, but a tap on the stack is no move.
    const { left = 0, right = 0, top = 0, bottom = 0 } = stack.current?.getBoundingClientRect() ?? {};
    travelled.current ||=
      event.clientX < left || event.clientX > right || event.clientY < top || event.clientY > bottom;
    board.current?.aim(travelled.current ? cell : null);
  };
  const release = (event: PointerEvent): void => {
    if (!isOurs(event)) return;
    if (onDrop(event.type === "pointerup" && travelled.current ? follow(event) : null)) {
      board.current?.aim(null);
      drag.current?.stone.remove();
      drag.current = null;
    } else slideBack();
  };

  return (
    <div
      ref={stack}
      class={`stack-of-stones ${isActive ? "active" : ""}`}
      title={isActive ? t("stack.hint") : undefined}
      onPointerDown={pickUp}
      onPointerMove={carry}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <span class={`stone ${colour}`} />
      <span class={`stone ${colour}`} />
      <span class={`stone ${colour}`} />
    </div>
  );
}

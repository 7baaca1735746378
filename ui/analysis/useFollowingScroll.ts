import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A scrolling box that keeps its `aria-current` element in the middle. */
export function useFollowingScroll<Box extends HTMLElement>(): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    const outer = box.current?.getBoundingClientRect();
    const inner = box.current?.querySelector("[aria-current=true]")?.getBoundingClientRect();
    if (!outer || !inner) return;
    const offset = (start: "left" | "top", end: "right" | "bottom"): number =>
      inner[start] >= outer[start] && inner[end] <= outer[end]
        ? 0
        : (inner[start] + inner[end] - outer[start] - outer[end]) / 2;
    box.current?.scrollBy(offset("left", "right"), offset("top", "bottom"));
  });
  return box;
}

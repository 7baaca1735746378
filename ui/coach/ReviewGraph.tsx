import type { JSX, TargetedPointerEvent } from "preact";
import { useMemo } from "preact/hooks";
import { step } from "../analysis/Stepper";
import type { NodeId, ReviewView } from "../bindings";
import { t } from "../messages";
import { latestOnly } from "../state/latest";

/** Red's chance after each move. A finger scrubs it; the keys and the slider under it do the same. */
export function ReviewGraph({ review, current }: { review: ReviewView; current: NodeId }): JSX.Element {
  const { moves, turningPoint } = review;
  const goTo = useMemo(() => latestOnly((node: NodeId) => step({ kind: "to", node })), []);
  const x = (index: number): number => (100 * (index + 0.5)) / moves.length;
  const points = moves.flatMap(({ node, judgement }, index) =>
    judgement ? [{ node, verdict: judgement.verdict, x: x(index), y: 94 - 88 * judgement.redChance }] : [],
  );
  const curve = points.map(({ x, y }) => `${x} ${y}`).join("L");
  const area = points.length > 0 ? `M${points[0]?.x} 50L${curve}V50Z` : "";
  const here = moves.findIndex(({ node }) => node === current);
  const scrub = ({ currentTarget, clientX, buttons, pointerId }: TargetedPointerEvent<HTMLElement>): void => {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    const { left, width } = currentTarget.getBoundingClientRect();
    const move =
      moves[Math.min(Math.max(Math.floor((moves.length * (clientX - left)) / width), 0), moves.length - 1)];
    if (move && move.node !== current) goTo(move.node);
  };
  return (
    <div
      class="review-graph"
      role="img"
      aria-label={t("review.graph")}
      onPointerDown={scrub}
      onPointerMove={scrub}
    >
      {(["red", "blue"] as const).map((colour, half) => (
        <svg
          key={colour}
          class={colour}
          aria-hidden="true"
          viewBox={`0 ${50 * half} 100 50`}
          preserveAspectRatio="none"
        >
          <path d={area} />
        </svg>
      ))}
      {here >= 0 && <span class="review-cursor" style={{ left: `${x(here)}%` }} />}
      {points
        .filter(({ verdict }) => verdict === "mistake" || verdict === "blunder")
        .map(({ node, verdict, x, y }) => (
          <span
            key={node}
            class={`review-dot ${verdict} ${node === turningPoint ? "turning" : ""}`}
            style={{ left: `${x}%`, top: `${y}%` }}
          />
        ))}
    </div>
  );
}

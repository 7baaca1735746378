import type { JSX } from "preact";
import type { AnalysisView, NodeView } from "../bindings";
import { t } from "../messages";
import { moveName } from "../messages/game";
import { step } from "./Stepper";
import { useFollowingScroll } from "./useFollowingScroll";

const PITCH = 36;

/** The variations as a graph. The arrow keys walk it, so its nodes are not stops for Tab. */
export function TreeGraph({ view: { nodes, node: current } }: { view: AnalysisView }): JSX.Element {
  const box = useFollowingScroll<HTMLElement>();
  const span = (key: "column" | "lane"): [number, number] => [
    Math.min(...nodes.map((node) => node[key])),
    Math.max(...nodes.map((node) => node[key])),
  ];
  const [[firstColumn, lastColumn], [firstLane, lastLane]] = [span("column"), span("lane")];
  const x = (column: number): number => (column - firstColumn + 0.5) * PITCH;
  const y = (lane: number): number => (lane - firstLane + 0.5) * PITCH;
  const links = (wanted: (node: NodeView) => boolean): string =>
    nodes
      .filter(wanted)
      .map(({ column, lane, parentLane }) =>
        parentLane === null
          ? ""
          : `M${x(column - 1)} ${y(parentLane)}V${y(Math.max(lane - 1, parentLane))}L${x(column)} ${y(lane)}`,
      )
      .join("");

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable
    <section ref={box} class="pane-tree" aria-label={t("analysis.treeLabel")} tabIndex={0}>
      <svg aria-hidden="true" width={x(lastColumn + 0.5)} height={y(lastLane + 0.5)}>
        <path d={links(() => true)} />
        <path class="in-line" d={links(({ inLine }) => inLine)} />
        {nodes.map(({ id, column, lane, move, parentLane, hasComment }) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the arrow keys do the same
          <g
            key={id}
            class={move.kind === "stone" ? move.colour : "plain"}
            aria-current={id === current}
            transform={`translate(${x(column)} ${y(lane)})`}
            onClick={() => step({ kind: "to", node: id })}
          >
            <rect x={-PITCH / 2} y={-PITCH / 2} width={PITCH} height={PITCH} rx={9} />
            <circle r={parentLane === null ? 6 : 14} />
            {parentLane !== null && (
              <text y={3.5}>{move.kind === "end" ? t("reason.short.unknown") : moveName(move)}</text>
            )}
            {hasComment && <circle class="comment-dot" cx={11} cy={-11} r={4} />}
          </g>
        ))}
      </svg>
    </section>
  );
}

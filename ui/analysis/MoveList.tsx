import { MessageSquareText } from "lucide-preact";
import type { JSX } from "preact";
import type { AnalysisView, NodeView, Verdict } from "../bindings";
import { judgementAt, VerdictSign } from "../coach/verdicts";
import { t } from "../messages";
import { moveName } from "../messages/game";
import { step } from "./Stepper";
import { useFollowingScroll } from "./useFollowingScroll";

function Move({
  node,
  isCurrent,
  verdict,
}: {
  node: NodeView;
  isCurrent: boolean;
  verdict?: Verdict;
}): JSX.Element {
  const { move } = node;
  return (
    <button
      type="button"
      class={node.inGame ? "" : "variation"}
      aria-current={isCurrent}
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => step({ kind: "to", node: node.id })}
    >
      {node.number !== null && <span class="soft">{node.number} </span>}
      {"colour" in move && <span class={`stone ${move.colour}`} />}
      {node.parentLane === null ? t("analysis.start") : moveName(move)}
      {verdict && <VerdictSign verdict={verdict} />}
      {node.hasComment && <MessageSquareText size={12} />}
    </button>
  );
}

/** The moves of the line through the node on show. */
export function MoveList({ view }: { view: AnalysisView }): JSX.Element {
  const list = useFollowingScroll<HTMLOListElement>();
  return (
    <ol ref={list} class="pane-moves" aria-label={t("analysis.tab.moves")}>
      {view.nodes
        .filter(({ inLine }) => inLine)
        .map((node) => (
          <li key={node.id}>
            <Move
              node={node}
              isCurrent={node.id === view.node}
              verdict={judgementAt(view, node.id)?.verdict}
            />
          </li>
        ))}
    </ol>
  );
}

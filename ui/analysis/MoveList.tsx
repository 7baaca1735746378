import { ArrowUpToLine, CornerUpLeft, MessageSquareText, Trash2 } from "lucide-preact";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { AnalysisView, NodeView, Verdict } from "../bindings";
import { judgementAt, VerdictSign } from "../coach/verdicts";
import { Button } from "../controls/Buttons";
import { confirm } from "../controls/Sheet";
import { offerToRestore } from "../library/GameSheet";
import { t } from "../messages";
import { moveName } from "../messages/game";
import { send } from "../state/store";
import { step } from "./Stepper";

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

/** The moves of the line through the place. */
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

export function LineActions({ view }: { view: AnalysisView }): JSX.Element {
  const edit = (kind: "promote" | "delete") => async (): Promise<void> => {
    if (await send("edit_analysis", { edit: { kind } })) offerToRestore(t(`analysis.${kind}d`));
  };
  const askToDelete = (): void =>
    confirm(
      {
        title: t("analysis.cutTitle"),
        text: t("analysis.cutText"),
        action: t("analysis.delete"),
        isDangerous: true,
      },
      edit("delete"),
    );
  return (
    <div class="button-row pane-line">
      <Button icon={CornerUpLeft} disabled={view.inGame} onClick={() => step({ kind: "toGame" })}>
        {t("analysis.toGame")}
      </Button>
      <Button icon={ArrowUpToLine} disabled={view.inGame} onClick={edit("promote")}>
        {t("analysis.promote")}
      </Button>
      <Button
        icon={Trash2}
        disabled={!view.canDelete}
        onClick={view.inGame && !view.isStudy ? askToDelete : edit("delete")}
      >
        {t("analysis.delete")}
      </Button>
    </div>
  );
}

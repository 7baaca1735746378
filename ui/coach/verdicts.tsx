/** A review's judgements, in words and signs. */
import "./coach.css";
import type { JSX } from "preact";
import type {
  AnalysisView,
  BoardView,
  Cell,
  Choice,
  Judgement,
  LinkEnd,
  NodeId,
  Side,
  Verdict,
} from "../bindings";
import { sameCell } from "../board/geometry";
import { t } from "../messages";
import { cellName, colourName, otherColour, percent } from "../messages/game";

const SIGNS: Record<Verdict, string> = { good: "", inaccuracy: "?!", mistake: "?", blunder: "??" };

export function judgementAt({ review }: AnalysisView, node: NodeId): Judgement | null {
  return review?.moves.find((move) => move.node === node)?.judgement ?? null;
}

export function cellOf(choice: Choice): Cell | null {
  return choice.kind === "stone" ? choice.cell : null;
}

export function choiceName(board: BoardView, choice: Choice): string {
  return choice.kind === "stone" ? cellName(board, choice.cell) : t(`move.short.${choice.kind}`);
}

/** The board may be drawn turned, so an edge is named by its row or column. */
function edgeName({ columns, height }: BoardView, side: Side): string {
  if (side === "top" || side === "bottom") return t("edge.row", { name: side === "top" ? 1 : height });
  return t("edge.column", { name: columns.at(side === "left" ? 0 : -1) ?? "" });
}

export function explain(board: BoardView, judgement: Judgement): string {
  const { reason, colour, shape } = judgement;
  const [played, best] = [choiceName(board, judgement.played), choiceName(board, judgement.best)];
  if (!reason) return t(played === best ? "review.best" : "review.nearly", { best });
  const endName = (end: LinkEnd): string =>
    typeof end === "string" ? t("why.toEdge", { edge: edgeName(board, end) }) : cellName(board, end);
  // The opponent's own move cannot be said to be in their way.
  const isBest = (cell: Cell): boolean => sameCell(cell, cellOf(judgement.best));
  const isThere =
    (reason.kind === "missedBlock" && isBest(reason.reply)) ||
    (reason.kind === "allowedThreat" && [reason.reply, reason.at].some(isBest));
  const sentence = t(isThere ? `why.${reason.kind}There` : `why.${reason.kind}`, {
    played,
    best,
    colour: colourName(colour),
    other: colourName(otherColour(colour)),
    chance: percent(judgement.chance),
    bestChance: percent(judgement.bestChance),
    at: "at" in reason ? cellName(board, reason.at) : "",
    reply: "reply" in reason ? cellName(board, reason.reply) : "",
    stone: "stone" in reason ? cellName(board, reason.stone) : "",
    edge: "edge" in reason ? edgeName(board, reason.edge) : "",
    to: "to" in reason ? endName(reason.to) : "",
  });
  return shape ? `${sentence} ${t("shapes.named", { shape: t(`shape.${shape}`) })}` : sentence;
}

export function VerdictSign({ verdict }: { verdict: Verdict }): JSX.Element | null {
  if (verdict === "good") return null;
  return (
    <span class={`verdict ${verdict}`} dir="ltr" role="img" aria-label={t(`verdict.${verdict}`)}>
      {SIGNS[verdict]}
    </span>
  );
}

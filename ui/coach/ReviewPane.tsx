import { ChartSpline, ChevronsLeft, ChevronsRight, type LucideIcon, RotateCcw } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { step } from "../analysis/Stepper";
import type {
  AnalysisView,
  Judgement,
  Player,
  PlayerSummary,
  ReviewedMove,
  ReviewView,
  Verdict,
} from "../bindings";
import { Button, IconButton, RowButton } from "../controls/Buttons";
import { Sheet } from "../controls/Sheet";
import { t } from "../messages";
import { otherColour, playerName } from "../messages/game";
import { closeSheets, openSheet, practise, reviewGame } from "../state/navigation";
import { send } from "../state/store";
import { isCompact, isRoomy } from "../state/theme";
import { aheadInVariation, leaveLine, playThrough, showsStory } from "./reviewLines";
import { choiceName, explain, judgementAt, VerdictSign } from "./verdicts";

const FAULTS = ["inaccuracy", "mistake", "blunder"] as const;

function retry(player: Player): void {
  closeSheets();
  void send("start_exercise", { choice: { kind: "mistakes", player } });
}

/** With mistakes on both sides, it asks whose. */
function askToRetry(players: PlayerSummary[]): void {
  if (players.length === 1 && players[0]) retry(players[0].player);
  else
    openSheet(
      <Sheet title={t("review.retry")}>
        <div>
          {players.map((who) => (
            <RowButton
              key={who.player}
              icon={RotateCcw}
              label={playerName(who)}
              onClick={() => retry(who.player)}
            />
          ))}
        </div>
      </Sheet>,
    );
}

function Actions({ view, review }: { view: AnalysisView; review: ReviewView }): JSX.Element {
  const { moves, turningPoint, canRetry, isRunning, done, better } = review;
  if (isRunning) {
    return (
      <div class="review-progress">
        <label class="soft">
          {t("review.progress", { done, total: moves.length })}
          <progress value={done} max={moves.length} />
        </label>
        <Button onClick={() => send("cancel_review")}>{t("review.stop")}</Button>
      </div>
    );
  }
  if (done < moves.length) return <Button onClick={() => reviewGame(view.id)}>{t("review.resume")}</Button>;
  const mistakes = moves.filter(
    ({ judgement }) => judgement?.verdict === "mistake" || judgement?.verdict === "blunder",
  );
  const here = view.board.moveNumber;
  const jump = (icon: LucideIcon, label: string, to: ReviewedMove | undefined): JSX.Element => (
    <IconButton
      icon={icon}
      label={label}
      disabled={!to}
      onClick={() => to && step({ kind: "to", node: to.node })}
    />
  );
  const ofGame = (
    <>
      <Button
        disabled={turningPoint === null}
        onClick={() => turningPoint !== null && step({ kind: "to", node: turningPoint })}
      >
        {t("review.turningPoint")}
      </Button>
      <Button
        disabled={canRetry.length === 0}
        onClick={() => askToRetry(view.players.filter(({ player }) => canRetry.includes(player)))}
      >
        {t("review.retry")}
      </Button>
    </>
  );
  const judgement = judgementAt(view, view.node);
  const ofMove = judgement && lineButtons(view, judgement);
  const shape = judgement?.shape;
  // A phone shows one row, which goes to the move's own lines.
  const [first, second] = ofMove && !isRoomy.value ? [ofMove, ofGame] : [ofGame, ofMove];
  return (
    <>
      <div class="button-row review-jumps">
        {jump(ChevronsLeft, t("review.previous"), mistakes.filter(({ number }) => number < here).at(-1))}
        {first}
        {jump(
          ChevronsRight,
          t("review.next"),
          mistakes.find(({ number }) => number > here),
        )}
      </div>
      {second && <div class="button-row">{second}</div>}
      {shape && (
        <Button onClick={() => practise(shape)}>
          {t("shapes.practise", { shape: t(`shape.${shape}`) })}
        </Button>
      )}
      {better && better !== "any" && (
        <Button icon={ChartSpline} onClick={() => send("review", { id: view.id, depth: better })}>
          {t(`review.${better}`)}
        </Button>
      )}
    </>
  );
}

function lineButtons(view: AnalysisView, { refutation, betterLine, colour }: Judgement): JSX.Element | null {
  const before = view.nodes.find(({ inLine, column }) => inLine && column === view.depth - 1);
  if (!before || refutation.length + betterLine.length === 0) return null;
  return (
    <>
      {refutation.length > 0 && (
        <Button onClick={() => playThrough(view, view.node, refutation, otherColour(colour))}>
          {t("review.refutation")}
        </Button>
      )}
      {betterLine.length > 0 && (
        <Button onClick={() => playThrough(view, before.id, betterLine, colour)}>
          {t("review.betterLine")}
        </Button>
      )}
    </>
  );
}

function StoryLine({ view, review }: { view: AnalysisView; review: ReviewView }): JSX.Element | null {
  const { story, moves, turningPoint } = review;
  const loser = view.players.find(({ player }) => player === story?.player);
  if (!story || !loser) return null;
  const number = moves.find(({ node }) => node === turningPoint)?.number ?? 0;
  return <p>{t(`story.${story.kind}`, { name: playerName(loser), number })}</p>;
}

function Tally({ review, players }: { review: ReviewView; players: PlayerSummary[] }): JSX.Element {
  const count = (who: Player, verdict: Verdict): number =>
    review.moves.filter(({ player, judgement }) => player === who && judgement?.verdict === verdict).length;
  return (
    <table class="review-tally">
      <thead>
        <tr>
          <td />
          {FAULTS.map((verdict) => (
            <th key={verdict} scope="col" class={`verdict ${verdict}`}>
              {isCompact.value ? <VerdictSign verdict={verdict} /> : t(`verdict.${verdict}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map((who) => (
          <tr key={who.player}>
            <th scope="row" class="one-line">
              {playerName(who)}
            </th>
            {FAULTS.map((verdict) => (
              <td key={verdict}>{count(who.player, verdict)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Its child is the graph, where that has no other place. */
export function ReviewPane({
  view,
  children,
}: {
  view: AnalysisView;
  children: ComponentChildren;
}): JSX.Element {
  const { review, board } = view;
  const words = useRef<HTMLDivElement>(null);
  // Reaching a button may have scrolled the next move's words out of sight.
  useLayoutEffect(() => {
    if (!isRoomy.value) words.current?.closest(".scrolls")?.scrollTo(0, 0);
  }, [view.node]);
  if (!review) {
    return (
      <div class="pane-review">
        <p class="soft review-words">{t("review.intro")}</p>
        <Button kind="primary" icon={ChartSpline} onClick={() => reviewGame(view.id)}>
          {t("review.start")}
        </Button>
      </div>
    );
  }
  if (!view.inGame || aheadInVariation(view)) {
    return (
      <div class="pane-review">
        {children}
        <p class="soft review-words">{t("review.inLine")}</p>
        <Button onClick={() => leaveLine(view)}>{t("analysis.toGame.long")}</Button>
      </div>
    );
  }
  const {
    number = 0,
    judgement,
    wasLost,
    player,
  } = review.moves.find(({ node }) => node === view.node) ?? {};
  const mover = view.players.find((it) => it.player === player);
  return (
    <div class="pane-review">
      {children}
      <div ref={words} class="review-words" role={review.isRunning ? undefined : "status"}>
        {judgement && !showsStory(view, judgement) ? (
          <p>
            <strong>{t("review.move", { number, move: choiceName(board, judgement.played) })}</strong>{" "}
            {wasLost ? (
              t(judgement.bestChance === 0 ? "review.lost" : "review.farBehind", {
                name: mover ? playerName(mover) : "",
              })
            ) : (
              <>
                <strong class={`verdict ${judgement.verdict}`}>{t(`verdict.${judgement.verdict}`)}</strong>
                {" · "}
                {explain(board, judgement)}
              </>
            )}
          </p>
        ) : showsStory(view, judgement) ? (
          <>
            <StoryLine view={view} review={review} />
            <Tally review={review} players={view.players} />
          </>
        ) : (
          <p class="soft">{t("review.pick")}</p>
        )}
      </div>
      <Actions view={view} review={review} />
    </div>
  );
}

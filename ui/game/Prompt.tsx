/** The line under the board: what is happening, and the buttons that belong to this moment. */
import { ChartSpline, Lightbulb, Send, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { GameView } from "../bindings";
import { Button, IconButton } from "../controls/Buttons";
import { isSecondTap, leavesField, SLOW_TAP_MS } from "../controls/presses";
import { pasteLink } from "../friend/links";
import { sendLabel } from "../friend/words";
import { endWelcome, startFirstGame, startFirstLesson } from "../home/welcome";
import { AfterLaunch } from "../launch/AfterLaunch";
import { openSendSheet, runMenuEntry } from "../menu/actions";
import { t } from "../messages";
import { cellName, computerOf, isOthersTurn, playerName } from "../messages/game";
import { send, settings } from "../state/store";
import type { MoveInput } from "./moveInput";
import { describeSituation, handicapToTry, levelToTry, offerLabels, type Situation } from "./situation";

/** Only an untouched board between two people has one. */
function welcomeOf(view: GameView): "lesson" | "game" | null {
  const { welcome } = settings();
  const isPlain = !computerOf(view) && !view.friend && !view.handicap && !view.learner;
  return welcome !== "over" && view.moveNumber === 0 && isPlain ? welcome : null;
}

/** These buttons come and go in one place, and change the game. */
function dropStrayPress(event: MouseEvent): void {
  if (isSecondTap(SLOW_TAP_MS) || leavesField()) event.stopPropagation();
}

function buttons(view: GameView, input: MoveInput): ComponentChildren {
  if (input.pending) {
    return (
      <>
        <Button onClick={input.cancel}>{t("cancel")}</Button>
        <Button kind="primary" onClick={input.confirm}>
          {t(input.isSwapping ? "prompt.swap" : "prompt.confirm")}
        </Button>
      </>
    );
  }
  const welcome = welcomeOf(view);
  if (welcome) {
    return (
      <>
        <Button kind="primary" onClick={welcome === "lesson" ? startFirstLesson : startFirstGame}>
          {t(welcome === "lesson" ? "learn.title" : "newGame.start")}
        </Button>
        <IconButton icon={X} label={t("dismiss")} onClick={endWelcome} />
      </>
    );
  }
  if (view.warning) {
    return (
      <>
        <Button onClick={() => send("dismiss_warning")}>{t("warning.keep")}</Button>
        <Button kind="primary" onClick={() => send("undo")}>
          {t("menu.undo")}
        </Button>
      </>
    );
  }
  if (view.friend?.mustSend) {
    return (
      <Button kind="primary" icon={Send} onClick={openSendSheet}>
        {sendLabel(view)}
      </Button>
    );
  }
  const [level, handicap] = [levelToTry(view), handicapToTry(view)];
  if (level || handicap) {
    const isFewer = handicap && handicap.stones < (view.handicap?.stones ?? 0);
    return (
      <>
        {view.canReview && (
          <IconButton icon={ChartSpline} label={t("prompt.review")} onClick={() => runMenuEntry("review")} />
        )}
        <Button onClick={() => send("rematch", {})}>{t("prompt.rematch")}</Button>
        <Button kind="primary" onClick={() => send("rematch", { level, handicap })}>
          {level ? t("prompt.level", { level }) : t(isFewer ? "offer.fewer" : "offer.more")}
        </Button>
      </>
    );
  }
  if (view.reason) {
    const looking = view.canReview ? "review" : "analyse";
    return (
      <>
        <Button onClick={() => runMenuEntry(looking)}>{t(`prompt.${looking}`)}</Button>
        <Button kind="primary" onClick={() => send("rematch", {})}>
          {t("prompt.rematch")}
        </Button>
      </>
    );
  }
  if (view.thinking) return null;
  if (isOthersTurn(view)) {
    return (
      <>
        <IconButton icon={Send} label={sendLabel(view)} onClick={openSendSheet} />
        <Button onClick={pasteLink}>{t("friend.paste")}</Button>
      </>
    );
  }
  // Two people get hints only where one of them is a learner.
  const hasHint = view.canHint && (computerOf(view) !== undefined || view.learner !== null);
  if (!view.canSwap) {
    return (
      hasHint && (
        <Button icon={Lightbulb} onClick={() => send("hint")}>
          {t("prompt.hint")}
        </Button>
      )
    );
  }
  const labels = offerLabels(view);
  return (
    <>
      {hasHint && <IconButton icon={Lightbulb} label={t("prompt.hint")} onClick={() => send("hint")} />}
      {view.opening === "pie" && <Button onClick={() => send("keep")}>{labels.keep}</Button>}
      <Button kind="primary" onClick={() => send("swap")}>
        {labels.swap}
      </Button>
    </>
  );
}

function words(view: GameView, { pending, isSwapping }: MoveInput): Situation {
  if (pending) {
    const title = isSwapping
      ? t("prompt.pendingSwap")
      : t("prompt.pending", { cell: cellName(view, pending) });
    return { title, line: t("prompt.pendingLine") };
  }
  const welcome = welcomeOf(view);
  return { ...describeSituation(view), ...(welcome && { line: t(`welcome.${welcome}`) }) };
}

interface Props {
  view: GameView;
  input: MoveInput;
  isAtFarEnd?: boolean;
  isFlipped: boolean;
  hasButtons: boolean;
}

export function Prompt({ view, input, isAtFarEnd, isFlipped, hasButtons }: Props): JSX.Element {
  const learner = view.players.find(({ player }) => view.warning && player === view.learner);
  // A warning is not for the other end of the table.
  const { title, line } =
    learner && !hasButtons
      ? { title: t("prompt.choice", { name: playerName(learner) }), line: "" }
      : words(view, input);
  const actions = hasButtons && buttons(view, input);
  const isWelcome = !input.pending && welcomeOf(view) !== null;
  const kind = isWelcome
    ? "welcome"
    : view.reason
      ? "result"
      : view.canSwap && !input.pending && !view.friend?.mustSend
        ? view.opening
        : "";
  const offer = hasButtons && levelToTry(view) ? "offers-level" : "";
  return (
    <section
      class={`panel prompt ${kind} ${offer} ${isAtFarEnd ? "far" : ""} ${isFlipped ? "flipped" : ""}`}
      aria-label={t(isAtFarEnd ? "prompt.farLabel" : "prompt.label")}
    >
      <AfterLaunch>
        {/* A chain lights up before the result comes in. */}
        <div key={kind} class={`prompt-content ${view.reason === "chain" ? "after-chain" : ""}`}>
          <div class="prompt-text scrolls">
            <h2 class={isWelcome ? "unseen" : ""}>{title}</h2>
            <p class="soft">{line}</p>
          </div>
          {actions && (
            <div class="prompt-buttons" onClickCapture={dropStrayPress}>
              {actions}
            </div>
          )}
        </div>
      </AfterLaunch>
    </section>
  );
}

/** The line under the board: what is happening, and the buttons that belong to this moment. */
import { ChartSpline, Lightbulb } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { GameView } from "../bindings";
import { Button, IconButton } from "../controls/Buttons";
import { AfterLaunch } from "../launch/AfterLaunch";
import { runMenuEntry } from "../menu/actions";
import { t } from "../messages";
import { cellName, computerOf } from "../messages/game";
import { send } from "../state/store";
import type { MoveInput } from "./moveInput";
import { describeSituation, levelToTry, offerLabels } from "./situation";

function buttons(view: GameView, input: MoveInput): ComponentChildren {
  if (input.pending) {
    return (
      <>
        <Button onClick={input.cancel}>{t("cancel")}</Button>
        <Button kind="primary" onClick={input.confirm}>
          {t("prompt.confirm")}
        </Button>
      </>
    );
  }
  const level = levelToTry(view);
  if (level) {
    return (
      <>
        {view.canReview && (
          <IconButton icon={ChartSpline} label={t("prompt.review")} onClick={() => runMenuEntry("review")} />
        )}
        <Button onClick={() => send("rematch", {})}>{t("prompt.rematch")}</Button>
        <Button kind="primary" onClick={() => send("rematch", { level })}>
          {t("prompt.level", { level })}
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
  if (!view.canSwap) {
    return (
      computerOf(view) && (
        <Button icon={Lightbulb} onClick={() => send("hint")}>
          {t("prompt.hint")}
        </Button>
      )
    );
  }
  const labels = offerLabels(view);
  return (
    <>
      {computerOf(view) && (
        <IconButton icon={Lightbulb} label={t("prompt.hint")} onClick={() => send("hint")} />
      )}
      {view.opening === "pie" && <Button onClick={() => send("keep")}>{labels.keep}</Button>}
      <Button kind="primary" onClick={() => send("swap")}>
        {labels.swap}
      </Button>
    </>
  );
}

interface Props {
  view: GameView;
  input: MoveInput;
  isAtFarEnd?: boolean;
  isFlipped: boolean;
  hasButtons: boolean;
}

export function Prompt({ view, input, isAtFarEnd, isFlipped, hasButtons }: Props): JSX.Element {
  const { title, line } = input.pending
    ? { title: t("prompt.pending", { cell: cellName(view, input.pending) }), line: t("prompt.pendingLine") }
    : describeSituation(view);
  const actions = hasButtons && buttons(view, input);
  const kind = view.reason ? "result" : view.canSwap && !input.pending ? view.opening : "";
  return (
    <section
      class={`panel prompt ${kind} ${isAtFarEnd ? "far" : ""} ${isFlipped ? "flipped" : ""}`}
      aria-label={t(isAtFarEnd ? "prompt.farLabel" : "prompt.label")}
    >
      <AfterLaunch>
        {/* A chain lights up before the result comes in. */}
        <div key={kind} class={`prompt-content ${view.reason === "chain" ? "after-chain" : ""}`}>
          <div class="prompt-text">
            <h2 class="one-line">{title}</h2>
            <p class="soft">{line}</p>
          </div>
          {actions && <div class="prompt-buttons">{actions}</div>}
        </div>
      </AfterLaunch>
    </section>
  );
}

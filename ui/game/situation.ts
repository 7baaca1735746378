/** The state of the game in words, for the prompt and for screen readers. */
import type { GameView, PlayerView } from "../bindings";
import { t } from "../messages";
import { colourName, describeReason, playerName } from "../messages/game";

const LONGEST_NAME = 12;

export interface Situation {
  title: string;
  line: string;
}

/** A long name must not push the rest of its sentence out of sight. */
function shortName(player: PlayerView): string {
  const letters = [...playerName(player)];
  return letters.length > LONGEST_NAME
    ? `${letters
        .slice(0, LONGEST_NAME - 1)
        .join("")
        .trimEnd()}…`
    : letters.join("");
}

function colours(): { red: string; blue: string } {
  return { red: colourName("red"), blue: colourName("blue") };
}

/** The labels of the buttons that take the opening over, and that decline to. */
export function offerLabels({ opening }: GameView): { swap: string; keep: string } {
  return {
    swap: t(opening === "pie" ? "prompt.takeRed" : "prompt.swap", colours()),
    keep: t("prompt.keepBlue", colours()),
  };
}

export function describeSituation(view: GameView): Situation {
  const { players, winner, reason, toMove } = view;
  const split = (isFirst: (player: PlayerView) => boolean): [string, string] =>
    isFirst(players[0])
      ? [shortName(players[0]), shortName(players[1])]
      : [shortName(players[1]), shortName(players[0])];

  if (winner && reason) {
    const [name, loser] = split(({ colour }) => colour === winner.colour);
    return {
      title: t("result.won", { name }),
      line: describeReason(reason, winner.colour, loser, view.moveNumber),
    };
  }
  if (!toMove) return { title: t("result.abandoned"), line: t("reason.abandon") };

  const [name, other] = split(({ player }) => player === view.mover);
  const values = { ...colours(), name, other, colour: colourName(toMove), number: view.moveNumber + 1 };
  const say = (title: string, line: string): Situation => ({
    title: view.clock?.paused ? t("prompt.paused") : title,
    line,
  });
  if (view.canSwap) {
    return say(
      t("prompt.choice", values),
      t(view.opening === "pie" ? "prompt.pieLine" : `prompt.${view.swapStyle}Line`, values),
    );
  }
  if (view.makingPie) return say(t("prompt.makingPie", values), t("prompt.makingPieLine", values));
  if (view.clock?.paused) return say("", t("prompt.pausedLine", values));
  const swapped = view.lastMove?.kind === "swap" ? view.lastMove.style : null;
  return say(t("prompt.toMove", values), t(swapped ? `prompt.swapped.${swapped}` : "prompt.goal", values));
}

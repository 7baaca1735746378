import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Colour, MAX_NAME, type PlayerView } from "../bindings";
import { AfterLaunch } from "../launch/AfterLaunch";
import { t } from "../messages";
import { colourName, playerName } from "../messages/game";
import { latestOnly } from "../state/latest";
import { type LiveGame, send } from "../state/store";
import { ClockFace } from "./ClockFace";

interface Props {
  view: LiveGame;
  player: PlayerView;
  isFar: boolean;
  isFlipped: boolean;
  /** It leaves whose turn it is to its colour and to the prompt. */
  isSmall: boolean;
  /** The stack of stones. */
  children(colour: Colour): ComponentChildren;
}

export function PlayerCard({ view, player, isFar, isFlipped, isSmall, children }: Props): JSX.Element {
  const isMover = view.mover === player.player;
  const hasWon = view.winner?.colour === player.colour;
  const state = isMover ? "toMove" : hasWon ? "won" : "waiting";
  const isThinking = isMover && view.thinking && !view.clock?.paused;
  // The opener of a pie game places a stone of the other colour too.
  const colour = (isMover && view.toMove) || player.colour;
  const isPlacingOther = colour !== player.colour;
  const doing = isPlacingOther ? "placing" : isThinking ? "thinking" : state;
  const status = t(`card.${doing}`, { colour: colourName(colour) });
  const { level } = player;
  const hasScore = view.players.some(({ score }) => score > 0);
  // Figures would cut the level off the end of the computer's name, so it takes the second line.
  const isBrief = isSmall || (level !== null && (hasScore || view.clock !== null));
  return (
    <section
      class={`panel card ${player.colour} ${state} ${isFar ? "far" : "near"} ${isFlipped ? "flipped" : ""}`}
      aria-label={playerName({ ...player, name: "" })}
      aria-current={isMover}
    >
      <AfterLaunch>
        {children(colour)}
        <div class="card-text">
          {level ? (
            <span class="name one-line">{isBrief ? playerName(player) : t("card.computer", { level })}</span>
          ) : (
            <NameField player={player} />
          )}
          <p class={isBrief ? "unseen" : "card-line one-line"}>{status}</p>
          {isBrief && (
            <p class="card-line one-line" aria-hidden={!level}>
              {level
                ? t("prompt.level", { level })
                : isPlacingOther
                  ? `+ ${colourName(colour)}`
                  : colourName(colour)}
            </p>
          )}
        </div>
        <div class="card-figures">
          {hasScore && (
            <span
              class="score"
              role="img"
              aria-label={t("card.score", { score: player.score })}
              title={t("card.score", { score: player.score })}
            >
              {player.score}
            </span>
          )}
          {view.clock && <ClockFace clock={view.clock} player={player} readAt={view.receivedAt} />}
        </div>
      </AfterLaunch>
    </section>
  );
}

/** Every keystroke is saved. */
function NameField({ player: view }: { player: PlayerView }): JSX.Element {
  const { player, name } = view;
  const unnamed = playerName({ ...view, name: "" });
  const [draft, setDraft] = useState<string | null>(null);
  const before = useRef(name);
  const save = useMemo(() => latestOnly((name: string) => send("rename_player", { player, name })), [player]);
  return (
    <input
      class="name"
      dir={name ? "auto" : undefined}
      aria-label={t("card.name", { player: unnamed })}
      title={t("card.rename")}
      placeholder={unnamed}
      value={draft ?? name}
      maxLength={MAX_NAME}
      autocomplete="off"
      spellcheck={false}
      enterkeyhint="done"
      onFocus={() => {
        before.current = name;
      }}
      onInput={({ currentTarget: { value } }) => {
        // Some keyboards overrun `maxLength`, and a record's name may be longer already.
        const typed = [...value].slice(0, MAX_NAME).join("");
        setDraft(typed);
        save(typed);
      }}
      onBlur={() => setDraft(null)}
      onKeyDown={({ key, isComposing, currentTarget }) => {
        if (key === "Escape" && draft !== null) save(before.current);
        if ((key === "Enter" || key === "Escape") && !isComposing) currentTarget.blur();
      }}
    />
  );
}

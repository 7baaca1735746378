import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayerView } from "../bindings";
import { AfterLaunch } from "../launch/AfterLaunch";
import { t } from "../messages";
import { colourName, playerName } from "../messages/game";
import { type LiveGame, send } from "../state/store";
import { ClockFace } from "./ClockFace";

interface Props {
  view: LiveGame;
  player: PlayerView;
  isFar: boolean;
  isFlipped: boolean;
  /** The stack of stones. */
  children: ComponentChildren;
}

export function PlayerCard({ view, player, isFar, isFlipped, children }: Props): JSX.Element {
  const isMover = view.mover === player.player;
  const hasWon = view.winner?.colour === player.colour;
  const state = isMover ? "toMove" : hasWon ? "won" : "waiting";
  const isThinking = isMover && view.thinking && !view.clock?.paused;
  return (
    <section
      class={`panel card ${player.colour} ${state} ${isFar ? "far" : "near"} ${isFlipped ? "flipped" : ""}`}
      aria-label={playerName({ ...player, name: "" })}
      aria-current={isMover}
    >
      <AfterLaunch>
        {children}
        <div class="card-text">
          {player.level ? (
            <span class="name one-line">{t("card.computer", { level: player.level })}</span>
          ) : (
            <NameField player={player} />
          )}
          <p class="one-line">
            {t(`card.${isThinking ? "thinking" : state}`, { colour: colourName(player.colour) })}
          </p>
        </div>
        {view.players.some(({ score }) => score > 0) && (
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
      </AfterLaunch>
    </section>
  );
}

function NameField({ player }: { player: PlayerView }): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const save = (): void => {
    if (draft === null) return;
    void send("rename_player", { player: player.player, name: draft }).then(() => setDraft(null));
  };
  return (
    <input
      class="name"
      aria-label={t("card.name", { player: t(`player.${player.player}`) })}
      title={t("card.rename")}
      placeholder={playerName({ ...player, name: "" })}
      value={draft ?? player.name}
      autocomplete="off"
      spellcheck={false}
      enterkeyhint="done"
      onInput={(event) => setDraft(event.currentTarget.value)}
      onBlur={save}
      onKeyDown={(event) => {
        if (event.key === "Escape") setDraft(null);
        if (event.key === "Enter" && !event.isComposing) event.currentTarget.blur();
      }}
    />
  );
}

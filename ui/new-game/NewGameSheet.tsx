import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OpeningName, SwapStyle } from "../bindings";
import { Choice, Switch } from "../controls/Fields";
import { Sheet } from "../controls/Sheet";
import { afterLeavingGame } from "../menu/actions";
import { t } from "../messages";
import { colourName } from "../messages/game";
import { showGame } from "../state/navigation";
import { send, settings } from "../state/store";
import { ClockChoice } from "./ClockChoice";
import { ComputerChoice } from "./ComputerChoice";
import { SizePicker } from "./SizePicker";

const OPENINGS: OpeningName[] = ["swap", "pie", "none"];

export function NewGameSheet(): JSX.Element {
  const last = settings();
  const [opening, setOpening] = useState(last.opening);
  const [swapStyle, setSwapStyle] = useState<SwapStyle>(last.swapStyle);
  const [clock, setClock] = useState(last.clock);
  const [isAgainstComputer, setAgainstComputer] = useState(last.againstComputer);
  const [computer, setComputer] = useState(last.computer);

  const start = (width: number, height: number, keepsOpening: boolean): void => {
    const setup = {
      width,
      height,
      clock,
      swapStyle,
      opening: keepsOpening ? opening : undefined,
      computer: isAgainstComputer ? computer : undefined,
    };
    afterLeavingGame(
      t("newGame.title"),
      () => void send("new_game", { setup }).then((view) => view && showGame()),
    );
  };
  return (
    <Sheet title={t("newGame.title")} kind="columns">
      <div class="stack">
        <Choice
          label={t("newGame.opponent")}
          hideLabel
          options={[
            { value: false, label: t("newGame.twoPeople") },
            { value: true, label: t("newGame.computer") },
          ]}
          value={isAgainstComputer}
          onChange={setAgainstComputer}
        />
        {isAgainstComputer && <ComputerChoice computer={computer} onChange={setComputer} />}
        <div>
          <Choice
            label={t("newGame.opening")}
            hint={t(`opening.${opening}.hint`, { red: colourName("red"), blue: colourName("blue") })}
            options={OPENINGS.map((value) => ({ value, label: t(`opening.${value}`) }))}
            value={opening}
            onChange={setOpening}
          />
          {opening === "swap" && (
            <Switch
              label={t("newGame.pieces")}
              checked={swapStyle === "pieces"}
              onChange={(on) => setSwapStyle(on ? "pieces" : "sides")}
            />
          )}
        </div>
        <ClockChoice clock={clock} onChange={setClock} />
      </div>
      <div class="stack">
        <h3 class="field-label sizes-label">{t("newGame.board")}</h3>
        <SizePicker action={t("newGame.start")} asksAboutHandicap={opening !== "none"} onPick={start} />
      </div>
    </Sheet>
  );
}

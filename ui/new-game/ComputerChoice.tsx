import type { JSX } from "preact";
import { type ComputerSetup, LEVELS } from "../bindings";
import { Choice } from "../controls/Fields";
import { t } from "../messages";
import { colourName } from "../messages/game";
import { game } from "../state/store";

interface Props {
  computer: ComputerSetup;
  onChange(computer: ComputerSetup): void;
}

export function ComputerChoice({ computer, onChange }: Props): JSX.Element {
  const hint = t(`level.${LEVELS.find((level) => level === computer.level) ?? 1}`);
  const suggested = game.value?.suggestedLevel;
  return (
    <>
      <div class="levels">
        <Choice
          label={t("newGame.level")}
          hint={suggested ? t("newGame.suggested", { hint, level: suggested }) : hint}
          options={LEVELS.map((level) => ({ value: Number(level), label: String(level) }))}
          value={computer.level}
          onChange={(level) => onChange({ ...computer, level })}
        />
      </div>
      <Choice
        label={t("newGame.opener")}
        options={[
          { value: false, label: t("newGame.youOpen", { red: colourName("red") }) },
          { value: true, label: t("newGame.computerOpens") },
        ]}
        value={computer.opens}
        onChange={(opens) => onChange({ ...computer, opens })}
      />
    </>
  );
}

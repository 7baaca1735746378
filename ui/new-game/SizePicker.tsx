import "./size-picker.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/Buttons";
import { Form, NumberField, Switch } from "../controls/Fields";
import { t } from "../messages";
import { sizeName } from "../messages/game";
import { game } from "../state/store";

const SIDES = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 19];

interface Props {
  /** The label of the button that accepts any other size. */
  action: string;
  /** The size to stress, if not the live game's. */
  current?: [number, number];
  /** Whether to offer the opening rule on a rectangle, which is a handicap board. */
  asksAboutHandicap?: boolean;
  onPick(width: number, height: number, keepsOpening: boolean): void;
}

/** Twelve sizes in one tap, and any other one step further. */
export function SizePicker({ action, current, asksAboutHandicap, onPick }: Props): JSX.Element {
  const [width, height] = current ?? [game.peek()?.width, game.peek()?.height];
  const [other, setOther] = useState<{ columns: string; rows: string } | null>(null);
  const [keepsOpening, setKeepsOpening] = useState(false);
  const isRectangle = other !== null && Number(other.columns) !== Number(other.rows);
  return (
    <>
      <div class="sizes">
        {SIDES.map((side) => (
          <button
            key={side}
            type="button"
            aria-current={side === width && side === height}
            onClick={() => onPick(side, side, true)}
          >
            {sizeName(side, side)}
          </button>
        ))}
      </div>
      {other ? (
        <Form
          onSubmit={() => onPick(Number(other.columns), Number(other.rows), !isRectangle || keepsOpening)}
        >
          <div class="field-row">
            <NumberField
              label={t("size.columns")}
              value={other.columns}
              onInput={(columns) => setOther({ ...other, columns })}
            />
            <NumberField
              label={t("size.rows")}
              value={other.rows}
              onInput={(rows) => setOther({ ...other, rows })}
            />
            <Button kind="primary" submit>
              {action}
            </Button>
          </div>
          {asksAboutHandicap && isRectangle && (
            <div>
              <p class="soft">{t("newGame.handicap")}</p>
              <Switch label={t("newGame.keepOpening")} checked={keepsOpening} onChange={setKeepsOpening} />
            </div>
          )}
        </Form>
      ) : (
        <Button onClick={() => setOther({ columns: String(width), rows: String(height) })}>
          {t("size.other")}
        </Button>
      )}
    </>
  );
}

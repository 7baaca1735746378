import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BoardView, Cell } from "../bindings";
import { Board } from "../board/Board";
import { Button } from "../controls/Buttons";
import { t } from "../messages";
import { colourName } from "../messages/game";
import { call } from "../platform/backend";
import { boardStyle } from "../state/theme";

/** A small board to try things on. Rust judges it, and keeps nothing of it. */
export function PracticeBoard(): JSX.Element {
  const [shown, setShown] = useState<{ cells: Cell[]; board: BoardView } | null>(null);
  // A press on a stone, or after the end, is refused and changes nothing.
  const show = (cells: Cell[]): void =>
    void call("practice", { cells }).then(
      (board) => setShown({ cells, board }),
      () => undefined,
    );
  useEffect(() => show([]), []);

  if (!shown) return <div class="practice" />;
  const { cells, board } = shown;
  const colour = board.toMove ?? board.winner?.colour ?? "red";
  const style = { ...boardStyle(), shape: "flat" as const, borders: true };
  return (
    <div class="practice">
      <Board
        scene={{ board, style, stressed: colour, placing: board.toMove }}
        onPress={({ cell, isRepeat }) => isRepeat || show([...cells, cell])}
        // Here the wheel scrolls the text.
        onWheel={() => true}
      />
      <footer>
        <span class={`stone ${colour}`} />
        <p role="status">
          {t(board.winner ? "help.practiceWon" : "help.practiceTurn", { colour: colourName(colour) })}
        </p>
        <Button disabled={cells.length === 0} onClick={() => show([])}>
          {t("help.clear")}
        </Button>
      </footer>
    </div>
  );
}

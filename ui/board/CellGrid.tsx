/** The board for keyboards and screen readers: an unseen grid of named cells, lying over the drawn ones. */
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { BoardView, Cell } from "../bindings";
import { language, t } from "../messages";
import { cellName } from "../messages/game";
import { toScreen } from "./camera";
import { centre, sameCell } from "./geometry";
import type { Framing } from "./painter";
import type { BoardStyle } from "./scene";

/** A grid cell's side before the grid is transformed onto the board; see `board.css`. */
const UNIT = 40;

interface Props {
  board: BoardView;
  style: BoardStyle;
  framing: Framing;
  onFocusCell(cell: Cell | null): void;
  onActivate(cell: Cell): void;
}

interface RowProps {
  style: BoardStyle;
  row: number;
  columns: string[];
  /** One letter for each cell: `r` or `b`, in capitals for the last move, or `.`. */
  stones: string;
  /** The column that Tab reaches, if it is in this row. */
  tabStop: number | null;
}

function Row({ style: { redName, blueName }, row, columns, stones, tabStop }: RowProps): JSX.Element {
  const cells = useMemo(
    () =>
      [...stones].map((letter, col) => {
        const cell = cellName({ columns }, { col, row });
        const colour = letter.toLowerCase() === "r" ? redName : blueName;
        const key = letter === "." ? "cell.empty" : "rb".includes(letter) ? "cell.stone" : "cell.last";
        return (
          <td
            key={cell}
            aria-label={t(key, { cell, colour })}
            tabIndex={col === tabStop ? 0 : -1}
            data-cell={cell}
          />
        );
      }),
    [row, stones, tabStop, redName, blueName, language()],
  );
  return <tr>{cells}</tr>;
}

function letters(board: BoardView): string[] {
  const rows = Array.from({ length: board.height }, () => Array<string>(board.width).fill("."));
  for (const { cell, colour } of board.stones) {
    const isLast = sameCell(cell, board.lastStone);
    rows[cell.row]?.splice(cell.col, 1, isLast ? colour.charAt(0).toUpperCase() : colour.charAt(0));
  }
  return rows.map((row) => row.join(""));
}

function cellOf(target: EventTarget | null): Cell | null {
  if (!(target instanceof HTMLTableCellElement && target.parentElement instanceof HTMLTableRowElement))
    return null;
  return { col: target.cellIndex, row: target.parentElement.rowIndex };
}

export function CellGrid({ board, style, framing, onFocusCell, onActivate }: Props): JSX.Element {
  const table = useRef<HTMLTableElement>(null);
  const [chosen, setChosen] = useState<Cell | null>(null);
  const clamped = ({ col, row }: Cell): Cell => ({
    col: Math.min(Math.max(col, 0), board.width - 1),
    row: Math.min(Math.max(row, 0), board.height - 1),
  });
  const current = clamped(chosen ?? { col: board.width >> 1, row: board.height >> 1 });
  const { layout, camera } = framing;

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { col, row } = current;
    const right = Math.sign(layout.across.x);
    const destinations: Record<string, Cell> = {
      ArrowLeft: { col: col - right, row },
      ArrowRight: { col: col + right, row },
      ArrowUp: { col, row: row - 1 },
      ArrowDown: { col, row: row + 1 },
      Home: { col: col - right * board.width, row },
      End: { col: col + right * board.width, row },
      PageUp: { col, row: 0 },
      PageDown: { col, row: board.height },
    };
    const destination = destinations[event.key];
    if (destination) {
      const next = clamped(destination);
      table.current?.rows[next.row]?.cells[next.col]?.focus({ preventScroll: true });
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) onActivate(current);
    event.preventDefault();
  };

  const step = camera.scale / UNIT;
  const corner = toScreen(camera, centre(layout, { col: -0.5, row: -0.5 }));
  const axes = [layout.across.x, layout.across.y, layout.down.x, layout.down.y].map((part) => part * step);
  return (
    <table
      ref={table}
      class="cell-grid"
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the usual base of a grid
      role="grid"
      aria-label={t("board.label", { width: board.width, height: board.height })}
      style={{
        transform: `matrix(${[...axes, corner.x, corner.y].join()})`,
        width: `${board.width * UNIT}px`,
      }}
      onKeyDown={onKeyDown}
      onFocusIn={({ target }) => {
        setChosen(cellOf(target));
        onFocusCell(cellOf(target));
      }}
      onFocusOut={() => onFocusCell(null)}
      onClick={({ target, detail }) => {
        // A screen reader's click comes with no pointer; all others were handled as gestures.
        const cell = detail === 0 && cellOf(target);
        if (cell) onActivate(cell);
      }}
    >
      <tbody>
        {letters(board).map((stones, row) => (
          <Row
            key={row}
            style={style}
            row={row}
            columns={board.columns}
            stones={stones}
            tabStop={row === current.row ? current.col : null}
          />
        ))}
      </tbody>
    </table>
  );
}

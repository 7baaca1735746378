import "../styles/study.css";
import "./learn.css";
import { ChevronLeft, Lightbulb, Microscope, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Cell, ExerciseAction, ExerciseView } from "../bindings";
import { Backdrop } from "../board/Backdrop";
import { Board, type Press } from "../board/Board";
import { sameCell } from "../board/geometry";
import type { Drawing } from "../board/scene";
import { stoneAt } from "../board/stones";
import * as draw from "../coach/drawings";
import { cellOf } from "../coach/verdicts";
import { Button, IconButton } from "../controls/Buttons";
import { isSecondTap, isTail, SLOW_TAP_MS } from "../controls/presses";
import { TopBar } from "../controls/TopBar";
import { needsSecondTap } from "../game/moveInput";
import { playSound } from "../game/sound";
import { startFirstGame } from "../home/welcome";
import { type MessageKey, t } from "../messages";
import { cellList, cellName, colourName, describeMove } from "../messages/game";
import { announce } from "../state/feedback";
import { goBack, practise } from "../state/navigation";
import { analysis, send, settings } from "../state/store";
import { backdropStyle, boardStyle } from "../state/theme";
import { heading, words } from "./exerciseWords";

function act(action: ExerciseAction): void {
  void send("act_in_exercise", { action });
}

function drawings({ links, connection, board, pointed, standing, subject, hint }: ExerciseView): Drawing[] {
  const all = [draw.patch(hint), draw.links(links)];
  if (subject.kind === "shape") all.push(draw.veil(subject.fence));
  if (connection) all.push(draw.connection(connection, board));
  if (pointed)
    all.push(draw.heatMap([{ cell: pointed, tone: standing === "solved" ? "good" : "poor", strength: 1 }]));
  if (subject.kind === "mistake")
    all.push(draw.comparison(cellOf(subject.original.played), null, subject.original.colour));
  return all;
}

/** Whatever comes after this position: a step, a lesson, a shape, a puzzle, or the way out. */
function onward(view: ExerciseView): [MessageKey, () => unknown] {
  const { subject, round } = view;
  if (view.hasNext) return ["exercise.next", () => act({ kind: "next" })];
  if (subject.kind === "lesson" && subject.next) {
    const id = subject.next;
    if (settings().welcome === "game") return ["welcome.play", startFirstGame];
    return ["exercise.nextLesson", () => send("start_exercise", { choice: { kind: "lesson", id } })];
  }
  // A drill that a review offered leads back to the review.
  const shape = subject.kind === "shape" && !round && !analysis.value && subject.next;
  return shape ? ["shapes.next", () => practise(shape)] : ["exercise.finish", goBack];
}

function Onward({ view }: { view: ExerciseView }): JSX.Element {
  const kind = view.standing === "solved" ? "primary" : undefined;
  const [label, goOn] = onward(view);
  // The next step has its own Next or Skip in this place.
  return (
    <Button kind={kind} onClick={() => isSecondTap() || goOn()}>
      {t(kind ? label : "exercise.skip")}
    </Button>
  );
}

function Actions({ view }: { view: ExerciseView }): JSX.Element {
  const { goal, standing, step } = view;
  const isChoosing = goal === "side" && standing === "fresh";
  return (
    <div class="button-row" onClickCapture={(event) => isTail(SLOW_TAP_MS) && event.stopPropagation()}>
      {step > 0 && !view.round && (
        <IconButton
          icon={ChevronLeft}
          label={t("exercise.previous")}
          onClick={() => act({ kind: "previous" })}
        />
      )}
      {isChoosing && (
        <>
          <Button onClick={() => act({ kind: "keep" })}>
            {t("prompt.keepBlue", { blue: colourName("blue") })}
          </Button>
          <Button onClick={() => act({ kind: "swap" })}>{t("prompt.swap")}</Button>
        </>
      )}
      {standing === "wrong" && !view.pointed ? (
        <Button kind="primary" icon={RotateCcw} onClick={() => act({ kind: "retry" })}>
          {t("exercise.retry")}
        </Button>
      ) : (
        standing !== "solved" &&
        !isChoosing && (
          <Button icon={Lightbulb} disabled={!view.canHint} onClick={() => act({ kind: "hint" })}>
            {t("prompt.hint")}
          </Button>
        )
      )}
      {standing === "solved" && view.subject.kind === "puzzle" && (
        <Button icon={Microscope} onClick={() => send("analyse_exercise")}>
          {t("prompt.analyse")}
        </Button>
      )}
      {!isChoosing && <Onward view={view} />}
    </div>
  );
}

export function ExerciseScreen({ view }: { view: ExerciseView }): JSX.Element {
  const { board, standing, canPlay, learner, marks, goal } = view;
  const [pending, setPending] = useState<Cell | null>(null);
  useLayoutEffect(() => setPending(null), [view]);
  const { title, text } = pending
    ? { title: t("prompt.pending", { cell: cellName(board, pending) }), text: t("prompt.pendingLine") }
    : words(view);

  const isSolved = standing === "solved" && goal !== "read";
  useEffect(() => {
    if (isSolved) playSound("win");
    else if (standing !== "fresh" || view.isThinking) playSound(goal === "read" ? "choice" : "stone");
  }, [board.stones.length, isSolved]);
  useEffect(() => {
    const marked = marks.length > 0 ? t("exercise.marked", { cells: cellList(board, marks) }) : "";
    const move = board.lastMove ? describeMove(board.lastMove) : "";
    if (!view.isThinking) announce([move, title && `${title}.`, text, marked].filter(Boolean).join(" "));
  }, [title, text, board.stones.length, view.isThinking]);

  const isPointing = goal === "dead" || goal === "modest";
  const press = (press: Press): void => {
    const { cell, isRepeat } = press;
    if (sameCell(cell, pending)) act({ kind: "play", cell });
    else if (!canPlay || isRepeat || stoneAt({ board }, cell)) setPending(null);
    else if (needsSecondTap(press)) setPending(cell);
    else act({ kind: "play", cell });
  };
  return (
    <main class="screen study exercise">
      <Backdrop {...backdropStyle()} />
      <div class="panel study-head">
        <TopBar {...heading(view)} />
      </div>
      <Board
        scene={{
          subject: `${heading(view).title} ${view.step}`,
          board,
          // The words name cells, so the coordinates are always on show. A lesson's also say left and down.
          style: {
            ...boardStyle(),
            coordinates: true,
            borders: true,
            moveNumbers: false,
            ...(["lesson", "shape"].includes(view.subject.kind) && { shape: "level" }),
          },
          stressed: board.winner?.colour ?? learner,
          placing: canPlay && !isPointing ? learner : null,
          pending,
          marks: marks.map((cell) => ({ cell, mark: "circle" })),
          drawings: drawings(view),
        }}
        onPress={press}
        onCancel={() => setPending(null)}
      />
      <section
        class={`panel study-panel exercise-panel ${goal === "read" ? "" : standing}`}
        aria-label={t("exercise.label")}
      >
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable */}
        <div key={text} class={`exercise-words scrolls ${view.subject.kind}`} tabIndex={0}>
          {title && <h2>{title}</h2>}
          <p>{text}</p>
        </div>
        <Actions view={view} />
      </section>
    </main>
  );
}

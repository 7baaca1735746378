/** What an exercise says at each moment. */
import type { ExerciseSubject, ExerciseView } from "../bindings";
import { choiceName } from "../coach/verdicts";
import { fill, t } from "../messages";
import { cellList, cellName, colourName, otherColour, percent } from "../messages/game";
import { translatedLessons } from "../messages/lessons";
import { isCompact } from "../state/theme";

export interface Words {
  title: string;
  text: string;
}

function fromLesson(
  lesson: Extract<ExerciseSubject, { kind: "lesson" }>,
  step: number,
  part: "text" | "praise",
): string {
  const text = translatedLessons.value[lesson.id]?.steps[step]?.[part] ?? lesson[part];
  return fill(text, { red: colourName("red"), blue: colourName("blue") });
}

function level({
  grade,
  rating,
  ratingChange: change,
}: Extract<ExerciseSubject, { kind: "puzzle" }>): string {
  // Large text leaves room for only one of the figures.
  const detail = isCompact.value
    ? `${t("puzzles.rating")} ${rating}`
    : t("exercise.puzzleDetail", { grade, rating });
  return change
    ? t("exercise.change", { detail, change: change < 0 ? `−${-change}` : `+${change}` })
    : detail;
}

export function heading({ subject, step, steps, round }: ExerciseView): { title: string; detail: string } {
  const count = { step: step + 1, steps };
  const detail = t("exercise.step", count);
  if (round) {
    const showsLevel = subject.kind === "puzzle" && (steps === 1 || !!subject.ratingChange);
    return { title: t("round.title"), detail: showsLevel ? level(subject) : detail };
  }
  if (subject.kind === "lesson")
    return { title: (translatedLessons.value[subject.id] ?? subject).title, detail };
  if (subject.kind === "shape") return { title: t(`shape.${subject.shape}`), detail };
  if (subject.kind === "mistake")
    return { title: t("review.retry"), detail: t("exercise.mistakeDetail", count) };
  return { title: t("exercise.puzzle"), detail: level(subject) };
}

function task({ subject, goal, learner, board, step, round }: ExerciseView): Words {
  const colour = colourName(learner);
  if (subject.kind === "puzzle")
    return { title: t("exercise.toWin", { colour }), text: t("exercise.puzzleLine") };
  const title = t("exercise.yourMove", { colour });
  if (subject.kind === "lesson")
    return {
      title: ["move", "plain", "chain"].includes(goal) ? title : "",
      text: fromLesson(subject, step, "text"),
    };
  if (subject.kind === "shape") {
    if (!board.lastStone) return { title: "", text: t(`shape.${subject.shape}.tip`) };
    const intrusion = { other: colourName(otherColour(learner)), cell: cellName(board, board.lastStone) };
    return { title: round ? t(`shape.${subject.shape}`) : title, text: t("shapes.hold", intrusion) };
  }
  return {
    title,
    text: t("exercise.mistakeLine", {
      number: subject.number,
      played: choiceName(board, subject.original.played),
    }),
  };
}

function success({ subject, step, round }: ExerciseView): Words {
  if (round?.solved.every(Boolean)) {
    const text = `${t("round.streak", { days: round.streak })}\n${t("round.tomorrow")}`;
    return { title: t("round.finished"), text };
  }
  if (subject.kind === "lesson")
    return { title: t("exercise.right"), text: fromLesson(subject, step, "praise") };
  if (subject.kind === "shape") return { title: t("exercise.right"), text: t("shapes.held") };
  if (subject.kind === "mistake") return { title: t("exercise.right"), text: t("exercise.betterLine") };
  const themes = subject.themes.map((theme) => t(`motif.${theme}`)).join(t("listSeparator"));
  return { title: t("exercise.puzzleSolved"), text: t("exercise.themes", { themes }) };
}

function failure({ subject, goal, board, learner, refutation }: ExerciseView): string {
  const other = colourName(otherColour(learner));
  if (goal === "dead" || goal === "modest") return t(`exercise.wrong.${goal}`);
  if (subject.kind === "mistake" && subject.tried) {
    const { verdict, chance, winner } = subject.tried;
    if (winner === otherColour(learner)) return t("exercise.wrong.loses", { other });
    return t("exercise.wrong.better", { verdict: t(`verdict.${verdict}`), chance: percent(chance) });
  }
  if (board.winner) return t("exercise.lost", { other });
  if (goal === "side") return t("exercise.wrongSide");
  return refutation ? t("exercise.refuted", { other, cell: cellName(board, refutation) }) : "";
}

export function words(view: ExerciseView): Words {
  const { standing, board, hint, learner } = view;
  if (view.goal === "read") return task(view);
  if (standing === "solved") return success(view);
  const [only, ...more] = hint;
  if (only) {
    const text =
      more.length > 0
        ? t("exercise.hintArea", { cells: cellList(board, hint) })
        : t("hint.stone", { cell: cellName(board, only) });
    return { title: t("prompt.hint"), text };
  }
  if (standing === "wrong") return { title: t("exercise.wrong"), text: failure(view) };
  if (standing === "fresh" && view.isThinking && view.subject.kind === "shape")
    return { title: "", text: "" };
  if (standing === "fresh" || !board.lastStone) return task(view);
  const answer = { other: colourName(otherColour(learner)), cell: cellName(board, board.lastStone) };
  return { title: t("exercise.onTrack"), text: view.isThinking ? "" : t("exercise.onTrackLine", answer) };
}

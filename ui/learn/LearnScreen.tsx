import "./learn.css";
import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LearningView } from "../bindings";
import { Choice } from "../controls/Fields";
import { TopBar } from "../controls/TopBar";
import { language, t } from "../messages";
import { goTo } from "../state/navigation";
import { send } from "../state/store";
import { OpeningMap } from "./OpeningMap";
import { PuzzleChoice } from "./PuzzleChoice";

const TABS = ["lessons", "puzzles", "openings"] as const;

function Lessons({ learning: { lessons } }: { learning: LearningView }): JSX.Element {
  const next = lessons.find(({ isDone }) => !isDone);
  return (
    <ol class="learn-page lessons">
      {lessons.map(({ id, title, summary, isDone }, index) => (
        <li key={id}>
          <button
            type="button"
            aria-current={id === next?.id && "step"}
            onClick={() => send("start_exercise", { choice: { kind: "lesson", id } })}
          >
            <span class={`lesson-number ${isDone ? "done" : ""}`}>
              {isDone ? <Check size={18} role="img" aria-label={t("learn.done")} /> : index + 1}
            </span>{" "}
            <span lang="en">
              <strong>{title}</strong> <bdi class="soft">{summary}</bdi>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function LearnScreen({ tab }: { tab: (typeof TABS)[number] }): JSX.Element {
  const [learning, setLearning] = useState<LearningView>();
  useLayoutEffect(() => void send("learning").then(setLearning), []);
  const lessons = learning?.lessons ?? [];
  const done = lessons.filter(({ isDone }) => isDone).length;
  return (
    <main class="screen learn">
      <TopBar
        title={t("learn.title")}
        detail={learning && t("learn.lessonsDone", { done, total: lessons.length })}
      />
      <div class="learn-tabs">
        <Choice
          hideLabel
          label={t("learn.title")}
          options={TABS.map((value) => ({ value, label: t(`learn.${value}`) }))}
          value={tab}
          onChange={goTo}
        />
      </div>
      {tab === "lessons" && language() !== "en" && <p class="soft learn-tabs">{t("learn.inEnglish")}</p>}
      {tab === "lessons" && learning && <Lessons learning={learning} />}
      {tab === "puzzles" && learning && <PuzzleChoice learning={learning} />}
      {tab === "openings" && <OpeningMap />}
    </main>
  );
}

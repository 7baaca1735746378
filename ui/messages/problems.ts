/** Sentences for the tagged errors that Rust sends. */
import type { Notice, Problem, Refusal } from "../bindings";
import { t } from ".";

export function describeRefusal(refusal: Refusal): string {
  if ("why" in refusal) return t(`unwritable.${refusal.why}`);
  if ("max" in refusal) return t(`refusal.${refusal.code}`, { max: refusal.max });
  if ("detail" in refusal) return t(`refusal.${refusal.code}`, { detail: refusal.detail });
  return t(`refusal.${refusal.code}`);
}

export function describeNotice(notice: Notice): string {
  if (notice.code === "notSaving") return t(`notice.${notice.cause}`, { detail: notice.detail });
  return t(`notice.${notice.fate}`, { what: t(`notice.${notice.what}`, { count: notice.count }) });
}

export function describeProblem({ source, game, line, moveNumber, cause, detail }: Problem): string {
  const place = [
    source,
    game && t("problem.game", { game }),
    line && t("problem.line", { line }),
    moveNumber && t("problem.move", { move: moveNumber }),
  ]
    .filter(Boolean)
    .join(t("listSeparator"));
  const sentence = t(`problem.${cause}`, { detail });
  return place ? t("problem", { place, cause: sentence }) : sentence;
}

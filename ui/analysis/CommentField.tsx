import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { NodeId } from "../bindings";
import { t } from "../messages";
import { latestOnly } from "../state/latest";
import { send } from "../state/store";

/** The comment on one node. Every keystroke is saved. */
export function CommentField({ node, comment }: { node: NodeId; comment: string }): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const save = useMemo(
    () => latestOnly((text: string) => send("edit_analysis", { edit: { kind: "comment", node, text } })),
    [node],
  );
  useLayoutEffect(() => setDraft((typed) => (typed === comment ? null : typed)), [comment]);
  return (
    <textarea
      class="input pane-comment"
      aria-label={t("analysis.tab.comment")}
      placeholder={t("analysis.commentHint")}
      value={draft ?? comment}
      onInput={({ currentTarget }) => {
        setDraft(currentTarget.value);
        save(currentTarget.value);
      }}
    />
  );
}

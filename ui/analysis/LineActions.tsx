import { ArrowUpToLine, CornerUpLeft, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import type { AnalysisView } from "../bindings";
import { Button } from "../controls/Buttons";
import { confirm } from "../controls/Sheet";
import { offerToRestore } from "../library/gameActions";
import { t } from "../messages";
import { send } from "../state/store";
import { step } from "./Stepper";

export function LineActions({ view }: { view: AnalysisView }): JSX.Element {
  const edit = (kind: "promote" | "delete") => async (): Promise<void> => {
    if (await send("edit_analysis", { edit: { kind } })) offerToRestore(t(`analysis.${kind}d`));
  };
  const askToDelete = (): void =>
    confirm(
      {
        title: t("analysis.cutTitle"),
        text: t("analysis.cutText"),
        action: t("analysis.delete"),
        isDangerous: true,
      },
      edit("delete"),
    );
  return (
    <div class="button-row pane-line">
      <Button icon={CornerUpLeft} disabled={view.inGame} onClick={() => step({ kind: "toGame" })}>
        {t("analysis.toGame")}
      </Button>
      <Button icon={ArrowUpToLine} disabled={view.inGame} onClick={edit("promote")}>
        {t("analysis.promote")}
      </Button>
      <Button
        icon={Trash2}
        disabled={!view.canDelete}
        onClick={view.inGame && !view.isStudy ? askToDelete : edit("delete")}
      >
        {t("analysis.delete")}
      </Button>
    </div>
  );
}

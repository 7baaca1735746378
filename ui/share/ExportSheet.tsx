import "./share.css";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../controls/Buttons";
import { Sheet } from "../controls/Sheet";
import { t } from "../messages";
import { openSheet, sheets } from "../state/navigation";
import { exportProgress, send } from "../state/store";

function ExportSheet(): JSX.Element {
  return (
    <Sheet title={t("export.running")}>
      <progress aria-label={t("export.running")} value={exportProgress.value ?? 1} />
      <Button onClick={() => send("cancel_export")}>{t("cancel")}</Button>
    </Sheet>
  );
}

/** Shows the progress of a long export of the library. It goes on if something else closes the sheet. */
export function followExports(): void {
  computed(() => exportProgress.value !== null).subscribe((isRunning) => {
    if (isRunning) openSheet(<ExportSheet />);
    else sheets.value = sheets.value.filter(({ type }) => type !== ExportSheet);
  });
}

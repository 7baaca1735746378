/** Keys that work anywhere. The desktop's native menu takes those that it shows before they get here. */
import { isTyping } from "../controls/typing";
import { goBack, sheets } from "../state/navigation";
import { analysis, exercise } from "../state/store";
import { runMenuEntry } from "./actions";
import { PLAIN_KEYS, WITH_CONTROL } from "./keys";

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || isTyping()) return;
  const key = event.key.toLowerCase();
  const withControl = event.ctrlKey || event.metaKey;
  const entry =
    withControl && event.shiftKey && key === "z" ? "redo" : (withControl ? WITH_CONTROL : PLAIN_KEYS)[key];
  if (entry) runMenuEntry(entry);
  else if (sheets.value.length > 0) return;
  else if (key === "escape") goBack();
  else if (
    key.startsWith("arrow") &&
    (exercise.value || !analysis.value) &&
    document.querySelector(".cell-grid")
  ) {
    document.querySelector<HTMLElement>(".cell-grid [tabindex='0']")?.focus({ preventScroll: true });
  } else return;
  event.preventDefault();
}

export function listenForShortcuts(): void {
  addEventListener("keydown", onKeyDown);
  // The web view's own menu offers only Back and Reload, which mean nothing here.
  addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement))
      event.preventDefault();
  });
}

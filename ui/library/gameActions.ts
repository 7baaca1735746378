import type { GameId } from "../bindings";
import { t } from "../messages";
import { showToast } from "../state/feedback";
import { closeSheets, showGame } from "../state/navigation";
import { send } from "../state/store";

export function resumeGame(id: GameId): void {
  void send("resume_game", { id }).then((view) => view && showGame());
}

export function analyseGame(id: GameId): void {
  closeSheets();
  void send("analyse", { id });
}

/** Says what was just deleted or changed, with a way to take it back. */
export function offerToRestore(text: string): void {
  showToast(text, { label: t("menu.undo"), run: () => void send("restore_game") });
}

export async function deleteGame(id: GameId): Promise<void> {
  closeSheets();
  if ((await send("delete_game", { id })) !== undefined) offerToRestore(t("library.deleted"));
}

/** What each menu entry does, from the native menu, the app's own, the toolbar or a key. */
import type { MenuEntry } from "../bindings";
import { confirm } from "../controls/Sheet";
import { isTyping } from "../controls/typing";
import { afterLeavingGame } from "../game/leaving";
import {
  HelpSheet,
  NewGameSheet,
  OptionsSheet,
  PrintSheet,
  ShareSheet,
  ShortcutsSheet,
} from "../launch/lazy";
import { t } from "../messages";
import { colourName, playerName } from "../messages/game";
import { openFile } from "../share/importing";
import { closeSheets, depth, goTo, openSheet, reviewGame, sheets, showGame } from "../state/navigation";
import { analysis, exercise, game, send } from "../state/store";

/** Goes a step back or forward in whatever is on show. */
function step(command: "undo" | "redo"): void {
  // The native menu takes Ctrl+Z from a text field, so the field's undo is done here.
  if (isTyping()) document.execCommand(command);
  else if (sheets.value.length > 0 || exercise.value) return;
  else if (analysis.value)
    void send("step_analysis", { step: { kind: "by", moves: command === "undo" ? -1 : 1 } });
  else if (depth() === 0) void send(command);
}

const ACTIONS: Record<MenuEntry, () => void> = {
  undo: () => step("undo"),
  redo: () => step("redo"),
  restart: () => {
    closeSheets();
    afterLeavingGame(t("menu.restart"), () => void send("restart").then(showGame));
  },
  newGame: () => openSheet(<NewGameSheet />),
  library: () => goTo("library"),
  learn: () => goTo("lessons"),
  puzzles: () => goTo("puzzles"),
  review: () => {
    const shown = analysis.value ?? game.value;
    if (shown) reviewGame(shown.id);
  },
  analyse: () => {
    closeSheets();
    if (game.value && !analysis.value) void send("analyse", { id: game.value.id });
  },
  open: openFile,
  share: () => {
    const shown = analysis.value ?? game.value;
    if (shown) openSheet(<ShareSheet id={shown.id} />);
  },
  print: () => openSheet(<PrintSheet />),
  options: () => openSheet(<OptionsSheet />),
  playOnline: () => void send("open_link", { link: "playHex" }),
  shortcuts: () => openSheet(<ShortcutsSheet />),
  howToPlay: () => openSheet(<HelpSheet />),
};

export function runMenuEntry(entry: MenuEntry): void {
  if (game.value) ACTIONS[entry]();
}

export function askToResign(): void {
  const view = game.value;

  const loser = view?.players.find(({ player }) => player === view.resigner);
  if (!loser) return;
  const values = { name: playerName(loser), colour: colourName(loser.colour) };
  const question = {
    title: t("resign.title", values),
    text: t("resign.text", values),
    action: t("resign.action"),
  };
  confirm({ ...question, isDangerous: true }, () => void send("resign"));
}

export function askToAbandon(): void {
  const question = { title: t("abandon.title"), text: t("abandon.text"), action: t("abandon.action") };
  confirm({ ...question, isDangerous: true }, () => void send("abandon"));
}

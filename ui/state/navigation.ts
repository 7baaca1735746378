/** What is open. The analysis board is not here, because Rust keeps that. */
import { type Signal, signal } from "@preact/signals";
import { cloneElement, type VNode } from "preact";
import { analysis, game, send } from "./store";

const LIBRARY_KEY = "inLibrary";

/** Survives a reload of the page, but not a new launch, which opens onto the board. */
export const inLibrary: Signal<boolean> = signal(sessionStorage.getItem(LIBRARY_KEY) === "true");
inLibrary.subscribe((open) => sessionStorage.setItem(LIBRARY_KEY, String(open)));

/** The open sheets, the top one last. */
export const sheets: Signal<VNode[]> = signal([]);
let sheetsOpened = 0;

/** Opens a sheet over any that are open. */
export function stackSheet(sheet: VNode): void {
  sheets.value = [...sheets.value, cloneElement(sheet, { key: ++sheetsOpened })];
}

/** Opens a sheet in place of any that are open. */
export function openSheet(sheet: VNode): void {
  closeSheets();
  stackSheet(sheet);
}

export function closeSheet(): void {
  sheets.value = sheets.value.slice(0, -1);
}

export function closeSheets(): void {
  sheets.value = [];
}

export function showLibrary(): void {
  closeSheets();
  inLibrary.value = true;
  if (analysis.value) void send("close_analysis");
  if (game.value?.clock?.running) void send("set_paused", { paused: true });
}

export function showGame(): void {
  closeSheets();
  inLibrary.value = false;
  if (analysis.value) void send("close_analysis");
}

/** Closes the top sheet or screen. */
export function goBack(): void {
  if (sheets.value.length > 0) closeSheet();
  else if (analysis.value) void send("close_analysis");
  else inLibrary.value = false;
}

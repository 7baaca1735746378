/** What a large library costs the real app: start-up, saving a move, and the list. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Desktop, until } from "../../tests/support/desktop";
import { built } from "../../tests/support/paths";
import { AppWindow } from "../../tests/support/window";
import { describeMachine, percentile, useReleaseBuild } from "./figures";
import { collection, TIME_MOVES } from "./workloads";

const SIZES = [0, 1000, 10_000];
const ROUNDS = 9;

async function desktopWith(games: number): Promise<Desktop> {
  const desktop = await Desktop.start();
  writeFileSync(join(desktop.home, "games.sgf"), collection(games));
  const start = Date.now();
  const app = await AppWindow.launch(desktop, {
    command: [built("hex-game"), ...(games > 0 ? ["games.sgf"] : [])],
  });
  if (games > 0) {
    await until("the import", async () => (await app.text("dialog h2")) === "Import finished", 900);
    console.log(`importing ${games} games: ${((Date.now() - start) / 1000).toFixed(1)} s`);
  }
  await app.quit();
  return desktop;
}

const TIME_LIST = `const [games] = args, find = (selector) => document.querySelector(selector);
  const timed = async (act, isDone) => {
    const start = performance.now();
    act();
    do await new Promise(requestAnimationFrame); while (!isDone());
    return performance.now() - start;
  };
  const firstRows = await timed(() => dispatchEvent(new KeyboardEvent("keydown", { key: "l", ctrlKey: true })), () => find(".game-row"));
  const rest = await timed(() => {}, () => find(".game-list li").getAttribute("aria-setsize") == games);
  const jump = await timed(() => { find(".library-list").scrollTop = find(".library-list").scrollHeight / 2; }, () => find(\`[aria-posinset="\${games / 2 + 3}"]\`));
  const field = find("[type=search]");
  const search = await timed(() => { field.value = "round 77"; field.dispatchEvent(new Event("input")); }, () => find(".game-row")?.textContent.includes("77"));
  return { firstRows, allRead: firstRows + rest, jump, search };`;

useReleaseBuild();
const libraries = [];
for (const games of SIZES)
  libraries.push({ games, desktop: await desktopWith(games), runs: [] as Record<string, number>[] });
execFileSync("sync");
console.log(describeMachine());

for (let round = 0; round < ROUNDS; round++) {
  for (const { games, desktop, runs } of libraries) {
    const start = performance.now();
    const app = await AppWindow.launch(desktop);
    const startUp = performance.now() - start;
    await sleep(500);
    const list = games > 0 ? await app.evaluate<Record<string, number>>(TIME_LIST, games) : {};
    await sleep(300);
    const saveMove = await app.evaluate<number>(TIME_MOVES);
    runs.push({ startUp, saveMove, ...list });
    await app.quit();
  }
}

const median = (runs: Record<string, number>[], name: string): number =>
  percentile(
    runs.map((run) => run[name] ?? Number.NaN),
    50,
  );
const empty = libraries[0]?.runs ?? [];
for (const { games, desktop, runs } of libraries) {
  const figures = Object.keys(runs[0] ?? {}).map((name) => {
    const ratio = median(runs, name) / median(empty, name);
    return `${name} ${median(runs, name).toFixed(1)} ms${Number.isNaN(ratio) ? "" : ` (${ratio.toFixed(2)}x)`}`;
  });
  console.log(`${games} games: ${figures.join(", ")}`);
  await desktop.stop();
}

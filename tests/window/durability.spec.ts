/** Never lose a game. These are short; `npm run test:durability` runs them in full. */
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { GameView } from "../../ui/bindings";
import { until } from "../support/desktop";
import { seededRandom } from "../support/random";
import { AppWindow } from "../support/window";
import { expect, test } from "./fixture";

const IN_FULL = process.env.HEX_DURABILITY === "full";

/** A board as the library's thumbnails have it. */
function picture({ width, height, stones }: GameView): string {
  const cells = Array(width * height).fill(".");
  for (const { cell, colour } of stones) cells[cell.row * width + cell.col] = colour[0];
  return cells.join("");
}

async function library(app: AppWindow): Promise<Record<string, string>> {
  const query = { text: "", size: null, finished: null };
  const page = (offset: number) => app.call("list_games", { query, offset, limit: 500 });
  await until("the library", async () => !(await page(0)).scanning);
  const games: Record<string, string> = {};
  for (let more = await page(0); more.games.length > 0; more = await page(more.offset + 500)) {
    for (const { id, thumbnail } of more.games) games[id] = thumbnail;
  }
  return games;
}

test("killed at random moments of fast play, the app loses no acknowledged move", async ({ desktop }) => {
  const kills = IN_FULL ? 200 : 5;
  test.setTimeout(kills * 40_000);
  const [moment, choice] = [seededRandom(1942), seededRandom(1948)];
  const acknowledged: Record<string, string> = {};
  /** The move that was on its way when the app died. It may have been saved, or not. */
  let unanswered: { id: string; picture: string } | null = null;
  let onBoard: string | null = null;
  let moves = 0;

  for (let launch = 0; ; launch++) {
    const app = await AppWindow.launch(desktop);
    const stored = await library(app);
    if (unanswered && stored[unanswered.id] === unanswered.picture)
      acknowledged[unanswered.id] = unanswered.picture;
    expect(stored).toEqual(acknowledged);
    let view = await app.call("current_game");
    if (onBoard) expect([view.id, picture(view)]).toEqual([onBoard, acknowledged[onBoard]]);
    expect(await app.text(".notices")).toBeNull();
    if (launch === kills) break;

    let isKilled = false;
    const movesBefore = moves;
    const playing = (async () => {
      for (;;) {
        if (!view.toMove || view.width !== 5) {
          onBoard = null;
          view = await app.call("new_game", { setup: { width: 5, height: 5, opening: "none" } });
        }
        const cells = [...picture(view)];
        const empty = cells.flatMap((letter, index) => (letter === "." ? [index] : []));
        const index = empty[choice(empty.length)];
        cells[index] = view.toMove[0];
        unanswered = { id: view.id, picture: cells.join("") };
        view = await app.call("play", { cell: { col: index % 5, row: Math.floor(index / 5) } });
        acknowledged[view.id] = picture(view);
        [onBoard, unanswered] = [view.id, null];
        moves++;
      }
    })().catch((error) => expect(isKilled, String(error)).toBe(true));
    await until("play to be under way", () => moves > movesBefore);
    await sleep(moment(600));
    isKilled = true;
    await app.kill();
    await playing;
  }
  expect(moves).toBeGreaterThan(kills);
  if (IN_FULL)
    console.log(`${kills} kills, ${moves} acknowledged moves, ${Object.keys(acknowledged).length} games`);
});

test("any one store file can be truncated, emptied or filled with rubbish", async ({ desktop }) => {
  test.setTimeout(900_000);
  const first = await AppWindow.launch(desktop);
  await first.call("change_settings", { changes: { background: "water" } });
  await first.call("change_settings", { changes: { sound: false } });
  await first.play("a1 b2");
  await first.call("restart");
  await first.middleOf("[aria-label='a1, empty']");
  await first.play("c3 d4");
  const [whole, live] = [await library(first), (await first.call("current_game")).id];
  await first.quit();

  const good = join(desktop.home, "good");
  cpSync(desktop.dataFolder, good, { recursive: true });
  const games = readdirSync(join(good, "games")).map((name) => `games/${name}`);
  const files = ["settings.json", "settings.json.bak", "place.json", "place.json.bak", ...games];
  expect(files).toHaveLength(8);
  const random = seededRandom(53);
  const harms = [
    (bytes: Buffer) => bytes.subarray(0, bytes.length >> 1),
    () => Buffer.alloc(0),
    (bytes: Buffer) => Buffer.from(bytes.map(() => random(256))),
  ];
  const cases = IN_FULL
    ? files.flatMap((file) => harms.map((harm) => ({ file, harm })))
    : files.filter((file) => file.endsWith(".json")).map((file, index) => ({ file, harm: harms[index % 3] }));

  for (const { file, harm } of cases) {
    rmSync(desktop.dataFolder, { recursive: true });
    cpSync(good, desktop.dataFolder, { recursive: true });
    const path = join(desktop.dataFolder, file);
    const damaged = harm(readFileSync(path));
    writeFileSync(path, damaged);

    const app = await AppWindow.launch(desktop);
    await app.middleOf("[data-background=water]");
    // The backup of the game on the board is one move behind; every other is whole.
    const expected =
      file === `games/${live}.json` ? { ...whole, [live]: whole[live].replace("b", ".") } : whole;
    expect(await library(app), file).toEqual(expected);
    expect((await app.call("current_game")).id, file).toBe(live);
    if (file.endsWith(".json"))
      await expect.poll(() => app.text(".notices"), { message: file }).toContain("restored");
    await app.quit();
    const kept = readdirSync(dirname(path)).filter((name) => name.includes(".damaged-"));
    if (file.endsWith(".json"))
      expect(kept.map((name) => readFileSync(join(dirname(path), name)))).toEqual([damaged]);
  }
});

test("a full disk shows a notice, play goes on, and saving resumes", async ({ desktop }) => {
  const app = await AppWindow.launch(desktop);
  await app.play("a1");
  // The next write lands on a device that is always full. The app clears its failed file away.
  symlinkSync("/dev/full", join(desktop.dataFolder, `games/${(await app.call("current_game")).id}.json.tmp`));
  await app.play("b2");
  await expect.poll(() => app.text(".notices"), { intervals: [50] }).toContain("The disk is full");
  await expect.poll(() => app.text(".notices")).toBeNull();
  await app.kill();
  expect((await (await AppWindow.launch(desktop)).call("current_game")).stones).toHaveLength(2);
});

/** `npm run bench:web`: what the web app downloads, how soon it answers, and how fast its engine is. */
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { type Browser, type BrowserContext, chromium, type Page } from "@playwright/test";
import { COUNT_ACTIVITY } from "../../tests/support/activity";
import { launched } from "../../tests/support/backend";
import { Bridge } from "../../tests/support/bridge";
import { chromiumOptions } from "../../tests/support/chromium";
import { Host } from "../../tests/support/host";
import { built, ROOT, scratchFolder, WEB_FOLDER } from "../../tests/support/paths";
import { DEVICES, Player } from "../../tests/support/player";
import { storedOffline, WebBackend } from "../../tests/support/web";
import { describeMachine, output, percentile, useReleaseBuild } from "./figures";
import { PRESSED_CELLS, reportPresses, TIME_PRESSES } from "./presses";
import { NOTE_BOARD } from "./workloads";

const LAUNCHES = 15;
const SPEED_ROUNDS = 5;
const STOPS = 20;
const REVIEWS = 10;

/** Notes how long the engine takes to come to rest, once it has been told to stop. */
const TIME_STOPS = `window.stops = [];
  window.Worker = class extends Worker {
    postMessage(message) {
      const sent = performance.now();
      const note = ({ data }) => {
        if (typeof data !== "number") return;
        stops.push(performance.now() - sent);
        this.removeEventListener("message", note);
      };
      if (message === null) this.addEventListener("message", note);
      super.postMessage(message);
    }
  };`;

const median = (values: number[]): number => percentile(values, 50);

async function withSite<T>(browser: Browser, use: (page: Page, web: WebBackend) => Promise<T>): Promise<T> {
  const [page, web] = [await browser.newPage(DEVICES.phone), new WebBackend(await new Host().start())];
  try {
    await web.open(page);
    await storedOffline(page);
    return await use(page, web);
  } finally {
    await Promise.all([page.close(), web.close()]);
  }
}

async function download(browser: Browser): Promise<void> {
  const [page, host] = [await browser.newPage(DEVICES.phone), await new Host().start()];
  let first: string[] = [];
  // Whatever the page asks for after its first board is held back until this has been called.
  await page.exposeFunction("noteBoard", () => {
    first = [...host.served];
  });
  await page.addInitScript(`${NOTE_BOARD}
    const frame = requestAnimationFrame;
    let noted;
    window.requestAnimationFrame = (then) =>
      window.boardAt ? void (noted ??= noteBoard()).then(() => frame(then)) : frame(then);`);
  await page.goto(host.address);
  await storedOffline(page);
  const kilobytes = (paths: string[]): string => {
    const names = new Set(paths.map((path) => path.replace(/\?.*/, "").replace(/\/$/, "/index.html")));
    const sizes = [...names].map((name) => gzipSync(readFileSync(join(WEB_FOLDER, name))).length);
    return `${(sizes.reduce((sum, size) => sum + size, 0) / 1000).toFixed(0)} KB in ${names.size} files`;
  };
  console.log(`gzip, before the first board: ${kilobytes(first)}; in all: ${kilobytes(host.served)}`);
  await Promise.all([page.close(), host.stop()]);
}

async function timeLaunch(page: Page, address: string): Promise<number> {
  await page.goto("about:blank");
  await sleep(500);
  await page.goto(address);
  await launched(page);
  return page.evaluate<number>("boardAt");
}

/** Each has a profile on disk, as a player's browser does. */
async function launches(): Promise<void> {
  const [folder, host] = [scratchFolder(), await new Host().start()];
  const bridge = new Bridge(join(folder, "data"));
  const contenders: {
    name: string;
    context: BrowserContext;
    page: Page;
    address: string;
    times: number[];
  }[] = [];
  for (const name of ["the bridge", "the web app"]) {
    const context = await chromium.launchPersistentContext(join(folder, name), {
      ...chromiumOptions(),
      ...DEVICES.phone,
    });
    const page = await context.newPage();
    await page.addInitScript(NOTE_BOARD);
    if (name === "the bridge") await bridge.open(page);
    else await page.goto(host.address).then(() => storedOffline(page));
    contenders.push({ name, context, page, address: page.url(), times: [] });
  }
  // The first rounds fill the browser's caches of compiled code.
  for (let round = -3; round < LAUNCHES; round++)
    for (const { page, address, times } of contenders) {
      const time = await timeLaunch(page, address);
      if (round >= 0) times.push(time);
      await sleep(500);
    }
  for (const { name, context, times } of contenders) {
    const ratio = median(times) / median(contenders[0]?.times ?? []);
    console.log(`a later launch, ${name}: ${median(times).toFixed(0)} ms (${ratio.toFixed(2)}x)`);
    await context.close();
  }
  await Promise.all([bridge.close(), host.stop()]);
  rmSync(folder, { recursive: true });
}

async function presses(page: Page, web: WebBackend): Promise<void> {
  await web.call("new_game", { setup: { width: 19, height: 19, opening: "none" } });
  await web.call("change_settings", { changes: { confirm: "never" } });
  await page.evaluate(COUNT_ACTIVITY + TIME_PRESSES);
  for (const cell of PRESSED_CELLS) {
    await new Player(page, true).play(cell);
    await sleep(200);
  }
  reportPresses("phone, touch", await page.evaluate("presses"));
  await sleep(1000);
  await Promise.all(page.workers().map((worker) => worker.evaluate(COUNT_ACTIVITY)));
  await page.evaluate("activity = 0");
  await sleep(10_000);
  const counts = [await page.evaluate("activity")];
  for (const worker of page.workers()) counts.push(await worker.evaluate("activity"));
  console.log(`redraws and timers in 10 idle seconds, in the page and its Worker: ${counts.join(", ")}`);
}

async function stops(page: Page, web: WebBackend): Promise<void> {
  await page.addInitScript(TIME_STOPS);
  await page.reload();
  await launched(page);
  for (const side of [7, 11, 19]) {
    await web.call("new_game", { setup: { width: side, height: side, opening: "none" } });
    await web.play("a2");
    await web.call("analyse", { id: (await web.call("current_game")).id });
    for (let stop = 0; stop < STOPS; stop++) {
      await web.call("set_engine", { on: true });
      await sleep(300 + 37 * stop);
      await web.call("set_engine", { on: false });
      await sleep(200);
    }
    const times = await page.evaluate<number[]>("stops.splice(0)");
    const [usual, longest] = [50, 100].map((percent) => percentile(times, percent).toFixed(0));
    console.log(`stopping on ${side}x${side}: ${usual} ms, longest ${longest} ms (${times.length} stops)`);
    await web.call("close_analysis");
  }
}

/** Reviews some games of the file that follows `--games`, and otherwise says that it cannot. */
async function reviews(page: Page, web: WebBackend): Promise<void> {
  const { games: file } = parseArgs({
    options: { games: { type: "string" }, "no-build": { type: "boolean" } },
    allowPositionals: true,
  }).values;
  if (!file) return console.log("reviews: skipped, since no --games FILE was given");
  await web.call("import_text", { text: readFileSync(file, "utf8") });
  await page.getByRole("heading", { name: "Import finished" }).waitFor({ timeout: 900_000 });
  const query = { text: "", size: null, finished: null };
  const { games } = await web.call("list_games", { query, offset: 0, limit: REVIEWS });
  const times: number[] = [];
  for (const { id } of games) {
    const started = performance.now();
    let { review } = await web.call("review", { id });
    while (review?.isRunning) {
      await sleep(200);
      ({ review } = await web.call("step_analysis", { step: { kind: "end" } }));
    }
    if (!review?.story) throw new Error(`game ${id} was not reviewed to its end`);
    times.push(((performance.now() - started) / 1000) * (60 / review.moves.length));
  }
  const [usual, longest] = [50, 100].map((percent) => percentile(times, percent).toFixed(1));
  console.log(`reviewing 60 moves: ${usual} s, longest ${longest} s (${times.length} games)`);
}

/** The shipped module, with its glue as it was before bundling, in turns with `hex-cli bench`. */
async function kernels(browser: Browser): Promise<void> {
  const folder = scratchFolder();
  cpSync(join(ROOT, "ui/platform/web/wasm"), folder, { recursive: true });
  const [page, host] = [await browser.newPage(), await new Host(folder).start()];
  const listening = { contentType: "text/javascript", body: "export const isWanted = () => true" };
  await page.route("**/listening", (route) => route.fulfill(listening));
  await page.goto(`${host.address}relaxed-engine.js`);
  const speeds = new Map<string, number[]>();
  for (let round = 0; round < SPEED_ROUNDS; round++) {
    const web = await page.evaluate<string>(`import("./relaxed-engine.js").then(async (engine) => {
      await engine.default({ module_or_path: "relaxed-engine_bg.wasm" });
      engine.kernelSpeeds(11, 200);
      return engine.kernelSpeeds(11, 500);
    })`);
    const native = [...output(built("hex-cli"), "bench").matchAll(/^ {2}(.+?) +(\d+) /gm)];
    const rows = [
      ...native.map(([, name, speed]): [string, number] => [`native ${name}`, Number(speed)]),
      ...(JSON.parse(web) as [string, number][]),
    ];
    for (const [name, speed] of rows) speeds.set(name, [...(speeds.get(name) ?? []), speed]);
  }
  for (const [name, rates] of speeds) {
    const ratio = median(rates) / median(speeds.get("native AVX2") ?? []);
    console.log(`${name}: ${median(rates).toFixed(0)} evaluations a second (${ratio.toFixed(2)} of AVX2)`);
  }
  await Promise.all([page.close(), host.stop()]);
  rmSync(folder, { recursive: true });
}

useReleaseBuild("hex-cli");
console.log(describeMachine());
const browser = await chromium.launch(chromiumOptions());
const PARTS = {
  download: () => download(browser),
  launches,
  presses: () => withSite(browser, presses),
  stops: () => withSite(browser, stops),
  reviews: () => withSite(browser, reviews),
  kernels: () => kernels(browser),
};
const named = Object.entries(PARTS).filter(([name]) => process.argv.includes(name));
for (const [, measure] of named.length > 0 ? named : Object.entries(PARTS)) await measure();
await browser.close();

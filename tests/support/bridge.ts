/** Runs the bridge, which is the app's real commands and store without a window, and plugs a page into it. */
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import type { Commands, Refusal } from "../../ui/bindings";
import { built, ROOT } from "./paths";

type Answer = { ok: unknown } | { error: unknown };
interface Delivery {
  callback: number;
  index: number;
  message: unknown;
}

const ORIGIN = "http://tauri.localhost";

export class Bridge {
  transcript = "";
  /** The address of every request that the page made. */
  readonly requests: string[] = [];
  /** Every command that the page sent, with its arguments. */
  readonly sent: [string, unknown][] = [];
  /** What the page's commands were refused with. */
  readonly refusals: Refusal[] = [];
  /** Commands of the page's that are answered here, because they would open a dialog or a browser. */
  withheld: string[] = [];
  private readonly process: ChildProcessWithoutNullStreams;
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private nextId = 0;
  private deliver: (delivery: Delivery) => void = () => undefined;

  constructor(folder: string) {
    this.process = spawn(built("examples/bridge"), [folder]);
    this.process.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.transcript += text;
    });
    createInterface({ input: this.process.stdout }).on("line", (line) => {
      // Exiting can cut the last line short, and nothing waits for it.
      if (this.process.stdin.writableEnded) return;
      const parsed = JSON.parse(line) as Delivery | (Answer & { id: number });
      if ("callback" in parsed) this.deliver(parsed);
      else this.waiting.get(parsed.id)?.(parsed);
    });
  }

  /** Calls a command as another program would, behind the page's back. */
  async call<C extends keyof Commands>(command: C, given?: Commands[C][0]): Promise<Commands[C][1]> {
    const answer = await this.ask(command, given ?? {});
    if ("error" in answer) throw new Error(`${command}: ${JSON.stringify(answer.error)}`);
    return answer.ok as Commands[C][1];
  }

  /** Places stones in the live game, until it is won. */
  async play(cells: string): Promise<void> {
    for (const name of cells.split(" ")) {
      if (await this.call("winner")) return;
      await this.call("play", { cell: { col: name.charCodeAt(0) - 97, row: Number(name.slice(1)) - 1 } });
    }
  }

  /** Loads the production bundle, under the app's own content security policy. */
  async open(page: Page): Promise<void> {
    const config = JSON.parse(readFileSync(join(ROOT, "src-tauri/tauri.conf.json"), "utf8"));
    await page.route("**/*", (route) => {
      const url = new URL(route.request().url());
      this.requests.push(url.href);
      if (url.origin !== ORIGIN) return route.abort();
      const path = join(ROOT, "dist", url.pathname === "/" ? "index.html" : url.pathname);
      return route
        .fulfill({ path, headers: { "content-security-policy": config.app.security.csp } })
        .catch(() => route.abort());
    });
    await page.exposeFunction("askBridge", async (command: string, given: unknown) => {
      this.sent.push([command, given]);
      const answer = this.withheld.includes(command) ? { ok: null } : await this.ask(command, given);
      if ("error" in answer) this.refusals.push(answer.error as Refusal);
      return answer;
    });
    // The part of Tauri's own page script that `invoke` and `Channel` rely on.
    await page.addInitScript(`{
      const callbacks = new Map();
      window.fromBridge = ({ callback, index, message }) => callbacks.get(callback)?.({ index, message });
      window.__TAURI_INTERNALS__ = {
        transformCallback(callback) {
          const id = crypto.getRandomValues(new Uint32Array(1))[0];
          callbacks.set(id, callback);
          return id;
        },
        unregisterCallback: (id) => callbacks.delete(id),
        async invoke(command, given) {
          const answer = await askBridge(command, JSON.parse(JSON.stringify(given)));
          if ("error" in answer) throw answer.error;
          return answer.ok;
        },
      };
    }`);
    this.deliver = (delivery) =>
      void page.evaluate(`fromBridge(${JSON.stringify(delivery)})`).catch(() => undefined);
    await page.goto(ORIGIN);
    // A heading comes with the rest of the screen, a frame after the board.
    await page.locator("main h1").waitFor({ state: "attached" });
  }

  /** Exits as the app does when its window is closed. */
  async close(): Promise<void> {
    if (this.process.exitCode !== null) return;
    this.process.stdin.end();
    await once(this.process, "close");
  }

  private ask(command: string, given: unknown): Promise<Answer> {
    const id = this.nextId++;
    if (!this.process.stdin.writableEnded)
      this.process.stdin.write(`${JSON.stringify({ id, command, arguments: given })}\n`);
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }
}

/** The real Tauri window, driven through WebKitWebDriver. */
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import type { Commands } from "../../ui/bindings";
import type { Point } from "../../ui/board/geometry";
import { type Desktop, until } from "./desktop";
import { built } from "./paths";

export interface Launch {
  /** The command line; by default the app that Cargo built. */
  command?: string[];
  /** A shell redirection for standard output; by default to where `transcript` reads it. */
  output?: string;
  /** What must be on the page before it counts as ready. */
  ready?: string;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function request<T>(method: string, url: string, body?: unknown): Promise<T> {
  // The driver waits for ever on an app that exits at once.
  const signal = AbortSignal.timeout(60_000);
  const response = await fetch(url, {
    method,
    signal,
    body: body === undefined ? undefined : JSON.stringify(body),
  });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`${url}: ${JSON.stringify(value)}`);
  return value;
}

export class AppWindow {
  private constructor(
    private readonly desktop: Desktop,
    private readonly driver: ChildProcess,
    private readonly session: string,
  ) {}

  static async launch(desktop: Desktop, launch: Launch = {}): Promise<AppWindow> {
    const { command = [built("hex-game")], output = "> transcript", ready = "main h1" } = launch;
    const port = await freePort();
    const driver = desktop.run("WebKitWebDriver", [`--port=${port}`], { TAURI_WEBVIEW_AUTOMATION: "true" });
    const address = `http://127.0.0.1:${port}`;
    await until("WebKitWebDriver", () => request("GET", `${address}/status`));
    const args = ["-c", `echo $$ > pid; exec "$@" ${output}`, "bash", ...command];
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary: "/bin/bash", args } } };
    const { sessionId } = await request<{ sessionId: string }>("POST", `${address}/session`, {
      capabilities,
    });
    const window = new AppWindow(desktop, driver, `${address}/session/${sessionId}`);
    await window.middleOf(ready);
    return window;
  }

  get pid(): number {
    return Number(readFileSync(join(this.desktop.home, "pid"), "utf8"));
  }

  get transcript(): string {
    return readFileSync(join(this.desktop.home, "transcript"), "utf8");
  }

  /** Runs the body of an async function in the page. */
  async evaluate<T>(body: string, ...args: unknown[]): Promise<T> {
    const script = `const args = [...arguments], done = args.pop();
      (async () => { ${body} })().then((ok) => done({ ok }), (error) => done({ error: error instanceof Error ? String(error) : error }));`;
    const result = await request<{ ok: T; error?: unknown }>("POST", `${this.session}/execute/async`, {
      script,
      args,
    });
    if (result.error) throw new Error(JSON.stringify(result.error));
    return result.ok;
  }

  call<C extends keyof Commands>(command: C, given?: Commands[C][0]): Promise<Commands[C][1]> {
    return this.evaluate("return __TAURI_INTERNALS__.invoke(...args)", command, given ?? {});
  }

  text(selector: string): Promise<string | null> {
    return this.evaluate("return document.querySelector(args[0])?.innerText.trim() ?? null", selector);
  }

  /** The middle of the last element that matches and, if `name` is given, has that text or label. */
  middleOf(selector: string, name?: string): Promise<Point> {
    const find = `const [selector, name] = args;
      const named = (element) => !name || [element.textContent, element.getAttribute("aria-label")].includes(name);
      const element = [...document.querySelectorAll(selector)].filter(named).pop();
      if (!element || getComputedStyle(element).visibility === "hidden") return null;
      if (element.closest("dialog")) element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };`;
    return until(name ?? selector, () => this.evaluate<Point | null>(find, selector, name ?? null));
  }

  /** Presses at the first point, and lets go at the last. */
  async mouse(from: Point, ...path: Point[]): Promise<void> {
    const move = (point: Point): object => ({ type: "pointerMove", ...point });
    const actions = [
      move(from),
      { type: "pointerDown", button: 0 },
      ...path.map(move),
      { type: "pointerUp", button: 0 },
    ];
    await request("POST", `${this.session}/actions`, {
      actions: [{ type: "pointer", id: "mouse", actions }],
    });
  }

  async press(name: string): Promise<void> {
    await this.mouse(await this.middleOf("button:enabled, input", name));
  }

  /** Waits for a new game. Its board is shown before it is saved, and the sheet over it closes after. */
  async newBoard(side: number): Promise<void> {
    await this.middleOf(`[aria-label='Board, ${side} by ${side}']`);
    await until("the sheet to close", async () => (await this.text("dialog[open]")) === null);
  }

  /** Clicks cells, waiting to see each stone. */
  async play(cells: string): Promise<void> {
    for (const name of cells.split(" ")) {
      await this.mouse(await this.middleOf(`[data-cell=${name}]`));
      await this.middleOf(`[data-cell=${name}][aria-label$="last move"]`);
    }
  }

  /** Goes straight to the page, past the native menu. */
  async key(value: string): Promise<void> {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    await request("POST", `${this.session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async resize(width: number, height: number): Promise<void> {
    await request("POST", `${this.session}/window/rect`, { width, height });
  }

  /** Quits from the Game menu, as a person would. */
  async quit(): Promise<void> {
    this.desktop.xdotool("key", "ctrl+q");
    await this.gone();
  }

  async kill(): Promise<void> {
    process.kill(this.pid, "SIGKILL");
    await this.gone();
  }

  private async gone(): Promise<void> {
    const { pid } = this;
    await until("the app to end", () => {
      try {
        // A zombie whose other threads are still exiting holds on to its files.
        return /State:\tZ.*Threads:\t1\n/s.test(readFileSync(`/proc/${pid}/status`, "utf8"));
      } catch {
        return true;
      }
    });
    this.desktop.end(this.driver);
  }
}

/** A private Linux desktop for the real app: a virtual display, a window manager, a bus and a home. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "./paths";

/** Waits until `probe` gives something other than `undefined`, `null`, `false` or an error. */
export async function until<T>(
  what: string,
  probe: () => T | Promise<T>,
  seconds = 30,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + seconds * 1000;
  let lastError: unknown;
  while (Date.now() < deadline) {
    try {
      const found = await probe();
      if (found !== undefined && found !== null && found !== false) return found;
    } catch (error) {
      lastError = error;
    }
    await sleep(25);
  }
  throw new Error(`gave up waiting for ${what}`, { cause: lastError });
}

async function firstLine(stream: unknown): Promise<string> {
  const [chunk] = await once(stream as Readable, "data");
  return String(chunk).trim();
}

export class Desktop {
  readonly home: string = scratchFolder();
  readonly env: NodeJS.ProcessEnv;
  private readonly started: ChildProcess[] = [];

  private constructor() {
    const bin = join(this.home, "bin");
    mkdirSync(bin);
    // Stands in for the system's browser, and notes what it was asked to open.
    writeFileSync(join(bin, "xdg-open"), '#!/bin/sh\necho "$1" >> "$HOME/opened"\n', { mode: 0o755 });
    this.env = { PATH: `${bin}:${process.env.PATH}`, HOME: this.home, LANG: "C.UTF-8", NO_AT_BRIDGE: "1" };
  }

  static async start(): Promise<Desktop> {
    const desktop = new Desktop();
    const { env, home } = desktop;
    env.DISPLAY = `:${await firstLine(desktop.run("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp", "-noreset"]).stdout)}`;
    // With no folder of services, the bus starts none of the machine's portals.
    const policy =
      '<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>';
    writeFileSync(
      join(home, "bus.conf"),
      `<busconfig><type>session</type><listen>unix:dir=${home}</listen><auth>EXTERNAL</auth>${policy}</busconfig>`,
    );
    env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
      desktop.run("dbus-daemon", [`--config-file=${home}/bus.conf`, "--print-address"]).stdout,
    );
    desktop.run("openbox");
    await until("the window manager", () => desktop.xdotool("get_num_desktops"));
    return desktop;
  }

  get dataFolder(): string {
    return join(this.home, ".local/share/org.hexgame.hex");
  }

  /** Starts a program, which is ended with the desktop, along with all that it starts. */
  run(program: string, args: string[] = [], env: NodeJS.ProcessEnv = {}): ChildProcess {
    const child = spawn(program, args, {
      env: { ...this.env, ...env },
      cwd: this.home,
      stdio: ["ignore", "pipe", "ignore"],
      detached: true,
    });
    this.started.push(child);
    return child;
  }

  /** Real keys and clicks. Unlike WebDriver's, they reach the native menu and dialogs. */
  xdotool(...args: string[]): string {
    return execFileSync("xdotool", args, {
      env: this.env,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "ignore"],
    }).trim();
  }

  /** Ends a program from `run`, and all that it started. */
  end(child: ChildProcess): void {
    if (child.pid && child.exitCode === null && child.signalCode === null)
      process.kill(-child.pid, "SIGKILL");
  }

  async stop(): Promise<void> {
    const [display, ...others] = this.started;
    for (const child of others.reverse()) this.end(child);
    // Asked rather than killed, the display removes its lock.
    if (display?.kill()) await once(display, "exit");
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

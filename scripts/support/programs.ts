/** Runs other programs for the build scripts. No shell is involved, so arguments stay as they are. */
import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../tests/support/paths";

/** Returns standard output, if `options` asks for it to be piped. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): string {
  const result = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", maxBuffer: 1 << 28, ...options });
  if (result.error) throw new Error(`${program} could not be run: ${result.error.message}`);
  if (result.status !== 0) {
    const said = `${result.stdout ?? ""}${result.stderr ?? ""}`;
    throw new Error(`${[program, ...args].join(" ")} failed (${result.status ?? result.signal})\n${said}`);
  }
  return String(result.stdout ?? "").trim();
}

export function output(program: string, args: string[], options: SpawnSyncOptions = {}): string {
  return run(program, args, { stdio: "pipe", ...options });
}

export function succeeds(program: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  return spawnSync(program, args, { stdio: "ignore", ...options }).status === 0;
}

/** The pinned Tauri CLI. Under `npm run`, it has Gradle and Xcode call back with `npm run tauri`. */
export function tauri(args: string[], options: SpawnSyncOptions = {}): void {
  run(process.execPath, [join(ROOT, "node_modules/@tauri-apps/cli/tauri.js"), ...args], options);
}

/** Runs a script's body, and ends a failure with its message rather than a stack. */
export async function script(body: () => void | Promise<void>): Promise<void> {
  try {
    await body();
  } catch (error) {
    console.error(error instanceof Error && !error.cause ? error.message : error);
    process.exitCode = 1;
  }
}

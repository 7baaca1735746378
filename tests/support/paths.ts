import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));

/** A program that Cargo built. Benchmarks set `HEX_PROFILE` to `release`. */
export function built(name: string): string {
  const target = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
  return join(
    target,
    process.env.HEX_PROFILE ?? "debug",
    name + (process.platform === "win32" ? ".exe" : ""),
  );
}

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), "hex-"));
}

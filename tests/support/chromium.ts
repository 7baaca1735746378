import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** The system's own browser: `CHROMIUM`, or one on the path, or else an installed Chrome. */
export function chromiumOptions(): LaunchOptions {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "google-chrome", "chromium-browser"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  return {
    ...(executablePath ? { executablePath } : { channel: "chrome" }),
    args: ["--disable-quic", "--disable-gpu"],
  };
}

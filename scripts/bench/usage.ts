/** What an app and its web view's processes use between them, from Linux's /proc. */
import { readdirSync, readFileSync } from "node:fs";
import { output } from "../support/programs";

function processes(session: number): string[] {
  return output("ps", ["-o", "pid=", "--sid", String(session)]).split(/\s+/);
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The proportional set size, in which a shared page is split among its users. */
export function memoryMiB(session: number): number {
  const kiB = (pid: string): number =>
    Number(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").match(/^Pss:\s+(\d+)/m)?.[1] ?? 0);
  return sum(processes(session).map(kiB)) / 1024;
}

/** Each live thread's processor time so far, in milliseconds. */
export function threadTimes(session: number): Map<string, number> {
  const times = new Map<string, number>();
  for (const pid of processes(session))
    for (const thread of readdirSync(`/proc/${pid}/task`))
      times.set(
        thread,
        Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10) / 1e6,
      );
  return times;
}

export function cpuMsSince(session: number, before: Map<string, number> = new Map()): number {
  return sum([...threadTimes(session)].map(([thread, time]) => time - (before.get(thread) ?? 0)));
}

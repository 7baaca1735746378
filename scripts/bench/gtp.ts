/** Talks to a GTP program, and reads what it has used from Linux's /proc. */
import { type ChildProcessByStdio, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";

const TICKS_A_SECOND = 100;
/** A search that takes longer than this is interrupted. */
const PATIENCE_MS = 120_000;

export class GtpProgram {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string>;

  constructor([program = "", ...args]: string[]) {
    this.child = spawn(program, args, { stdio: ["pipe", "pipe", "ignore"] });
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  async ask(command: string): Promise<string> {
    this.child.stdin.write(`${command}\n`);
    const timer = setTimeout(() => this.child.stdin.write("# interrupt\n"), PATIENCE_MS);
    let answer = "";
    for (;;) {
      const line = await this.lines.next();
      if (line.done) throw new Error(`the program stopped at ${command}`);
      if (line.value.trim() === "" && answer) break;
      answer += line.value;
    }
    clearTimeout(timer);
    if (!answer.startsWith("=")) throw new Error(`${command}: ${answer}`);
    return answer.slice(1).trim();
  }

  /** Plays the moves from an empty board, and returns the colour to move. */
  async setUp(size: number, moves: string[]): Promise<string> {
    const colour = (move: number): string => (move % 2 === 0 ? "black" : "white");
    await this.ask(`boardsize ${size}`);
    for (const [move, cell] of moves.entries()) await this.ask(`play ${colour(move)} ${cell}`);
    return colour(moves.length);
  }

  get cpuSeconds(): number {
    const fields = readFileSync(`/proc/${this.child.pid}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
    return (Number(fields[11]) + Number(fields[12])) / TICKS_A_SECOND;
  }

  get peakMiB(): number {
    return Number(readFileSync(`/proc/${this.child.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)?.[1]) / 1024;
  }

  close(): void {
    this.child.kill();
  }
}

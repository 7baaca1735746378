/**
 * The solver and the player on the oracle's positions. `--avx2` keeps them from faster instructions. Other
 * arguments are the command of another GTP solver, which is given the same positions in turn.
 */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tests/support/paths";
import { describeMachine, output } from "./figures";
import { GtpProgram } from "./gtp";

interface Case {
  size: number;
  moves: string[];
  winner: string;
  winning_moves?: string[];
}

const ORACLE = join(ROOT, "../shared/oracle");
const KERNEL = process.argv.includes("--avx2") ? ["--kernel", "avx2"] : [];
const ENGINE = [join(ROOT, "target/release/hex-cli"), "gtp", ...KERNEL];

function openings(size: number): Case[] {
  const { boards } = JSON.parse(readFileSync(join(ORACLE, "winning-openings.json"), "utf8")) as {
    boards: Record<string, { winning: string[] }>;
  };
  return Array.from({ length: size * size }, (_, index) => {
    const cell = `${String.fromCharCode(97 + (index % size))}${Math.floor(index / size) + 1}`;
    return { size, moves: [cell], winner: boards[size]?.winning.includes(cell) ? "black" : "white" };
  });
}

/** Only the solving is timed, not the clearing of the table before it. */
async function compareSolvers(title: string, cases: Case[], commands: string[][]): Promise<void> {
  const solvers = commands.map((command) => ({ program: new GtpProgram(command), seconds: 0, right: 0 }));
  for (const { size, moves, winner } of cases) {
    for (const solver of solvers) {
      const colour = await solver.program.setUp(size, moves);
      await solver.program.ask("dfpn-clear-tt");
      const before = solver.program.cpuSeconds;
      if ((await solver.program.ask(`dfpn-solve-state ${colour}`)) === winner) solver.right++;
      solver.seconds += solver.program.cpuSeconds - before;
    }
  }
  console.log(title);
  for (const { program, seconds, right } of solvers) {
    const used = `${seconds.toFixed(1)} s of CPU, ${program.peakMiB.toFixed(0)} MiB at most`;
    console.log(`  ${await program.ask("name")}: ${right} of ${cases.length} right, ${used}`);
    program.close();
  }
}

async function findWinningMoves(cases: Case[]): Promise<void> {
  const won = cases.filter(({ winning_moves }) => winning_moves?.length);
  const player = new GtpProgram([...ENGINE, "--move-time", "0.2"]);
  let found = 0;
  for (const { size, moves, winning_moves } of won) {
    const colour = await player.setUp(size, moves);
    if (winning_moves?.includes(await player.ask(`genmove ${colour}`))) found++;
  }
  console.log(`A winning move at 0.2 s: ${found} of ${won.length}`);
  player.close();
}

if (!existsSync(ORACLE)) {
  console.log("skipped: ../shared/oracle is absent");
  process.exit();
}
const peer = process.argv.slice(2).filter((word) => !["--no-build", "--avx2"].includes(word));
if (!process.argv.includes("--no-build")) output("cargo", "build", "--release", "--locked", "-p", "hex-cli");
const commands = peer.length > 0 ? [ENGINE, peer] : [ENGINE];
const lines = readFileSync(join(ORACLE, "solved-positions.jsonl"), "utf8").trim().split("\n");
const positions = lines.map((line) => JSON.parse(line) as Case);
console.log(describeMachine());
await findWinningMoves(positions);
await compareSolvers("Solved positions", positions, commands);
await compareSolvers("Openings from 1x1 to 6x6", [1, 2, 3, 4, 5, 6].flatMap(openings), [ENGINE]);
await compareSolvers("Openings on 7x7", openings(7), commands);

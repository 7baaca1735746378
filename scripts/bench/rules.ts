/** Random 11x11 games a second through the public rules API, beside OpenSpiel's. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tests/support/paths";
import { describeMachine, output, percentile } from "./figures";

const ROUNDS = 5;
const SECONDS = "2";

const environment = join(ROOT, "target/open-spiel");
const python = join(environment, "bin/python");
if (!existsSync(python)) output("python3", "-m", "venv", environment);
output(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "open_spiel");

function rate(program: string, ...args: string[]): number {
  return (JSON.parse(output(program, ...args, SECONDS)) as { gamesPerSecond: number }).gamesPerSecond;
}

const rounds = Array.from({ length: ROUNDS }, () => ({
  ours: rate("cargo", "run", "--quiet", "--release", "-p", "hex-core", "--example", "random_games"),
  theirs: rate(python, "scripts/bench/open_spiel_rollouts.py"),
}));
const ours = percentile(
  rounds.map((round) => round.ours),
  50,
);
const theirs = percentile(
  rounds.map((round) => round.theirs),
  50,
);
console.log(describeMachine());
console.log(
  `hex-core ${ours.toFixed(0)} games/s, OpenSpiel ${theirs.toFixed(0)} games/s: ${(ours / theirs).toFixed(1)}x`,
);

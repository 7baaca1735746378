"""Self-play, training, quantising and gating, in rounds. It can be stopped at any moment and run again."""

import argparse
import itertools
import os
import shutil
import subprocess
import time
from pathlib import Path

import torch
from tqdm import tqdm

from .learner import LOSS_WEIGHTS, Learner
from .quantise import quantise
from .schedule import stage_of
from .tool import Tool

ROOT = Path(__file__).resolve().parents[2]
SHIPPED = ROOT / "crates/hex-engine/weights/network.bin"
SHIPPED_CHECKPOINT = ROOT / "training/checkpoint.pt"
BOARDS_IN_A_BATCH = 64
BATCHES_IN_A_STEP = 4
# The least share of the gate's games that replaces the shipped network.
PASS_MARK = 0.52
# The most that quantising may move a value on average, on a scale from -1 to 1.
QUANTISING_ERROR = 0.04


def core_seconds() -> float:
    return sum(os.times()[:4])


class Run:
    def __init__(self, folder: Path, tool: Tool, afresh: bool) -> None:
        self.tool = tool
        self.folder = folder
        self.checkpoint = folder / "checkpoint.pt"
        self.network = folder / "network.bin"
        folder.mkdir(parents=True, exist_ok=True)
        sources = [self.checkpoint] if afresh else [self.checkpoint, SHIPPED_CHECKPOINT]
        self.learner = Learner(stage_of(0).blocks, next(filter(Path.exists, sources), None))
        self.save()

    def save(self) -> None:
        self.learner.save(self.checkpoint)
        self.network.write_bytes(quantise(self.learner.average))

    def game_files(self) -> list[Path]:
        return sorted(self.folder.glob("*.games"))

    def play_round(self) -> str:
        """Plays new games on one core while it learns from the earlier ones on another."""
        number, started = self.learner.rounds, core_seconds()
        stage = stage_of(number)
        if stage.blocks > len(self.learner.model.blocks):
            self.learner = Learner(stage.blocks, self.checkpoint)
        files = self.game_files()
        for stale in files[: -stage.window]:
            stale.unlink()
        files = files[-stage.window :]
        # A replay buffer that is still being rebuilt gets fewer updates, or they would overfit it.
        steps = stage.steps * len(files) // min(stage.window, max(number, 1))
        with self.tool.start_self_play(
            network=self.network,
            output=self.folder / f"{number:05}.games",
            positions=stage.positions,
            playouts=stage.playouts,
            sides=stage.sides,
            seed=number,
        ) as self_play:
            summary = self.learn(files, steps, stage.rate) if steps else "no games to learn from yet"
            games = self_play.communicate()[0]
        if self_play.returncode != 0:
            raise subprocess.CalledProcessError(self_play.returncode, "hex-training self-play")
        self.learner.games += int(games)
        self.learner.rounds += 1
        self.learner.core_seconds += core_seconds() - started
        self.save()
        hours = self.learner.core_seconds / 3600
        return f"round {number}: {self.learner.games} games, {hours:.2f} core-hours, {summary}"

    def learn(self, files: list[Path], steps: int, rate: float) -> str:
        totals = dict.fromkeys(LOSS_WEIGHTS, 0.0)
        batches = self.tool.batches(
            files, steps * BATCHES_IN_A_STEP, BOARDS_IN_A_BATCH, seed=self.learner.rounds
        )
        for group in tqdm(
            itertools.batched(batches, BATCHES_IN_A_STEP), total=steps, leave=False, disable=None
        ):
            for name, loss in self.learner.step(group, rate).items():
                totals[name] += loss / steps
        return ", ".join(f"{name} {loss:.3f}" for name, loss in totals.items())

    @torch.no_grad()
    def quantising_error(self) -> float:
        batches = self.tool.batches(
            self.game_files()[-1:], 16, BOARDS_IN_A_BATCH, seed=0, values_of=self.network
        )
        errors = [
            (self.learner.average.forward(batch.inputs).value / 2).tanh() - batch.value for batch in batches
        ]
        return torch.cat(errors).abs().mean().item()

    def gate(self, pairs: int) -> None:
        """Ships the network if the engine runs it faithfully and it beats the shipped one."""
        error = self.quantising_error()
        print(f"quantising moves a value by {error:.4f} on average; playing {2 * pairs} games", flush=True)
        if error > QUANTISING_ERROR:
            raise SystemExit(f"not shipped: that is more than {QUANTISING_ERROR}")
        score = self.tool.gate(self.network, SHIPPED, pairs=pairs, seed=self.learner.rounds)
        verdict = "shipped" if score >= PASS_MARK else "not shipped"
        print(f"it won {score:.1%} against the shipped network: {verdict}")
        if score >= PASS_MARK:
            shutil.copyfile(self.network, SHIPPED)
            shutil.copyfile(self.checkpoint, SHIPPED_CHECKPOINT)


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm run train --", description=__doc__)
    parser.add_argument("--minutes", type=float, default=60, help="how long to train before the gate")
    parser.add_argument("--pairs", type=int, default=200, help="the gate's pairs of games; 0 skips it")
    parser.add_argument(
        "--folder", type=Path, default=ROOT / "training/run", help="for games and checkpoints"
    )
    parser.add_argument("--afresh", action="store_true", help="start an empty folder from random weights")
    parser.add_argument(
        "--tool", type=Path, default=ROOT / "target/release/hex-training", help=argparse.SUPPRESS
    )
    options = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    run = Run(options.folder, Tool(options.tool), options.afresh)
    started = time.monotonic()
    while (minutes := (time.monotonic() - started) / 60) < options.minutes:
        print(f"{minutes:.1f} of {options.minutes:g} min, {run.play_round()}", flush=True)
    if options.pairs > 0:
        if not run.game_files():
            raise SystemExit("there is nothing to gate: no round has been played in this folder")
        run.gate(options.pairs)


if __name__ == "__main__":
    main()

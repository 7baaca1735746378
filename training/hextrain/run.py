"""A training run: rounds of self-play and learning, and the gate at intervals."""

import itertools
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from torch import Tensor
from tqdm import tqdm

from . import checkpoint
from .checkpoint import Progress, replace
from .gate import Gate
from .learner import LOSS_WEIGHTS, Learner
from .model import INPUTS, Model
from .quantise import quantise
from .recipe import BATCHES_IN_A_STEP, BOARDS_IN_A_BATCH, Recipe
from .surgery import grown, reordered
from .tool import Tool

# A run's folder and the repository name these files alike.
WEIGHTS = "weights.pt"
BEST = ("best.bin", "best.txt")


def _core_hours() -> float:
    return sum(os.times()[:4]) / 3600


def _copy_best(source: Path, target: Path) -> None:
    for name in BEST:
        replace(target / name, (source / name).read_bytes())


def sample_inputs(tool: Tool, network: Path, games: Path, seed: int) -> list[Tensor]:
    """Inputs from quick games of every size, to see which units are active, and how strongly.

    The games go on to their end, since full boards give the largest sums."""
    sides = ",".join(f"{side}:1" for side in range(5, 20))
    tool.self_play(
        network=network, output=games, positions=5000, playouts=2, sides=sides, seed=seed, to_the_end="true"
    )
    return [batch.inputs for batch in tool.batches([games], 48, 8, td_lambda=0, seed=0)]


def begin(folder: Path, source: Path | None, recipe: Recipe) -> None:
    """Fills a run's folder from exported weights, or else from random ones."""
    if source is None:
        learner, progress = Learner(Model(recipe.depth, recipe.width)), Progress()
        network = quantise(learner.average, [torch.randint(64, (8, 9, 9, INPUTS))])
        for name, contents in zip(BEST, [network, b"random weights\n"], strict=True):
            replace(folder / name, contents)
    else:
        learner, progress = checkpoint.load(source / WEIGHTS)
        _copy_best(source, folder)
    checkpoint.save(folder / WEIGHTS, learner, progress)


def export(folder: Path, target: Path) -> Progress:
    learner, progress = checkpoint.load(folder / WEIGHTS)
    checkpoint.save_weights(target / WEIGHTS, learner.average, progress)
    _copy_best(folder, target)
    return progress


class Run:
    def __init__(self, folder: Path, programs: Path, recipe: Recipe, pairs: int, cores: int) -> None:
        self.folder, self.recipe, self.cores = folder, recipe, cores
        self.games, self.network, copies = folder / "games", folder / "latest.bin", folder / "bin"
        self.games.mkdir(exist_ok=True)
        # It runs copies of the programs, so a rebuild does not disturb it.
        shutil.rmtree(copies, ignore_errors=True)
        copies.mkdir()
        self.tool = Tool(Path(shutil.copy(programs / "hex-training", copies)))
        cli = Path(shutil.copy(programs / "hex-cli", copies))
        self.gate = Gate(folder / "gate", cli, folder / BEST[0], pairs)
        self.learner, self.progress = checkpoint.load(folder / WEIGHTS)
        self.counted_hours = _core_hours()
        self.sample = sample_inputs(self.tool, self.gate.best, folder / "sample.games", seed=0)
        self._publish()

    def play_round(self) -> str:
        """Plays new games while it learns from the earlier ones."""
        recipe, files = self.recipe, self._game_files()
        is_gating = self.gate.match is not None
        threads = max(1, self.cores - is_gating)
        with self.tool.start_self_play(
            network=self.network,
            output=self.games / f"{self.progress.rounds:06}.games",
            positions=recipe.positions,
            playouts=recipe.playouts,
            sides=recipe.sides,
            threads=threads,
            seed=self.progress.rounds,
        ) as self_play:
            try:
                # The gate is timed by the clock, so it is left a core of its own.
                if is_gating:
                    self_play.wait()
                summary = self._learn(files, threads)
                games = self_play.communicate()[0]
            finally:
                self_play.kill()
        if self_play.returncode != 0:
            raise subprocess.CalledProcessError(self_play.returncode, "hex-training self-play")
        self.progress.rounds += 1
        self.progress.games += int(games)
        self._publish()
        self.save()
        for stale in self._game_files()[: -recipe.window]:
            stale.unlink()
        return f"{self.progress}: {summary}"

    def save(self) -> None:
        counted, self.counted_hours = self.counted_hours, _core_hours()
        self.progress.core_hours += self.counted_hours - counted
        checkpoint.save(self.folder / WEIGHTS, self.learner, self.progress)

    def enter_gate(self) -> None:
        model = self.learner.average
        self.gate.enter(self.network.read_bytes(), f"b{model.depth}c{model.width}, {self.progress}")
        self.progress.last_gate = self.progress.core_hours
        self.save()

    def _game_files(self) -> list[Path]:
        return sorted(file for file in self.games.glob("*.games") if int(file.stem) < self.progress.rounds)

    def _publish(self) -> None:
        replace(self.network, quantise(reordered(self.learner.average, self.sample), self.sample))

    def _learn(self, files: list[Path], threads: int) -> str:
        recipe, model, steps = self.recipe, self.learner.average, self.recipe.steps(len(files))
        if steps == 0:
            return "no games to learn from yet"
        shape = max(recipe.depth, model.depth), max(recipe.width, model.width)
        if shape != (model.depth, model.width):
            self.learner = Learner(grown(model, *shape, self.sample))
        count, seed = steps * BATCHES_IN_A_STEP, self.progress.rounds
        batches = self.tool.batches(files, count, BOARDS_IN_A_BATCH, td_lambda=recipe.td_lambda, seed=seed)
        groups = tqdm(itertools.batched(batches, BATCHES_IN_A_STEP), total=steps, leave=False, disable=None)
        with ThreadPoolExecutor(threads, initializer=torch.set_flush_denormal, initargs=(True,)) as pool:
            losses = torch.stack(
                [self.learner.step(group, recipe.rate, recipe.sparsity, pool) for group in groups]
            ).mean(dim=0)
        self.progress.steps += steps
        return ", ".join(f"{name} {loss:.3f}" for name, loss in zip(LOSS_WEIGHTS, losses, strict=True))

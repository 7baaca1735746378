"""Trains the network on idle cores. It can be stopped at any moment and run again."""

import argparse
import dataclasses
import fcntl
import os
import re
import signal
import sys
import time
from pathlib import Path

import torch

from . import checkpoint
from .recipe import HELP, Recipe
from .run import WEIGHTS, Run, begin, export

COMMITTED = Path(__file__).resolve().parents[1]
MAIN_FOLDER = COMMITTED / "run"


def parse_options() -> tuple[argparse.Namespace, Recipe]:
    parser = argparse.ArgumentParser(
        prog="npm run train --", description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--minutes", type=float, default=60, help="how long to train before a last gate; inf is for ever")
    add("--gate-every", type=float, default=1.5, metavar="CORE_HOURS", help="the time between gates")
    add("--pairs", type=int, default=500, help="the most pairs of games in a gate; 0 skips it")
    add("--folder", type=Path, default=MAIN_FOLDER, help="for games and checkpoints")
    add("--afresh", action="store_true", help="start an empty folder from random weights")
    add("--export", action="store_true", help="only copy the folder's weights to the committed files")
    add("--tool", type=Path, default=COMMITTED.parent / "target/release/hex-training", help=argparse.SUPPRESS)
    defaults = dataclasses.asdict(Recipe())
    for name, default in defaults.items():
        add(f"--{name.replace('_', '-')}", type=type(default), default=default, help=HELP[name])
    options = parser.parse_args()
    recipe = Recipe(**{name: getattr(options, name) for name in defaults})
    if recipe.width not in range(16, 129, 16):
        parser.error("--width is a multiple of 16 up to 128")
    if not 0 <= recipe.td_lambda <= 1:
        parser.error("--td-lambda is from 0 to 1")
    if not 0 <= options.pairs <= 30_000:
        parser.error("--pairs is from 0 to 30000")
    for name in ("depth", "playouts", "reuse", "rate", "positions", "window"):
        if not 0 < getattr(recipe, name) < float("inf"):
            parser.error(f"--{name} is a number above 0")
    for name in ("minutes", "gate_every", "sparsity"):
        if not getattr(options, name) >= 0:
            parser.error(f"--{name.replace('_', '-')} is a number from 0 up")
    if not all(re.fullmatch(r"([3-9]|1\d):\d+(\.\d+)?", part) for part in recipe.sides.split(",")):
        parser.error("--sides is a list such as 9:1,11:3, with sides from 3 to 19")
    return options, recipe


def is_behind(folder: Path) -> bool:
    ours, committed = (checkpoint.load(place / WEIGHTS)[1] for place in (folder, COMMITTED))
    return ours.rounds < committed.rounds


def lower_priority() -> None:
    os.nice(19)
    if sys.platform == "linux":
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def train(run: Run, minutes: float, gate_every: float) -> None:
    def report_gate(waits: bool) -> None:
        if summary := run.gate.result(waits):
            print(f"Gate of {summary}", end="", flush=True)

    started, rounds_before = time.monotonic(), run.progress.rounds
    run.gate.resume()
    has_gated = run.gate.match is not None and minutes == 0
    while (elapsed := (time.monotonic() - started) / 60) < minutes:
        summary = run.play_round()
        gate = f"; gate: {run.gate.progress()}" if run.gate.match else ""
        print(f"{elapsed:.1f} of {minutes:g} min, {summary}{gate}", flush=True)
        report_gate(waits=False)
        is_due = run.progress.core_hours >= run.progress.last_gate + gate_every
        # A run that has just resumed from weights alone has learned nothing new yet.
        is_new = run.progress.rounds > rounds_before + 1
        if has_gated := is_due and is_new and run.gate.pairs > 0 and run.gate.match is None:
            run.enter_gate()
    report_gate(waits=True)
    if run.gate.pairs > 0 and not has_gated:
        print("The last gate has begun.", flush=True)
        run.enter_gate()
        report_gate(waits=True)
    run.save()


def main() -> None:
    options, recipe = parse_options()
    folder = options.folder.resolve()
    has_begun = (folder / WEIGHTS).exists()
    if folder == COMMITTED:
        raise SystemExit("--folder cannot be the one that holds the committed weights")
    if has_begun and is_behind(folder) and (options.export or (folder == MAIN_FOLDER and not options.afresh)):
        raise SystemExit(f"the committed weights are further on than {folder}; remove it to go on from them")
    if options.export:
        if not has_begun:
            raise SystemExit(f"there is no run in {folder}")
        print(f"Exported {export(folder, COMMITTED)}.")
        return

    lower_priority()
    torch.set_num_threads(1)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise SystemExit(f"a run is already going in {folder}") from None
        if not has_begun:
            begin(folder, None if options.afresh else COMMITTED, recipe)
        run = Run(folder, options.tool.parent, recipe, options.pairs, os.cpu_count() or 1)
        print(f"Going on from {run.progress}, as process {os.getpid()}.", flush=True)
        try:
            train(run, options.minutes, options.gate_every)
        except KeyboardInterrupt:
            print("Stopped. The same command goes on from the last whole round.")
        finally:
            run.gate.stop()


if __name__ == "__main__":
    main()

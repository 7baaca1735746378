"""A candidate plays the run's best network, in the background, until a sequential test decides."""

import fcntl
import shlex
import shutil
import subprocess
from pathlib import Path

import torch

from .checkpoint import replace

ELO = 35
SIDES = (11, 13)
MOVE_TIME = 0.02
# At the lowest priority a move may wait long for a core.
TIMEOUT = 3600


class Gate:
    """Its folder holds the candidate and the match, so a stopped gate goes on where it was."""

    def __init__(self, folder: Path, program: Path, best: Path, pairs: int) -> None:
        self.folder, self.program, self.best, self.pairs = folder, program, best, pairs
        self.candidate = folder / "candidate.bin"
        self.match: subprocess.Popen[str] | None = None

    def enter(self, network: bytes, description: str) -> None:
        self.clear()
        self.folder.mkdir()
        (self.folder / "candidate.txt").write_text(description)
        replace(self.candidate, network)
        self.resume()

    def resume(self) -> None:
        if self.pairs == 0 or not self.candidate.exists():
            return
        # AVX2 is nearer to a phone than AVX-512 is.
        kernel = ["--kernel=AVX2"] if torch.backends.cpu.get_cpu_capability().startswith("AVX") else []
        # Paths are relative to the run's folder, so the match's settings hold if that is moved.
        root = self.folder.parent
        engine = [str(self.program.relative_to(root)), "gtp", f"--move-time={MOVE_TIME}", *kernel]
        networks = [f"--network={file.relative_to(root)}" for file in (self.candidate, self.best)]
        command = [str(self.program), "match", *(shlex.join([*engine, network]) for network in networks)]
        command += [f"--size={side}" for side in SIDES]
        command += [f"--sprt={ELO}", f"--games={2 * self.pairs}", f"--timeout={TIMEOUT}"]
        command += [f"--folder={self.folder / 'match'}"]
        with (self.folder / "lock").open("w") as lock, (self.folder / "progress.txt").open("a") as log:
            # The match holds this, so one that has outlived a killed run is waited for.
            fcntl.flock(lock, fcntl.LOCK_EX)
            self.match = subprocess.Popen(
                command, cwd=root, stdout=subprocess.PIPE, stderr=log, text=True, pass_fds=[lock.fileno()]
            )

    def progress(self) -> str:
        return "".join((self.folder / "progress.txt").read_text().splitlines()[-1:]) or "choosing openings"

    def result(self, waits: bool) -> str | None:
        """The summary of a match that has ended. A candidate that passed is the best from now on."""
        if self.match is None or (not waits and self.match.poll() is None):
            return None
        summary, status = self.match.communicate()[0], self.match.returncode
        self.match = None
        if status != 0:
            raise SystemExit(f"the gate's match failed: {self.progress()}")
        summary = f"{(self.folder / 'candidate.txt').read_text()}\n{summary}"
        with (self.folder.parent / "gates.txt").open("a") as gates:
            print(summary, file=gates)
        if "SPRT passed" in summary:
            replace(self.best.with_suffix(".txt"), summary.encode())
            self.candidate.replace(self.best)
        self.clear()
        return summary

    def stop(self) -> None:
        if self.match is not None:
            self.match.kill()
            self.match.communicate()
            self.match = None

    def clear(self) -> None:
        self.candidate.unlink(missing_ok=True)
        shutil.rmtree(self.folder, ignore_errors=True)

"""Calls `hex-training`, the half of the pipeline that is written in Rust."""

import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from .model import INPUTS


@dataclass
class Batch:
    """Boards of one shape. `src/batches.rs` says what the fields hold."""

    inputs: Tensor
    cells: Tensor
    value: Tensor


@dataclass
class Tool:
    program: Path

    def _command(self, name: str, files: Sequence[Path], options: dict[str, object]) -> list[str]:
        flags = [f"--{key.replace('_', '-')}={value}" for key, value in options.items()]
        return [str(self.program), name, *map(str, files), *flags]

    def start_self_play(self, **options: object) -> subprocess.Popen[bytes]:
        return subprocess.Popen(self._command("self-play", [], options), stdout=subprocess.PIPE)

    def self_play(self, **options: object) -> None:
        subprocess.run(self._command("self-play", [], options), stdout=subprocess.DEVNULL, check=True)

    def batches(self, files: Sequence[Path], count: int, boards: int, **options: object) -> Iterator[Batch]:
        command = self._command("batches", files, {"count": count, "boards": boards, **options})
        with subprocess.Popen(command, stdout=subprocess.PIPE, pipesize=1 << 20) as process:

            def read(kind: torch.dtype, *shape: int) -> Tensor:
                length = torch.Size(shape).numel() * kind.itemsize
                data = process.stdout.read(length) if process.stdout else b""
                if len(data) != length:
                    raise RuntimeError("hex-training stopped in the middle of a batch")
                return torch.frombuffer(bytearray(data), dtype=kind).view(shape)

            for _ in range(count):
                rows, columns = read(torch.uint8, 2).tolist()
                yield Batch(
                    inputs=read(torch.uint8, boards, rows, columns, INPUTS),
                    cells=read(torch.float32, boards, rows * columns, 4),
                    value=read(torch.float32, boards),
                )

"""What a run goes on from: all its state in its own folder, or the weights alone in the repository."""

import io
from dataclasses import asdict, dataclass
from pathlib import Path

import torch

from .learner import Learner
from .model import Model
from .soap import Soap


@dataclass
class Progress:
    rounds: int = 0
    games: int = 0
    steps: int = 0
    core_hours: float = 0.0
    last_gate: float = 0.0
    """The core-hours of the last candidate."""

    def __str__(self) -> str:
        return f"round {self.rounds}, {self.games:,} games, {self.core_hours:.2f} core-hours"


def replace(path: Path, data: bytes) -> None:
    """A stop at any moment leaves the old file or the new one."""
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(data)
    unfinished.replace(path)


def _write(path: Path, contents: dict[str, object]) -> None:
    buffer = io.BytesIO()
    torch.save(contents, buffer)
    replace(path, buffer.getvalue())


def save(path: Path, learner: Learner, progress: Progress) -> None:
    training = {"weights": learner.model.state_dict(), "optimisers": list(map(vars, learner.optimisers))}
    _write(
        path, {"weights": learner.average.state_dict(), "progress": asdict(progress), "training": training}
    )


def save_weights(path: Path, model: Model, progress: Progress) -> None:
    weights = {name: tensor.half() for name, tensor in model.state_dict().items()}
    _write(path, {"weights": weights, "progress": asdict(progress)})


def load(path: Path) -> tuple[Learner, Progress]:
    contents = torch.load(path)
    learner = Learner(Model.of(contents["weights"]))
    if training := contents.get("training"):
        learner.model.load_state_dict(training["weights"])
        learner.optimisers = [Soap(**state) for state in training["optimisers"]]
    return learner, Progress(**contents["progress"])

"""What each round of training does. Small boards and a shallow network learn the basics cheaply."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Stage:
    first_round: int
    blocks: int
    sides: str
    """Board sides and their shares of the games."""
    playouts: int
    positions: int
    """New positions in a round."""
    steps: int
    """Updates in a round."""
    window: int
    """The rounds whose games are learned from."""
    rate: float


ALL_SIDES = "4:1,5:2,6:2,7:6,8:5,9:16,10:6,11:40,12:4,13:14,14:1,15:1.2,17:0.4,19:0.4"

STAGES = [
    Stage(0, 3, "5:2,6:2,7:3", playouts=16, positions=10_000, steps=60, window=3, rate=0.02),
    Stage(8, 4, "6:1,7:3,8:2,9:3", playouts=24, positions=16_000, steps=110, window=5, rate=0.015),
    Stage(24, 6, "5:1,7:2,8:2,9:6,10:2,11:5", playouts=24, positions=20_000, steps=200, window=8, rate=0.01),
    Stage(44, 7, ALL_SIDES, playouts=24, positions=22_000, steps=200, window=14, rate=0.007),
    Stage(75, 7, ALL_SIDES, playouts=24, positions=22_000, steps=270, window=18, rate=0.005),
    Stage(91, 7, ALL_SIDES, playouts=24, positions=22_000, steps=270, window=22, rate=0.0025),
]


def stage_of(round_number: int) -> Stage:
    return [stage for stage in STAGES if stage.first_round <= round_number][-1]

"""What a round of training does. `README.md` gives the reasons for these choices."""

from dataclasses import dataclass

BOARDS_IN_A_BATCH = 32
BATCHES_IN_A_STEP = 8


@dataclass(frozen=True)
class Recipe:
    depth: int = 7
    width: int = 32
    playouts: int = 192
    reuse: float = 2.0
    td_lambda: float = 0.99
    rate: float = 0.0005
    sparsity: float = 0.1
    positions: int = 20_000
    window: int = 40
    sides: str = "5:1,6:1,7:2,8:2,9:4,10:2,11:32,12:2,13:38,14:4,15:4,17:1,19:3"

    def steps(self, rounds_in_buffer: int) -> int:
        """A replay buffer that is still filling gets fewer updates, or they would overfit it."""
        share = min(1.0, 2 * rounds_in_buffer / self.window)
        return round(share * self.reuse * self.positions / (BOARDS_IN_A_BATCH * BATCHES_IN_A_STEP))


HELP = {
    "depth": "residual blocks; a smaller network is grown",
    "width": "channels, a multiple of 16; a smaller network is grown",
    "playouts": "for a move in self-play",
    "reuse": "how often a position is learned from, on average",
    "td_lambda": "the value target: 0 is the search's value, and 1 the game's result",
    "rate": "the learning rate",
    "sparsity": "the weight of a penalty on activations; fewer of them run faster",
    "positions": "new positions in a round",
    "window": "the rounds whose games are learned from",
    "sides": "board sides and their shares of the games",
}

"""Prints how many random 11x11 games a second OpenSpiel plays in C++, through MCTSBot's rollouts."""

import json
import sys
import time

import pyspiel

ROLLOUTS = 2000
SIMULATIONS = 5


def games_per_second(seconds: float) -> float:
    game = pyspiel.load_game("hex", {"board_size": 11})
    # Each simulation plays all its rollouts from the empty board, or from one move in.
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, SIMULATIONS, 1000, False, 1, False)
    games = 0
    start = time.perf_counter()
    while time.perf_counter() - start < seconds:
        bot.step(game.new_initial_state())
        games += ROLLOUTS * SIMULATIONS
    return games / (time.perf_counter() - start)


print(json.dumps({"gamesPerSecond": games_per_second(float(sys.argv[1]))}))

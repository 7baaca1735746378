import tempfile
import unittest
from dataclasses import replace
from pathlib import Path
from unittest import mock

import torch

from hextrain import checkpoint
from hextrain.__main__ import COMMITTED
from hextrain.convolution import STEPS
from hextrain.model import Model
from hextrain.quantise import largest_sums, least_step, quantise
from hextrain.recipe import Recipe
from hextrain.run import WEIGHTS, Run, begin, export, sample_inputs
from hextrain.surgery import grown, reordered

PROGRAMS = COMMITTED.parent / "target/release"
TINY = Recipe(depth=2, width=16, sides="7:1", playouts=8, positions=128, reuse=4, window=2)


class Pipeline(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(0)
        self.folder = self.temporary_folder()

    def temporary_folder(self):
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def resume(self, recipe=TINY):
        run = Run(self.folder, PROGRAMS, recipe, pairs=100, cores=2)
        self.addCleanup(run.gate.stop)
        return run

    def played(self):
        begin(self.folder, COMMITTED, TINY)
        run = self.resume()
        run.play_round()
        return run

    def batches(self, run, **options):
        return list(run.tool.batches(sorted(run.games.iterdir()), 4, 32, td_lambda=0, seed=0, **options))

    def test_the_committed_weights_are_under_two_megabytes(self):
        self.assertLess((COMMITTED / WEIGHTS).stat().st_size, 2_000_000)

    def test_a_run_resumes_with_its_optimiser_and_keeps_a_window_of_games(self):
        first = self.played()
        self.resume().play_round()
        last = self.resume()
        last.play_round()
        self.assertEqual(last.progress.rounds, first.progress.rounds + 2)
        self.assertEqual(last.progress.steps, first.progress.steps + 4)
        self.assertEqual(last.learner.optimisers[0].steps, 4)
        self.assertEqual(len(list(last.games.iterdir())), TINY.window)

    def test_the_engine_runs_a_grown_network_as_it_was_learned(self):
        model = self.played().learner.average
        run = self.resume(replace(TINY, depth=model.depth + 1, width=model.width + 16))
        run.play_round()
        self.assertEqual(run.learner.average.width, model.width + 16)
        # The errors within one game are alike, so it takes many games to measure their mean.
        games = self.folder / "many"
        run.tool.self_play(network=run.network, output=games, positions=2000, playouts=2, sides="7:1", seed=0)
        batches = list(run.tool.batches([games], 16, 32, td_lambda=0, seed=0, values_of=run.network))
        rounded = torch.cat([batch.value for batch in batches])
        exact = torch.cat([(run.learner.average.forward(batch.inputs).value / 2).tanh() for batch in batches])
        # Rounding costs more as training spreads the values, so the bound is a share of their spread.
        self.assertLess((rounded - exact).abs().mean(), 0.1 * exact.std())

    @torch.no_grad()
    def test_the_sums_of_other_games_fit_in_sixteen_bits(self):
        begin(self.folder, COMMITTED, TINY)
        run = self.resume()
        model, other = (
            run.learner.average,
            sample_inputs(run.tool, run.network, self.folder / "other", seed=1),
        )
        seen, unseen = (list(map(model.forward, sample)) for sample in (run.sample, other))
        for number, block in enumerate(model.block_list):
            for layer, planes in ((block.first, "trunks"), (block.second, "branches")):
                known, new = (
                    [getattr(each, planes)[number] for each in outputs] for outputs in (seen, unseen)
                )
                self.assertLess((largest_sums(layer, new) * STEPS / least_step(layer, known)).max(), 1 << 15)

    def test_growing_and_reordering_change_no_output(self):
        run = self.played()
        model, inputs = run.learner.average, self.batches(run)[0].inputs
        changed = reordered(grown(model, model.depth + 2, model.width + 16, run.sample), run.sample)
        before, after = model.forward(inputs), changed.forward(inputs)
        torch.testing.assert_close(after.value, before.value, atol=0.05, rtol=0)
        self.assertLess((after.cells - before.cells).abs().mean(), 0.01)

    def test_exported_weights_begin_the_same_run_elsewhere(self):
        run, exported, elsewhere = self.played(), self.temporary_folder(), self.temporary_folder()
        export(self.folder, exported)
        begin(elsewhere, exported, TINY)
        learner, progress = checkpoint.load(elsewhere / WEIGHTS)
        self.assertEqual(progress, run.progress)
        torch.testing.assert_close(
            learner.model.state_dict(), run.learner.average.state_dict(), atol=1e-4, rtol=1e-3
        )
        self.assertEqual((elsewhere / "best.bin").read_bytes(), run.gate.best.read_bytes())

    @mock.patch.multiple("hextrain.gate", ELO=300, SIDES=(8,), MOVE_TIME=0)
    def test_the_gate_keeps_the_stronger_network_and_survives_a_stop(self):
        begin(self.folder, None, TINY)
        trained, gate = (COMMITTED / "best.bin").read_bytes(), self.resume().gate
        gate.enter(trained, "trained")
        gate.stop()
        gate = self.resume().gate
        gate.resume()
        self.assertIn("SPRT passed", gate.result(waits=True))
        self.assertEqual(gate.best.read_bytes(), trained)

        gate.enter(quantise(Model(2, 16), self.resume().sample), "random")
        self.assertIn("SPRT failed", gate.result(waits=True))
        self.assertEqual(gate.best.read_bytes(), trained)

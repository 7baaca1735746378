import dataclasses
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from hextrain.__main__ import QUANTISING_ERROR, ROOT, SHIPPED, Run
from hextrain.schedule import STAGES
from hextrain.tool import Tool

TOOL = Tool(ROOT / "target/debug/hex-training")
TINY = dataclasses.replace(STAGES[-1], sides="5:1", playouts=8, positions=100, steps=2, window=1)


class Pipeline(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.enterContext(mock.patch("hextrain.__main__.stage_of", return_value=TINY))

    def test_the_shipped_network_is_the_shipped_checkpoint(self):
        run = Run(self.folder, TOOL, afresh=False)
        self.assertEqual(run.network.read_bytes(), SHIPPED.read_bytes())

    def test_training_resumes_and_the_engine_runs_what_was_learned(self):
        run = Run(self.folder, TOOL, afresh=False)
        steps = run.learner.steps
        run.play_round()
        self.assertEqual(run.learner.steps, steps, "there are no games to learn from yet")

        resumed = Run(self.folder, TOOL, afresh=False)
        resumed.play_round()
        self.assertEqual(resumed.learner.steps, steps + TINY.steps)
        self.assertNotEqual(resumed.network.read_bytes(), SHIPPED.read_bytes())
        self.assertLess(resumed.quantising_error(), QUANTISING_ERROR)

    def test_the_gate_prefers_the_shipped_network_to_random_weights(self):
        run = Run(self.folder, TOOL, afresh=True)
        self.assertLess(TOOL.gate(run.network, SHIPPED, pairs=5, playouts=8, size=9), 0.3)

import unittest

import torch
from torch.nn import functional

from hextrain.convolution import TAPS, activate, convolve


def dense(planes, weight, bias):
    square = functional.pad(weight, (0, 0, 1, 1)).view(len(weight), 3, 3, -1).permute(0, 3, 1, 2)
    return (
        functional.conv2d(activate(planes).permute(0, 3, 1, 2), square, padding=1).permute(0, 2, 3, 1) + bias
    )


class Convolution(unittest.TestCase):
    def test_it_and_its_gradients_match_a_dense_convolution(self):
        torch.manual_seed(0)
        for rows, columns in (1, 1), (2, 7), (9, 4), (13, 13):
            for inputs, outputs in (32, 16), (32, 32), (48, 48), (64, 64), (80, 80), (128, 96):
                shapes = (3, rows, columns, inputs), (outputs, TAPS, inputs), (3, 1, 1, outputs)
                planes, *_ = tensors = [(2 * torch.randn(shape)).requires_grad_() for shape in shapes]
                ours, theirs = convolve(*tensors, penalty=planes.numel()), dense(*tensors)
                gradient, penalty = torch.randn_like(ours), (4 * activate(planes)).log1p().sum()
                torch.testing.assert_close(
                    [ours, *torch.autograd.grad((ours * gradient).sum(), tensors)],
                    [theirs, *torch.autograd.grad((theirs * gradient).sum() + penalty, tensors)],
                    atol=1e-3,
                    rtol=1e-4,
                )

    def test_planes_that_do_not_fit_the_weights_are_refused(self):
        with self.assertRaisesRegex(ValueError, "cannot convolve"):
            convolve(torch.ones(1, 3, 3, 16), torch.ones(16, TAPS, 32), torch.zeros(16), penalty=0)

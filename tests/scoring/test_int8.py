import numpy as np
import pytest
import torch

from ontoprobe.scoring import Query, calibration, load_scorer, loading
from ontoprobe.scoring.int8 import Int8Product

pytestmark = pytest.mark.skipif(
    not torch.cpu.get_capabilities().get("avx2"), reason="int8 needs an x86 processor with AVX2"
)
PROBES = [f"The {who} sold the [MASK] at the fair." for who in ("potter", "farmer", "girl", "old king")]


def relative_error(found, expected):
    return float((found - expected).norm() / (expected - expected.mean(0)).norm())


def inputs(n_rows, width):
    """Like a transformer's, they are off centre, and two of them are far larger than the rest."""
    x = torch.randn(n_rows, width) + 3
    x[:, :2] *= 50
    return x


@pytest.mark.parametrize("width", [256, 48, 37])
def test_a_product_is_near_the_exact_one_on_inputs_that_it_was_not_fitted_to(width):
    torch.manual_seed(0)
    weight, bias = torch.randn(64, width), torch.randn(64)
    weight[:, :2] /= 50
    product = Int8Product(weight, bias)
    product(inputs(200, width))
    x = inputs(50, width)
    assert relative_error(product(x), x.double() @ weight.double().T + bias) < (0.02 if width == 256 else 0.1)


def test_the_largest_inputs_and_weights_do_not_overflow():
    product = Int8Product(torch.ones(16, 33), torch.zeros(16))  # An odd width is not rotated.
    product(torch.tensor([[1.0], [-1.0]]).expand(2, 33))
    assert product(torch.ones(4, 33)).numpy() == pytest.approx(33, rel=0.02)


def test_a_row_does_not_depend_on_the_others():
    torch.manual_seed(0)
    product, x = Int8Product(torch.randn(64, 64), torch.randn(64)), inputs(8, 64)
    alone = product(x)[0]
    x[1:] *= 1000
    assert torch.equal(product(x)[0], alone)


@pytest.fixture
def scores(monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx2": True})

    def score(model, precision):
        monkeypatch.setattr(loading, "_latest", {})
        answers = load_scorer(model, precision=precision).fill(Query(text, ("cow", "jug")) for text in PROBES)
        return np.array([answer.logprobs for answer in answers])

    return score


def test_a_model_that_does_not_bear_int8_keeps_floats(scores, folder, monkeypatch):
    exact = scores(folder("bert"), "exact")
    monkeypatch.setattr(calibration, "_MOST_ERROR", 1.0)
    assert 0 < np.abs(scores(folder("bert"), "fast") - exact).max() < 0.2
    monkeypatch.setattr(calibration, "_MOST_ERROR", 1e-4)
    assert np.array_equal(scores(folder("bert"), "fast"), exact)

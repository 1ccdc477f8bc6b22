"""Linear models pulled toward a prior, so that a little data adjusts them and much data decides."""

from collections.abc import Callable

import numpy as np
from scipy.optimize import minimize

from uptake.arrays import Floats, Ints, softmax


def fit_softmax(
    prior: Floats,
    logits: Callable[[Floats], Floats],
    pull_back: Callable[[Floats], Floats],
    targets: Ints,
    penalty: float,
    weights: Floats | None = None,
) -> Floats:
    """The parameters that best predict `targets` through the linear map `logits`, to [rows, classes].

    `pull_back` is that map's transpose.
    """
    rows = np.arange(len(targets))
    counts = np.ones(len(targets), np.float32) if weights is None else weights

    def loss(flat: Floats) -> tuple[float, Floats]:
        change = flat.reshape(prior.shape).astype(np.float32)
        error = softmax(logits(prior + change))
        surprise = -counts @ np.log(error[rows, targets] + 1e-12)
        error[rows, targets] -= 1
        gradient = pull_back(error * counts[:, None]) + penalty * change
        return float(surprise + penalty / 2 * flat @ flat), gradient.ravel().astype(np.float64)

    found = minimize(loss, np.zeros(prior.size), jac=True, method="L-BFGS-B", options={"maxiter": 100})
    return (prior + found.x.reshape(prior.shape)).astype(np.float32)

"""Kernel ridge regression: closed form, and with leave-one-out scores at almost no extra cost."""

import numpy as np

from uptake.arrays import Floats

SHARPNESS = 1.5
RIDGE = 0.05


def kernel_of(likeness: Floats) -> Floats:
    """From cosines, in place."""
    likeness -= 1
    likeness *= SHARPNESS
    return np.exp(likeness, out=likeness)


def solve(kernel: Floats, ridge: Floats, targets: Floats, probes: int) -> tuple[Floats, Floats]:
    """Coefficients [rows, classes], and the scores that each of the last `probes` rows gets when left out.

    Overwrites `kernel`, which may take half a gigabyte.
    """
    from scipy.linalg import lapack  # slow to import, and a cached fit never gets here

    kernel[np.diag_indices_from(kernel)] += ridge
    factor, _ = lapack.spotrf(kernel.T, lower=True, overwrite_a=True)
    coefficients = np.ascontiguousarray(lapack.spotrs(factor, targets, lower=True)[0])
    if not probes:
        return coefficients, targets[:0]
    # The last rows of the inverse's diagonal depend on the factor's last corner alone.
    corner, _ = lapack.strtri(factor[-probes:, -probes:], lower=True)
    leverage = np.einsum("ij,ij->j", corner, corner)
    return coefficients, targets[-probes:] - coefficients[-probes:] / leverage[:, None]

"""Prints the borehole's Sobol indices for bench/SensitivityProblems, from SciPy's estimator."""

import numpy as np
from scipy import stats

LOWER = (0.05, 100, 63070, 990, 63.1, 700, 1120, 9855)
UPPER = (0.15, 50000, 115600, 1110, 116, 820, 1680, 12045)


def borehole(x):
    rw, r, tu, hu, tl, hl, length, kw = x
    log = np.log(r / rw)
    return 2 * np.pi * tu * (hu - hl) / (log * (1 + tu / tl) + 2 * length * tu / (rw * rw * kw))


laws = [stats.uniform(low, high - low) for low, high in zip(LOWER, UPPER, strict=True)]
indices = stats.sobol_indices(func=borehole, n=2**18, dists=laws, rng=1)
print("first", indices.first_order.round(4))
print("total", indices.total_order.round(4))

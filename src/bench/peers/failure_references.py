"""Prints the probabilities of bench/FailureProblems, by formula or by quadrature."""

import numpy as np
from scipy import integrate, stats

NORMAL = stats.norm()


def quad(function, low, high, points=None):
    return integrate.quad(function, low, high, epsabs=0, epsrel=1e-10, limit=500, points=points)[0]


def four_branches(level):
    """Along the diagonals u and v, it fails if |v| > reach or |u| > 3 + 0.2 v^2 - level."""
    reach = 3 - level / np.sqrt(2)
    inside = quad(lambda v: NORMAL.pdf(v) * 2 * NORMAL.sf(3 + 0.2 * v * v - level), -reach, reach)
    return 2 * NORMAL.sf(reach) + inside


def oscillator():
    """Given m, c1 + c2 and t, the margin is normal on either side of the absolute value."""
    nodes, weights = np.polynomial.hermite_e.hermegauss(24)
    m, c, t = np.meshgrid(1 + 0.05 * nodes, 1.1 + np.hypot(0.1, 0.01) * nodes, 1 + 0.2 * nodes)
    gain = np.abs(2 * np.sin(np.sqrt(c / m) * t / 2) / c)
    spread = np.hypot(0.15, 0.1 * gain)
    chance = NORMAL.cdf((0.6 * gain - 1.5) / spread) + NORMAL.cdf((-0.6 * gain - 1.5) / spread)
    return np.einsum("ijk,i,j,k", chance, weights, weights, weights) / weights.sum() ** 3


def waves():
    def chance(a):
        return NORMAL.pdf(a - 1.5) * NORMAL.sf(20 * (2 + np.sin(2.5 * a)) / (a * a + 4) - 1.5)

    return quad(chance, -8, 11)


def gumbel(mean, sd):
    scale = sd * np.sqrt(6) / np.pi
    return stats.gumbel_r(mean - np.euler_gamma * scale, scale)


def resistance():
    variance = np.log1p(0.1**2)
    law = stats.lognorm(np.sqrt(variance), scale=300 * np.exp(-variance / 2))
    return quad(lambda r: law.pdf(r) * gumbel(120, 20).sf(r), 100, 700)


def rod():
    diameter = stats.truncnorm(-2, 2, 10, 0.5)
    return quad(lambda d: diameter.pdf(d) * gumbel(1000, 150).sf(25 * np.pi * d * d / 4), 9, 11)


REFERENCES = {
    "four branches": four_branches(0),
    "four branches, rare": four_branches(-4),
    "oscillator": oscillator(),
    "waves": waves(),
    "product of log-normals": NORMAL.sf(np.log(40) / np.sqrt(0.5**2 + 0.6**2 + 0.3**2)),
    "resistance and load": resistance(),
    "rod": rod(),
    "two quadrants": 2 * quad(lambda a: NORMAL.pdf(a) * NORMAL.sf(9 / a), 1e-9, 12),
    "two islands": np.pi * (0.1**2 + 0.05**2),
    "outside a sphere": stats.chi2(3).sf(25),
    "weakest link": -np.expm1(-sum((0.3 / scale) ** 6 for scale in (1, 1.1, 1.2))),
    "three unlike modes": 1 - NORMAL.cdf([5 / np.sqrt(2), 5.2 / np.sqrt(2), 3.6]).prod(),
    "parallel system": NORMAL.sf(2) * NORMAL.sf(2.5),
    "five tolerances": 0.5**5 / 120,
    "eight delays": stats.gamma(8).sf(22),
    "paraboloid": quad(lambda s: stats.chi2(9).pdf(s) * NORMAL.sf(4.5 - 0.05 * s), 0, 200),
}

for name, probability in REFERENCES.items():
    print(f"{name}: {probability:.6e}")

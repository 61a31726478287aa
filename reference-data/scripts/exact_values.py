"""The criteria and distributions from their definitions, in high precision."""

import itertools
from collections.abc import Sequence
from fractions import Fraction

import mpmath as mp

mp.mp.dps = 60
Real = mp.mpf
Vector = Sequence[float]


def ei(mean: float, std: float, threshold: float) -> Real:
    with mp.workdps(120):
        gain = Real(threshold) - mean
        if std == 0:
            return max(gain, Real(0))
        return std * mp.npdf(gain / std) + gain * mp.ncdf(gain / std)


def crps(z: float, mu: float, sigma: float) -> Real:
    u = (Real(z) - mu) / sigma
    return sigma * (u * (2 * mp.ncdf(u) - 1) + 2 * mp.npdf(u) - 1 / mp.sqrt(mp.pi))


def eqi(mean: float, std: float, minimum: float, tau2: float, order: float) -> Real:
    beta = mp.sqrt(2) * mp.erfinv(2 * Real(order) - 1)
    var = Real(std) ** 2
    return ei(mean + beta * mp.sqrt(tau2 * var / (tau2 + var)), var / mp.sqrt(tau2 + var), minimum)


def kg(mean: float, std: float, means: Vector, stds: Vector, covs: Vector, tau2: float = 0) -> Real:
    """Walks the lower envelope from left to right in rational arithmetic."""
    s = Fraction(std)
    lines = [(s * s, Fraction(mean))]
    for m, bound, c in zip(means, stds, covs):
        limit = s * Fraction(bound)
        lines.append((max(-limit, min(limit, Fraction(c))), Fraction(m)))
    a, b = min(lines, key=lambda line: (-line[0], line[1]))
    total = Real(0)
    while later := [((d - b) / (a - c), c, d) for c, d in lines if c < a]:
        _, c, d = min(later)
        bend = mp.convert(a - c) / mp.sqrt(Real(std) ** 2 + tau2)
        total += ei(mp.convert(abs(d - b)), bend, 0)
        a, b = c, d
    return total


def ehvi(mean: Vector, std: Vector, zi: Sequence[Vector], zr: Vector) -> Real:
    """Sums over the cells that are not dominated, in the grid through all the points."""
    axes = []
    for j, top in enumerate(zr):
        cuts = sorted({z[j] for z in zi if z[j] < top} | {top})
        integrals = [Real(0)] + [ei(mean[j], std[j], cut) for cut in cuts]
        widths = [high - low for low, high in zip(integrals, integrals[1:])]
        axes.append(list(zip([-mp.inf, *cuts], widths)))
    return mp.fsum(
        mp.fprod(width for _, width in cell)
        for cell in itertools.product(*axes)
        if not any(all(x <= low for x, (low, _) in zip(z, cell)) for z in zi)
    )


def student_pdf(z: float, nu: float) -> Real:
    n = Real(nu)
    log_gammas = mp.loggamma((n + 1) / 2) - mp.loggamma(n / 2)
    return mp.exp(log_gammas - (n + 1) / 2 * mp.log1p(Real(z) ** 2 / n)) / mp.sqrt(n * mp.pi)


def student_cdf(z: float, nu: float) -> Real:
    if z > 0:
        return 1 - student_cdf(-z, nu)
    t, n = -Real(z), Real(nu)
    with mp.workdps(400):
        if t * t > n:
            return mp.betainc(n / 2, 0.5, 0, n / (n + t * t), regularized=True) / 2
        series = mp.hyp2f1((n + 1) / 2, 1, 1.5, t * t / (n + t * t), maxterms=10**6)
        return 0.5 - t * student_pdf(z, nu) * series


def student_ei(z: float, nu: float) -> Real:
    return (nu + Real(z) ** 2) / (Real(nu) - 1) * student_pdf(z, nu) - z * student_cdf(-z, nu)


def bivnorm_cdf(h: float, k: float, rho: float) -> Real:
    """Integrates the log-concave density of X times P(Y <= k | X) outwards from its peak."""
    spread = mp.sqrt(1 - Real(rho) ** 2)

    def integrand(x: Real) -> Real:
        return mp.npdf(x) * mp.ncdf((k - rho * x) / spread)

    with mp.workdps(30):
        low, high = Real(-60), Real(h)
        for _ in range(70):
            left, right = (2 * low + high) / 3, (low + 2 * high) / 3
            low, high = (left, high) if integrand(left) < integrand(right) else (low, right)
        peak = integrand(low)
        offsets = [sign * spread * 4**n for n in range(-4, 14) for sign in (-1, 1)]
        cuts = {centre + d for centre in (low, k / Real(rho)) for d in offsets}
        cuts = sorted({low - 14, Real(h), *(x for x in cuts if low - 14 < x < h)})
        return peak * mp.quad(lambda x: integrand(x) / peak, cuts, method="gauss-legendre")


def pmisclass(mean: float, var: float, k12: float) -> Real:
    """For the threshold 0 and one observation of variance 1: the signs of two normals differ."""
    h, k, rho = mean / mp.sqrt(var), Real(mean) / k12, k12 / mp.sqrt(var)
    return bivnorm_cdf(h, -k, -rho) + bivnorm_cdf(-h, k, -rho)

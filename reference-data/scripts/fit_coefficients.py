"""Prints the coefficients of numerics.VectorMath and numerics.StandardNormal, with their errors.

Usage: python fit_coefficients.py (needs mpmath)
"""

from collections.abc import Callable

import mpmath as mp

mp.mp.dps = 60
Real = mp.mpf


def polynomial(coefficients: list[Real], x: Real) -> Real:
    return mp.fsum(c * x**k for k, c in enumerate(coefficients))


def rounded(coefficients: list[Real]) -> list[Real]:
    return [Real(float(c)) for c in coefficients]


def show(name: str, coefficients: list[Real]) -> None:
    print(name, "(highest degree first)", *(repr(float(c)) for c in coefficients[::-1]), sep="\n  ")


def show_error(fit: Callable[[Real], Real], exact: Callable[[Real], Real], xs: list[Real]) -> None:
    print("worst relative error", mp.nstr(max(abs(fit(x) / exact(x) - 1) for x in xs), 3))


def fit_exp() -> None:
    """exp(r) = 1 + r + r^2 p(r) on |r| <= log(2) / 2."""
    half = mp.log(2) / 2
    tail = mp.chebyfit(lambda r: mp.hyp1f1(1, 3, r) / 2, [-half, half], 10)
    coefficients = rounded([1, 1, *tail[::-1]])
    show("exp", coefficients)
    show_error(lambda r: polynomial(coefficients, r), mp.exp, mp.linspace(-half, half, 1001))


def fit_log() -> None:
    """log((1 + s) / (1 - s)) = 2 s + s^3 p(s^2), for ratios between sqrt(1/2) and sqrt(2)."""
    top = 3 - 2 * mp.sqrt(2)
    fit = mp.chebyfit(lambda y: 2 * mp.hyp2f1(1, 1.5, 2.5, y) / 3, [0, top**2], 7)
    p = rounded(fit[::-1])
    show("log", p)
    show_error(
        lambda s: 2 * s + s**3 * polynomial(p, s * s),
        lambda s: 2 * mp.atanh(s),
        mp.linspace(top / 1000, top, 1000),
    )


def mean_excess(t: Real) -> Real:
    """E[Z - t | Z > t] for a standard normal Z."""
    with mp.workdps(120):
        return mp.npdf(t) / mp.ncdf(-t) - t


def half_line(count: int) -> list[Real]:
    return [4 * mp.tan(mp.pi * (k + 0.5) / (2 * count)) ** 2 for k in range(count)]


def fit_mean_excess(degree: int = 10) -> None:
    """mean_excess(t) = p(t) / q(t) on t >= 0, by reweighted least squares; exact at t = 0."""
    ts = half_line(120)
    values = [mean_excess(t) for t in ts]
    p, q = [mean_excess(Real(0))], [mp.binomial(degree + 1, k) / 4**k for k in range(degree + 2)]
    for _ in range(6):
        rows, right = [], []
        for t, value in zip(ts, values):
            weight = 1 / (value * polynomial(q, t))
            powers = [weight * t**k for k in range(1, degree + 2)]
            rows.append(powers[:-1] + [-value * power for power in powers])
            right.append(weight * (value - p[0]))
        solution = list(mp.qr_solve(mp.matrix(rows), mp.matrix(right))[0])
        p, q = [p[0], *solution[:degree]], [Real(1), *solution[degree:]]
    p, q = rounded(p), rounded(q)
    show("mean excess, numerator", p)
    show("mean excess, denominator", q)
    show_error(lambda t: polynomial(p, t) / polynomial(q, t), mean_excess, half_line(1001))


if __name__ == "__main__":
    fit_exp()
    fit_log()
    fit_mean_excess()

"""Writes the covariance and kriging cases that hold high-precision values, not STK's.

Run with mpmath installed:  python reference-data/scripts/exact_kriging.py
"""

from pathlib import Path

import mpmath as mp

mp.mp.dps = 60
FOLDER = Path(__file__).resolve().parents[1]


def column(values) -> str:
    return f"{len(values)}x1," + ",".join(repr(float(value)) for value in values)


def save(function: str, name: str, variables: dict) -> None:
    lines = []
    for key, value in {**variables, "source": "mpmath, 60 digits"}.items():
        text = f'text,"{value}"' if isinstance(value, str) else column(value)
        lines.append(f"{key},{text.replace('inf', 'Inf').replace('nan', 'NaN')}\n")
    (FOLDER / function).mkdir(exist_ok=True)
    (FOLDER / function / f"{name}.csv").write_text("".join(lines))


def matern(log_nu, h):
    nu = mp.exp(log_nu)
    t = 2 * mp.sqrt(nu) * h
    if t == 0:
        return mp.mpf(1)
    return 2 ** (1 - nu) / mp.gamma(nu) * t**nu * mp.besselk(nu, t)


def general_matern() -> None:
    distances = [0, 1e-30, 1e-10, 2e-6, 3e-3, 0.15, 0.5, 1, 2.3, 6]
    step = mp.mpf(10) ** -20
    for nu in [0.01, 0.3, 1, 2.2, 7, 50, 180, 1000]:
        log_nu = mp.mpf(float(mp.log(nu)))
        outputs = {
            -1: lambda h: matern(log_nu, h),
            2: lambda h: (matern(log_nu + step, h) - matern(log_nu - step, h)) / (2 * step),
            3: lambda h: (matern(log_nu, h + h * step) - matern(log_nu, h - h * step)) / (2 * step),
        }
        for diff, output in outputs.items():
            save(
                "stk_materncov_iso",
                f"exact_nu_{nu}_" + ("value" if diff < 0 else f"diff_{diff}"),
                {
                    "param": [0, log_nu, 0],
                    "x": distances,
                    "y": [0],
                    "diff": [diff],
                    "K": [output(mp.mpf(h)) for h in distances],
                    "rtol": [1e-13],
                    "atol": [{-1: 0, 2: 1e-14, 3: 1e-30}[diff]],
                    "note": "STK overflows at small distances and takes a large nu as infinite",
                },
            )


def limits() -> None:
    for function, param in [
        ("stk_expcov_iso", [0, 0]),
        ("stk_materncov32_iso", [0, 0]),
        ("stk_materncov52_iso", [0, 0]),
        ("stk_materncov_iso", [0, 0, 0]),
        ("stk_gausscov_iso", [0, 0]),
        ("stk_sphcov_iso", [0, 0]),
    ]:
        save(
            function,
            "exact_limits",
            {
                "param": param,
                "x": [mp.nan, mp.inf, 1e200, 1],
                "y": [1],
                "K": [mp.nan, 0, 0, 1],
                "atol": [0],
                "note": "STK hangs, or gives 0 for NaN or NaN for an infinite distance",
            },
        )


def far_from_the_origin() -> None:
    """A cubic trend at x near 1e6 with responses near 1e9, where STK loses every digit."""
    xi = [1e6 + x for x in (0, 0.125, 0.3125, 0.5, 0.625, 0.875, 1)]
    zi = [1e9 + z for z in (0.5, 1.25, -0.75, 0.25, 2, 1.5, -1)]
    xt = [1e6 + 0.25, 1e6 + 0.75]
    size = len(xi)

    def right(x):
        covariances = [matern(mp.log(2.5), mp.e * abs(mp.mpf(x) - y)) for y in xi]
        return mp.matrix(covariances + [mp.mpf(x) ** k for k in range(4)])

    with mp.workdps(120):
        system = mp.zeros(size + 4)
        for i, x in enumerate(xi):
            for j, value in enumerate(right(x)):
                system[i, j] = system[j, i] = value
        solutions = [mp.lu_solve(system, right(x)) for x in xt]
        mean = [mp.fdot(solution[:size], zi) for solution in solutions]
        var = [1 - mp.fdot(s, right(x)) for s, x in zip(solutions, xt)]
    save(
        "stk_predict",
        "exact_far_from_the_origin",
        {
            "model.covariance_type": "stk_materncov52_iso",
            "model.param": [0, 1],
            "model.order": [3],
            "xi": xi,
            "zi": zi,
            "xt": xt,
            "zp.mean": mean,
            "zp.var": var,
            "rtol": [2e-16],
            "atol": [1e-14],
            "note": "STK's plain monomials are dependent to rounding here",
        },
    )


if __name__ == "__main__":
    general_matern()
    limits()
    far_from_the_origin()

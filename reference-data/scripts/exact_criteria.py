"""Writes cases of the criteria and distributions that hold exact values (needs mpmath).

With no argument it remakes the stored ones. `exact_criteria.py FOLDER ROUNDS` writes ROUNDS times
as many, for org.stk4j.bench.Accuracy.
"""

import math
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import exact_values as exact
import mpmath as mp

Case = tuple[str, str, dict[str, Any]]
Joint = tuple[list[float], list[float], list[float], list[float], list[list[float]]]

NOTE = "STK loses digits to cancellation or underflow on such inputs, or lacks the function."
SUBNORMAL = 1e-322
uniform = random.uniform


def log_uniform(low: float, high: float) -> float:
    return 10 ** uniform(low, high)


def signed(value: float) -> float:
    return random.choice([-1, 1]) * value


def plain_and_log(
    short: str, name: str, inputs: dict[str, Any], values: list[mp.mpf], rtol: float, log_tol: float
) -> Iterator[Case]:
    output = short.upper()
    yield f"stk_sampcrit_{short}_eval", name, {**inputs, output: values, "rtol": rtol}
    logs = [mp.log(value) for value in values]
    yield f"log_{short}", name, {**inputs, f"log{output}": logs, "rtol": log_tol}


def ei_cases() -> Iterator[Case]:
    count = 60
    for name, threshold, scales, distance in [
        ("centre", uniform(-1, 1), (-2, 2), lambda: uniform(-8, 8)),
        ("tail", uniform(-1, 1), (-3, 3), lambda: uniform(8, 39)),
        ("shifted", 1e8 + uniform(-1, 1), (-2, 2), lambda: uniform(-5, 37)),
        ("underflow", uniform(-1, 1), (-3, 3), lambda: log_uniform(1.5, 12)),
        ("huge_scale", uniform(-1, 1), (100, 300), lambda: uniform(-5, 54)),
        ("tiny_scale", 0, (-320, -280), lambda: uniform(-70, 70)),
    ]:
        std = [log_uniform(*scales) for _ in range(count)]
        yield from ei_case(name, [threshold + s * distance() for s in std], std, threshold)
    # The logarithm of an EI near 1 is small, which makes its relative error hard to keep.
    threshold = uniform(-1, 1)
    us = [signed(log_uniform(-1, 1.5)) for _ in range(count)]
    std = [float(math.exp(signed(log_uniform(-12, 0.5))) / exact.ei(u, 1, 0)) for u in us]
    yield from ei_case("near_one", [threshold + u * s for u, s in zip(us, std)], std, threshold)


def ei_case(name: str, mean: list[float], std: list[float], threshold: float) -> Iterator[Case]:
    values = [exact.ei(m, s, threshold) for m, s in zip(mean, std)]
    inputs = {"zp_mean": mean, "zp_std": std, "zi": threshold}
    return plain_and_log("ei", name, inputs, values, 1e-12, 1e-13)


def joint(spread: float, shift: float = 0, separation: float = 1) -> Joint:
    """Six candidates and twenty reference points, `separation` apart in a feature space."""
    centre = [random.gauss(0, 0.6) * (separation < 1) for _ in range(3)]
    points = [[c + random.gauss(0, 0.6) * separation for c in centre] for _ in range(26)]
    mean = [shift + random.gauss(0, spread) * separation for _ in points]
    std = [math.hypot(*point) for point in points]
    cov = [[math.fsum(a * b for a, b in zip(x, y)) for y in points[6:]] for x in points[:6]]
    return mean[:6], std[:6], mean[6:], std[6:], cov


def kg_cases() -> Iterator[Case]:
    slopes = [uniform(-1, 1) for _ in range(40)]
    for name, arguments in [
        ("centre", joint(1)),
        ("tail", joint(20)),
        ("underflow", joint(1e4)),
        ("shifted", joint(2, shift=1e8)),
        ("nearly_parallel", joint(3, separation=1e-9)),
        ("full_envelope", ([9.0], [1.3], [9 * a * a for a in slopes], [1] * 40, [slopes])),
        ("one_reference", ([6, 10, 31, 101], [1] * 4, [1], [0], [[0]] * 4)),
    ]:
        inputs = dict(zip(["zc_mean", "zc_std", "zr_mean", "zr_std", "zcr_cov"], arguments))
        mean, std, means, stds, cov = arguments
        rows = [(m, s, means, stds, c) for m, s, c in zip(mean, std, cov)]
        values = [exact.kg(*row) for row in rows]
        yield from plain_and_log("akg", name, inputs, values, 1e-11, 1e-11)
        tau2 = log_uniform(-3, 1)
        noisy = [exact.kg(*row, tau2) for row in rows]
        yield "noisy_kg", name, {**inputs, "tau2": tau2, "KG": noisy, "rtol": 1e-11}


def scaled(factor: float, values: Any) -> Any:
    return [scaled(factor, x) for x in values] if isinstance(values, list) else factor * values


def near_one_cases() -> Iterator[Case]:
    """Units that make a criterion 1, and nudges of every size, which make its logarithm small."""
    for name, spread in [("near_one", 1), ("near_one_tail", 8)]:
        while True:
            mean, std, means, stds, cov = joint(spread)
            value = exact.kg(mean[0], std[0], means, stds, cov[0])
            if value > 1e-100:
                break
        unit = float(1 / value)
        means, stds = scaled(unit, means), scaled(unit, stds)
        nudges = [1 + signed(log_uniform(-16, -2)) for _ in range(12)]
        rows = [(unit * mean[0], unit * std[0] * x, scaled(unit**2, cov[0])) for x in nudges]
        yield "log_akg", name, {
            "zc_mean": [m for m, _, _ in rows],
            "zc_std": [s for _, s, _ in rows],
            "zr_mean": means,
            "zr_std": stds,
            "zcr_cov": [c for _, _, c in rows],
            "logAKG": [mp.log(exact.kg(m, s, means, stds, c)) for m, s, c in rows],
            "rtol": 1e-11,
        }
    for name, p, behind in [("near_one", 2, 0), ("near_one_tail", 3, 2)]:
        zi = [[uniform(0, 1) for _ in range(p)] for _ in range(5)]
        centre = [uniform(0, 1) + uniform(0, behind) for _ in range(p)]
        spreads = [uniform(0.1, 0.3) for _ in range(p)]
        unit = float(exact.ehvi(centre, spreads, zi, [1.5] * p) ** (mp.mpf(-1) / p))
        zi, centre, zr = scaled(unit, zi), scaled(unit, centre), [1.5 * unit] * p
        rows = [scaled(unit * (1 + signed(log_uniform(-16, -2))), spreads) for _ in range(12)]
        yield "log_ehvi", name, {
            **{"zp_mean": [centre] * len(rows), "zp_std": rows, "zi": zi, "zr": [zr]},
            "logEHVI": [mp.log(exact.ehvi(centre, row, zi, zr)) for row in rows],
            "rtol": 1e-11,
        }


def eqi_cases() -> Iterator[Case]:
    std = [log_uniform(-0.3, 1) for _ in range(30)]
    mean = [s * uniform(-3, 25) for s in std]
    tau2, order = log_uniform(-2, 0), uniform(0.1, 0.99)
    inputs = {"zp_mean": mean, "zp_std": std, "zi_mean": 0.5, "zi_std": 0, "tau2": tau2}
    values = [exact.eqi(m, s, 0.5, tau2, order) for m, s in zip(mean, std)]
    yield "stk_sampcrit_eqi", "tail", dict(inputs, quantile_order=order, EQI=values, rtol=1e-12)


def ehvi_cases() -> Iterator[Case]:
    for p in (2, 3, 4):
        for name, behind in [("centre", 0), ("tail", 3), ("underflow", 300)]:
            zi = [[uniform(0, 1) for _ in range(p)] for _ in range(10 - p)]
            mean = [[uniform(0, 1) + uniform(0, behind) for _ in range(p)] for _ in range(5)]
            std = [[uniform(0.1, 0.3) for _ in range(p)] for _ in mean]
            if behind == 0:
                std[0][0] = 0
            zr = [uniform(1, 10) for _ in range(p)]
            values = [exact.ehvi(m, s, zi, zr) for m, s in zip(mean, std)]
            inputs = {"zp_mean": mean, "zp_std": std, "zi": zi, "zr": [zr]}
            yield from plain_and_log("ehvi", f"{name}_{p}", inputs, values, 1e-11, 1e-11)


def normal_cases() -> Iterator[Case]:
    z = [uniform(-38, 38) for _ in range(40)] + [uniform(-3, 3) for _ in range(20)]
    for function, outputs in {
        "pdf": {"density": [mp.npdf(x) for x in z]},
        "cdf": {"p": [mp.ncdf(x) for x in z], "q": [mp.ncdf(-x) for x in z]},
        "ei": {"EI": [exact.ei(x, 1, 0) for x in z]},
        "crps": {"CRPS": [exact.crps(x, 0, 1) for x in z]},
    }.items():
        yield f"stk_distrib_normal_{function}", "whole_range", {"z": z, **outputs, "rtol": 1e-12}


def student_cases() -> Iterator[Case]:
    for name, draw in [
        ("centre", lambda: (uniform(-4, 4), 1 + log_uniform(-3, 3))),
        ("large_nu", lambda: (uniform(-36, 36), log_uniform(3, 20))),
        ("heavy_tail", lambda: (signed(log_uniform(0, 7)), 1 + log_uniform(-1, 1.5))),
        ("huge_z", lambda: (signed(log_uniform(50, 250)), 1 + log_uniform(-3, -0.7))),
    ]:
        points = [draw() for _ in range(20)]
        inputs = {"z": [z for z, _ in points], "nu": [nu for _, nu in points], "rtol": 1e-12}
        for function, outputs in {
            "pdf": {"density": [exact.student_pdf(*point) for point in points]},
            "cdf": {"p": [exact.student_cdf(*point) for point in points]},
            "ei": {"EI": [exact.student_ei(*point) for point in points]},
        }.items():
            yield f"stk_distrib_student_{function}", name, {**inputs, **outputs}


def bivariate_cases() -> Iterator[Case]:
    def nearly_singular() -> tuple[float, float, float]:
        h, rho = uniform(-6, 6), signed(1 - log_uniform(-10, -2))
        return h, rho * h + signed(log_uniform(-4, 1)) * math.sqrt(1 - rho * rho), rho

    for name, draw in [
        ("centre", lambda: (uniform(-3, 3), uniform(-3, 3), uniform(-1, 1))),
        ("tail", lambda: (uniform(-20, 0), uniform(-12, 12), uniform(-0.9, 1))),
        ("nearly_singular", nearly_singular),
    ]:
        points = [draw() for _ in range(8)]
        yield "stk_distrib_bivnorm_cdf", name, {
            "z": [[h, k] for h, k, _ in points],
            **{"mu1": 0, "mu2": 0, "sigma1": 1, "sigma2": 1},
            "rho": [rho for _, _, rho in points],
            "p": [exact.bivnorm_cdf(*point) for point in points],
            "rtol": 1e-12,
        }
    rows = [(uniform(-1, 1) * reach, uniform(1, 2), uniform(0.05, 1)) for reach in (1, 3, 10, 30)]
    yield "stk_pmisclass", "tail", {
        "u": 0,
        "z_pred": [[mean, var] for mean, var, _ in rows],
        "K12": [k12 for _, _, k12 in rows],
        "K22": 1,
        "P": [exact.pmisclass(*row) for row in rows],
        "rtol": 1e-12,
    }


def line(name: str, value: Any) -> str:
    column = value if isinstance(value, list) else [value]
    rows = [row if isinstance(row, list) else [row] for row in column]
    numbers = ",".join(repr(float(x)).replace("inf", "Inf") for row in rows for x in row)
    return f"{name},{len(rows)}x{len(rows[0])},{numbers}\n"


def write(folder: Path, rounds: int) -> None:
    random.seed(1)
    families = [ei_cases, kg_cases, eqi_cases, ehvi_cases]
    families += [normal_cases, student_cases, bivariate_cases, near_one_cases]
    for index in range(rounds):
        for function, name, variables in (case for family in families for case in family()):
            text = "".join(line(*item) for item in {**variables, "atol": SUBNORMAL}.items())
            file = folder / function / f"exact_{name}{f'_{index}' if index else ''}.csv"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f'{text}source,text,"mpmath"\nnote,text,"{NOTE}"\n')


if __name__ == "__main__":
    if len(sys.argv) == 1:
        write(Path(__file__).resolve().parent.parent, 1)
    else:
        write(Path(sys.argv[1]), int(sys.argv[2]))

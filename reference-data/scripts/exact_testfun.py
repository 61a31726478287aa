"""Exact values of the test functions that STK 2.7.0 lacks, and the minima of all of them.

Usage: python exact_testfun.py FOLDER, where FOLDER is reference-data. Writes the cases and prints
the minima that TestProblem holds.
"""

import random
import sys
from pathlib import Path

from mpmath import cos, diff, exp, findroot, log, mp, mpf, pi, sin

mp.dps = 60


def table(text: str) -> list[list[mpf]]:
    return [[mpf(word) for word in row.split()] for row in text.split(";")]


# Dixon and Szego's tables, one bump a row.
HEIGHTS = table("1 1.2 3 3.2")[0]
A3 = table("3 10 30; .1 10 35; 3 10 30; .1 10 35")
P3 = table(".3689 .117 .2673; .4699 .4387 .747; .1091 .8732 .5547; .03815 .5743 .8828")
A6 = table("10 3 17 3.5 1.7 8; .05 10 17 .1 8 14; 3 3.5 1.7 10 17 8; 17 8 .05 10 .1 14")
P6 = table(
    ".1312 .1696 .5569 .0124 .8283 .5886; .2329 .4135 .8307 .3736 .1004 .9991;"
    ".2348 .1451 .3522 .2883 .3047 .665; .4047 .8828 .8732 .5743 .1091 .0381"
)


def hartman(x, sharpness, centres, heights=HEIGHTS) -> mpf:
    return -sum(
        c * exp(-sum(aj * (mpf(xj) - pj) ** 2 for xj, aj, pj in zip(x, a, p)))
        for c, a, p in zip(heights, sharpness, centres)
    )


def branin(a, b) -> mpf:
    valley = b - mpf("5.1") / (4 * pi**2) * a**2 + 5 / pi * a - 6
    return valley**2 + 10 * (1 - 1 / (8 * pi)) * cos(a) + 10


def borehole(rw, r, tu, hu, tl, hl, length, kw) -> mpf:
    ratio = log(r / rw)
    return (
        2 * pi * tu * (hu - hl) / (ratio * (1 + 2 * length * tu / (ratio * rw**2 * kw) + tu / tl))
    )


def print_minimum(name: str, f, start: list[float]) -> None:
    axes = range(len(start))
    slopes = [lambda *x, j=j: diff(f, x, [int(k == j) for k in axes]) for j in axes]
    x = list(findroot(slopes, start)) if len(start) > 1 else [findroot(slopes[0], start[0])]
    print(name, float(f(*x)), [float(value) for value in x])


def write_case(folder: Path, function: str, variables: dict[str, list[list]]) -> None:
    lines = ["source,text,exact_testfun.py (mpmath at 60 digits)", "rtol,1x1,1e-13"]
    for name, rows in variables.items():
        values = ",".join(repr(float(value)) for row in rows for value in row)
        lines.append(f"{name},{len(rows)}x{len(rows[0])},{values}")
    (folder / function).mkdir(exist_ok=True)
    (folder / function / "exact.csv").write_text("\n".join(lines) + "\n")


def main(folder: Path) -> None:
    generator = random.Random(1)

    def uniform(rows: int, columns: int) -> list[list[float]]:
        return [[generator.random() for _ in range(columns)] for _ in range(rows)]

    for dim, a, p in [(3, A3, P3), (4, A6, P6), (6, A6, P6)]:
        x = uniform(20, dim)
        y = [[hartman(row, a, p)] for row in x]
        write_case(folder, f"stk_testfun_hartman{dim}", {"x": x, "y": y})
    x, a, p, c = uniform(10, 2), uniform(2, 5), uniform(2, 5), uniform(1, 5)
    y = [[hartman(row, zip(*a), zip(*p), c[0])] for row in x]
    write_case(folder, "stk_testfun_hartman_generic", {"x": x, "A": a, "P": p, "C": c, "y": y})

    print_minimum("braninHoo", branin, [3.14, 2.27])
    print_minimum("modifiedBranin", lambda a, b: branin(a, b) + 5 * a, [-3.689, 13.63])
    print_minimum("twoBumps", lambda t: -(7 * t / 10 + sin(5 * t + 1) + sin(10 * t) / 10), [0.1465])
    print_minimum("hartman3", lambda *t: hartman(t, A3, P3), [0.1146, 0.5556, 0.8525])
    print_minimum("hartman4", lambda *t: hartman(t, A6, P6), [0.1874, 0.1942, 0.5579, 0.2648])
    start = [0.2017, 0.15, 0.4769, 0.2753, 0.3117, 0.6573]
    print_minimum("hartman6", lambda *t: hartman(t, A6, P6), start)
    print("borehole", float(borehole(*table(".05 50000 63070 990 63.1 820 1680 9855")[0])))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

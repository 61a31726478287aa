"""The problems of stated_peers.py, all minimised, with parameters in the command line's syntax."""

import dataclasses
import itertools
import pathlib
import re
import subprocess
from collections.abc import Callable

import numpy as np
import numpy.typing as npt
from scipy import optimize, stats
from sklearn import datasets, model_selection, svm, tree

Array = npt.NDArray[np.float64]
Point = dict[str, float | str]


@dataclasses.dataclass
class Problem:
    """`outputs` gives the value, then each floor's output. `least` is the minimum, if known."""

    parameters: list[str]
    budget: int
    outputs: Callable[[Point], list[float]]
    least: Callable[[], float] = lambda: np.nan
    floors: dict[str, float] = dataclasses.field(default_factory=dict)
    sums_to_one: bool = False
    candidates: Array | None = None


def axes(count: int, domain: str) -> list[str]:
    return [f"x{j}={domain}" for j in range(count)]


def vector(point: Point, count: int) -> Array:
    return np.array([point[f"x{j}"] for j in range(count)], dtype=float)


def on_vectors(function: Callable[[Array], Array], count: int) -> Callable[[Point], list[float]]:
    return lambda point: [float(function(vector(point, count)))]


def valley(dim: int, centre: Array, random: np.random.Generator) -> Callable[[Array], Array]:
    """A rotated bowl that is ten times longer than wide, and flattens far from its centre."""
    turn = stats.ortho_group.rvs(dim, random_state=random) * np.geomspace(1, 10, dim)
    return lambda x: np.sqrt(1 + (((x - centre) @ turn) ** 2).sum(-1)) - 1


def hills(dim: int, random: np.random.Generator) -> Callable[[Array], Array]:
    """Four wells of different depths and shapes, as in Hartmann's functions."""
    centres, widths = random.uniform(0.1, 0.9, (4, dim)), random.uniform(0.5, 10, (4, dim))
    depths = np.array([1, 1.2, 3, 3.2])
    return lambda x: -np.exp(-(widths * (x[..., None, :] - centres) ** 2).sum(-1)) @ depths


def stepped(function: Callable[[Array], Array]) -> Problem:
    def least() -> float:
        return function(np.array(list(itertools.product(np.linspace(0, 1, 21), repeat=4)))).min()

    return Problem(axes(4, "0:1:step=0.05"), 30, on_vectors(function, 4), least)


def mixed(random: np.random.Generator) -> Problem:
    """Each level of two categories moves the bowl and lifts it."""
    bowl = valley(4, np.append(random.uniform(0.2, 0.8, 3), random.integers(2, 9) / 10), random)
    shifts = random.uniform(-0.1, 0.1, (2, 4, 4)) * [1, 1, 1, 0]
    lifts = [random.permutation([0, 0.3, 0.6, 1]) for _ in range(2)]

    def outputs(point: Point) -> list[float]:
        a, b = ("pqrs".index(str(point[name])) for name in "ab")
        x = np.append(vector(point, 3), float(point["n"]) / 10)
        return [bowl(x + shifts[0, a] + shifts[1, b]) + lifts[0][a] + lifts[1][b]]

    return Problem(axes(3, "0:1") + ["n=0:10:int", "a=p,q,r,s", "b=p,q,r,s"], 40, outputs, float)


def branches(random: np.random.Generator) -> Problem:
    """Three methods with two settings each, beside a setting that they share."""
    bowls = [valley(3, random.uniform(0.2, 0.8, 3), random) for _ in range(3)]
    lifts = random.permutation([0, 0.3, 0.6])

    def outputs(point: Point) -> list[float]:
        k = "pqr".index(str(point["method"]))
        x = np.array([point["shared"], point[f"a{k}"], point[f"b{k}"]])
        return [bowls[k](x) + lifts[k]]

    own = [f"{name}{k}=0:1 if method={'pqr'[k]}" for k in range(3) for name in "ab"]
    return Problem(["method=p,q,r", "shared=0:1"] + own, 40, outputs, float)


def mixture(random: np.random.Generator) -> Problem:
    """Five ingredients, each of which helps less and less, and which interact in pairs."""
    cost, benefit = random.uniform(0, 2, 5), random.uniform(0, 1, 5)
    pairs = np.triu(random.normal(0, 2, (5, 5)), 1)

    def loss(x: Array) -> Array:
        return x @ cost - np.tanh(4 * x) @ benefit + x @ pairs @ x

    def least() -> float:
        total = optimize.LinearConstraint(np.ones(5), 1, 1)
        return min(
            optimize.minimize(loss, x, bounds=[(0, 1)] * 5, constraints=total, tol=1e-13).fun
            for x in random.dirichlet(np.ones(5), 30)
        )

    return Problem(axes(5, "0:1"), 25, on_vectors(loss, 5), least, sums_to_one=True)


def pool(random: np.random.Generator) -> Problem:
    function, rows = hills(5, random), random.random((3000, 5)).round(3)
    return Problem(
        axes(5, "0:1"), 30, on_vectors(function, 5), lambda: function(rows).min(), candidates=rows
    )


def cross_validated(parameters: list[str], model: Callable[..., object]) -> Problem:
    """The mean squared error over three folds of the standardised diabetes data."""
    x, y = map(stats.zscore, datasets.load_diabetes(return_X_y=True))
    folds = list(model_selection.KFold(3, shuffle=True, random_state=0).split(x))

    def outputs(point: Point) -> list[float]:
        errors = [model(**point).fit(x[a], y[a]).predict(x[b]) - y[b] for a, b in folds]
        return [float(np.mean(np.concatenate(errors) ** 2))]

    return Problem(parameters, 30, outputs)


def support_vectors(_: np.random.Generator) -> Problem:
    return cross_validated(
        ["kernel=rbf,poly,linear", "C=0.01:10:log", "epsilon=0.01:1:log"]
        + ["gamma=0.001:0.3:log if kernel=rbf,poly", "degree=2:4:int if kernel=poly"],
        lambda **given: svm.SVR(coef0=1, max_iter=20000, **given),
    )


def decision_tree(_: np.random.Generator) -> Problem:
    return cross_validated(
        ["max_depth=1:12:int", "min_samples_leaf=1:100:int:log", "ccp_alpha=0.0001:0.1:log"]
        + ["max_features=1:10:int", "splitter=best,random"],
        lambda **given: tree.DecisionTreeRegressor(random_state=0, **given),
    )


def amplifier(_: np.random.Generator) -> Problem:
    page = (pathlib.Path(__file__).parents[3] / "docs/simulators.md").read_text()
    netlist = page.split("<<'END'\n")[1].split("END\n")[0]
    floors = {"gain": 26.0, "zin": 10000.0, "swing": 2.0}
    series = (1, 1.2, 1.5, 1.8, 2.2, 2.7, 3.3, 3.9, 4.7, 5.6, 6.8, 8.2)

    def outputs(point: Point) -> list[float]:
        text = netlist.format(**point)
        log = subprocess.run(["ngspice", "-b"], input=text, capture_output=True, text=True).stdout
        values = dict(re.findall(r"(\w+) = (\S+)", log))
        return [float(values[name]) for name in ["power", *floors]]

    parameters = [
        name + "=" + ",".join(f"{digits}e{power}" for power in (low, low + 1) for digits in series)
        for name, low in {"r1": 4, "r2": 4, "rc": 3, "re": 1, "rb": 2}.items()
    ]
    return Problem(parameters, 60, outputs, floors=floors)


PROBLEMS: dict[str, Callable[[np.random.Generator], Problem]] = {
    "stepped valley": lambda random: stepped(valley(4, random.uniform(0.2, 0.8, 4), random)),
    "stepped wells": lambda random: stepped(hills(4, random)),
    "mixed": mixed,
    "conditional": branches,
    "mixture": mixture,
    "candidates": pool,
    "support vectors": support_vectors,
    "decision tree": decision_tree,
    "amplifier": amplifier,
}

"""Problems that others wrote, called from their packages: cma (BBOB), pymoo and BoTorch.

As a script it serves them to Suites.java, a line for a line:
  list SUITE        the names of its problems
  open NAME SEED    budget, objectives, noisiness, then each input's steps (0 if it is real)
  at X...           the objectives, then the constraints, which are met at or below 0
  regret INDEX      of the run that recommends this evaluation
"""

import json
import sys
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import numpy.typing as npt

Array = npt.NDArray[np.float64]
REFERENCES = Path(__file__).with_name("references.json")

# COBYLA and COBYQA near an optimum from outside, so everyone may overstep by this much.
TOLERANCE = 1e-6
INFEASIBLE_GAP = 10.0

# By budget. Lower-case names are pymoo's, and the others BoTorch's.
CONSTRAINED = {
    "g6": 40, "g7": 120, "g9": 120, "TensionCompressionString": 60, "SpeedReducer": 80,
    "g1": 150, "g4": 70, "g8": 40, "g10": 100, "g18": 110, "g19": 170, "g24": 40,
    "WeldedBeamSO": 60, "ConstrainedGramacy": 40,
}  # fmt: skip
# By the steps of their discrete inputs.
FRONTS: dict[str, dict[int, int]] = {
    "BraninCurrin": {}, "VehicleSafety": {}, "WeldedBeam": {}, "GMM": {},
    "CarSideImpact": {}, "DiscBrake": {3: 9}, "truss2d": {}, "osy": {}, "kursawe": {},
    "carside": {0: 10, 3: 10, 6: 8},
}  # fmt: skip
FRONT_BUDGET = 40
# Sphere, Rosenbrock, ellipsoid, different powers, Schaffer and Gallagher, with each kind of noise.
NOISY = [101, 103, 104, 107, 113, 116, 119, 121, 122, 128]


@dataclass
class Problem:
    """Its function takes a point of the unit cube, and the run is kept for the regret."""

    name: str
    budget: int
    steps: list[int]
    function: Callable[[Array], Array]
    objectives: int = 1
    excess: Callable[[Array], float] | None = None
    points: list[Array] = field(default_factory=list)
    outputs: list[Array] = field(default_factory=list)

    @property
    def noisy(self) -> bool:
        return self.name.startswith("noisy")

    def rounded(self, u: Array) -> Array:
        steps = np.array(self.steps)
        u = np.clip(u, 0, 1)
        return np.where(steps > 0, np.rint(u * steps) / np.maximum(steps, 1), u)

    def evaluate(self, u: Array) -> Array:
        self.points.append(self.rounded(u))
        self.outputs.append(self.function(self.points[-1]))
        return self.outputs[-1]

    def regret(self, recommended: int) -> float:
        if self.excess:
            chosen = [self.points[recommended]] if self.noisy else self.points
            return min(map(self.excess, chosen))
        all_ = np.array(self.outputs)
        met = all_[(all_[:, self.objectives :] <= TOLERANCE).all(axis=1), : self.objectives]
        known = json.loads(REFERENCES.read_text())[self.name]
        if self.objectives > 1:
            return float(1 - hypervolume(met, known["corner"]) / known["volume"])
        gap = (met.min(initial=np.inf) - known["least"]) / abs(known["least"])
        return float(min(gap, INFEASIBLE_GAP))


def hypervolume(values: Array, corner: list[float]) -> float:
    """By slices along the last objective."""
    inside = values[(values < corner).all(axis=1)]
    ordered = inside[inside[:, -1].argsort()]
    if len(corner) == 2:
        slices = corner[0] - np.minimum.accumulate(ordered[:, 0])
    else:
        slices = np.array(
            [hypervolume(ordered[: i + 1, :-1], corner[:-1]) for i in range(len(ordered))]
        )
    return float(slices @ np.diff(ordered[:, -1], append=corner[-1]))


def names(suite: str) -> list[str]:
    members = {"constrained": CONSTRAINED, "front": FRONTS, "noisy": NOISY}.get(suite, range(1, 25))
    return [suite] if "/" in suite else [f"{suite}/{member}" for member in members]


def load(name: str, seed: int) -> Problem:
    """The suites are bbob-D, long, noisy, constrained and front. BBOB's instance is the seed."""
    suite, member = name.split("/")
    np.random.seed(seed)
    if suite in ("constrained", "front"):
        dim, objectives, function = from_pymoo(member) if member.islower() else from_botorch(member)
        steps = [FRONTS.get(member, {}).get(j, 0) for j in range(dim)]
        return Problem(name, CONSTRAINED.get(member, FRONT_BUDGET), steps, function, objectives)
    from cma import bbobbenchmarks

    dim = int(suite.removeprefix("bbob-")) if "-" in suite else 5
    bbob, least = bbobbenchmarks.instantiate(int(member), iinstance=seed)
    return Problem(
        name,
        500 if suite == "long" else 20 * dim,
        [0] * dim,
        lambda u: np.array([bbob(10 * u - 5)], dtype=float),
        excess=lambda u: float(bbob._evalfull(10 * u - 5)[1] - least),
    )


def from_pymoo(member: str) -> tuple[int, int, Callable[[Array], Array]]:
    from pymoo.problems import get_problem

    given = get_problem(member)

    def function(u: Array) -> Array:
        x = given.xl + u * (given.xu - given.xl)
        return np.concatenate(given.evaluate(x, return_values_of=["F", "G"]), axis=-1)

    return given.n_var, given.n_obj, function


def from_botorch(member: str) -> tuple[int, int, Callable[[Array], Array]]:
    import torch
    from botorch.test_functions import multi_objective, synthetic

    torch.set_default_dtype(torch.float64)
    given = getattr(multi_objective if member in FRONTS else synthetic, member)()

    def function(u: Array) -> Array:
        x = given.bounds[0] + torch.tensor(np.atleast_2d(u)) * (given.bounds[1] - given.bounds[0])
        parts = [given.evaluate_true(x).reshape(len(x), -1)]
        if hasattr(given, "evaluate_slack_true"):
            parts.append(-given.evaluate_slack_true(x))
        return np.array(torch.cat(parts, dim=1).numpy().reshape(*u.shape[:-1], -1))

    return given.dim, getattr(given, "num_objectives", 1), function


def serve() -> None:
    problem = load("bbob-2/1", 1)
    for line in sys.stdin:
        verb, *words = line.split()
        if verb == "list":
            print(*names(words[0]), flush=True)
        elif verb == "open":
            problem = load(words[0], int(words[1]))
            print(problem.budget, problem.objectives, +problem.noisy, *problem.steps, flush=True)
        elif verb == "at":
            values = problem.evaluate(np.array(words, dtype=float))
            print(json.dumps(values.tolist())[1:-1].replace(",", ""), flush=True)
        else:
            print(problem.regret(int(words[0])), flush=True)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    serve()

"""Runs a peer on a suite of suites.py, and adds to suites.csv the regrets that it lacks.

Arguments: cobyqa, cobyla, lq-cma-es, pybads, optuna or botorch; the suite; the first
and the last seed. The peer `reference` remakes a suite's best known values, from long runs.
"""

import contextlib
import io
import json
import sys
import time
import warnings
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import suites
from suites import Array, Problem

RESULTS = Path(__file__).with_name("suites.csv")


class Spent(Exception):
    """Ends a peer that would go on past the budget."""


def within_budget(problem: Problem, u: Array) -> Array:
    # SciPy asks for the objective and the constraints of one point apart.
    for point, outputs in zip(reversed(problem.points), reversed(problem.outputs)):
        if not problem.noisy and np.array_equal(point, problem.rounded(u)):
            return outputs
    if len(problem.points) == problem.budget:
        raise Spent
    return problem.evaluate(u)


def run_scipy(problem: Problem, start: Array, method: str) -> None:
    from scipy.optimize import NonlinearConstraint, minimize

    limits = NonlinearConstraint(lambda u: within_budget(problem, u)[1:], -np.inf, 0)
    radii = {"initial_tr_radius": 0.1, "final_tr_radius": 1e-9}
    minimize(
        lambda u: within_budget(problem, u)[0],
        start,
        method=method,
        bounds=[(0, 1)] * len(start),
        constraints=[] if problem.excess else [limits],
        options=radii if method == "cobyqa" else {"rhobeg": 0.1, "tol": 1e-9},
    )


def run_cma(problem: Problem, start: Array, seed: int) -> None:
    import cma

    options = {"bounds": [0, 1], "seed": seed, "verbose": -9}
    cma.fmin_lq_surr2(lambda u: within_budget(problem, u)[0], start, 0.2, options, restarts=9)


def run_pybads(problem: Problem, start: Array, seed: int) -> int:
    from pybads import BADS

    left = problem.budget - len(problem.points)
    options = {"display": "off", "random_seed": seed, "uncertainty_handling": problem.noisy}
    # Its last evaluations only estimate the value, and it may overrun by a few.
    options |= {"max_fun_evals": left, "noise_final_samples": 0} if problem.noisy else {}
    evaluate = problem.evaluate if problem.noisy else lambda u: within_budget(problem, u)
    box = [np.full(len(start), end) for end in (0.0, 1.0, 0.1, 0.9)]
    search = BADS(lambda u: float(evaluate(u.ravel())[0]), start, *box, options=options)
    try:
        best = search.optimize()
    except TypeError:  # Its model's factorisation failed, so it restarts as if it had stopped.
        return -1
    return int(np.abs(np.array(problem.points) - best["x"]).sum(axis=1).argmin())


def run_optuna(problem: Problem, seed: int) -> None:
    import optuna

    def objective(trial: Any) -> list[float]:
        u = [
            trial.suggest_int(f"x{j}", 0, steps) / steps
            if steps
            else trial.suggest_float(f"x{j}", 0, 1)
            for j, steps in enumerate(problem.steps)
        ]
        return list(problem.evaluate(np.array(u))[: problem.objectives])

    def limits(trial: Any) -> list[float]:
        return list(problem.outputs[trial.number][problem.objectives :])

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    constrained = len(problem.function(np.full(len(problem.steps), 0.5))) > problem.objectives
    sampler = optuna.samplers.GPSampler(
        seed=seed, deterministic_objective=True, constraints_func=limits if constrained else None
    )
    study = optuna.create_study(sampler=sampler, directions=["minimize"] * problem.objectives)
    study.optimize(objective, n_trials=problem.budget)


def run_botorch(problem: Problem, seed: int) -> int:
    import torch
    from botorch.acquisition import LogExpectedImprovement
    from botorch.exceptions import ModelFittingError
    from botorch.fit import fit_gpytorch_mll
    from botorch.models import SingleTaskGP
    from botorch.optim import optimize_acqf
    from gpytorch.mlls import ExactMarginalLogLikelihood

    torch.manual_seed(seed)
    dim = len(problem.steps)
    for point in torch.quasirandom.SobolEngine(dim, scramble=True).draw(2 * dim + 2):
        problem.evaluate(point.double().numpy())
    bounds = torch.tensor([[0.0], [1.0]], dtype=torch.float64).expand(2, dim)
    while True:
        x, gain = torch.tensor(np.array(problem.points)), -torch.tensor(np.array(problem.outputs))
        model = SingleTaskGP(x, gain)
        with contextlib.suppress(ModelFittingError):
            fit_gpytorch_mll(ExactMarginalLogLikelihood(model.likelihood, model))
        merit = model.eval().posterior(x).mean.detach()[:, 0]
        if len(x) == problem.budget:
            return int(merit.argmax())
        criterion = (
            LogExpectedImprovement(model, best_f=merit.max())
            if problem.objectives == 1
            else hypervolume_criterion(model, gain, problem.objectives)
        )
        options = {"maxiter": 50}
        point, _ = optimize_acqf(criterion, bounds, 1, 3, raw_samples=256, options=options)
        problem.evaluate(point[0].numpy())


def hypervolume_criterion(model: Any, gain: Any, objectives: int) -> Any:
    import torch
    from botorch.acquisition.multi_objective.logei import qLogExpectedHypervolumeImprovement
    from botorch.acquisition.multi_objective.objective import IdentityMCMultiOutputObjective
    from botorch.sampling import SobolQMCNormalSampler
    from botorch.utils.multi_objective import infer_reference_point, is_non_dominated
    from botorch.utils.multi_objective.box_decompositions import FastNondominatedPartitioning

    met = gain[(gain[:, objectives:] >= 0).all(dim=1), :objectives]
    front = met[is_non_dominated(met)] if len(met) > 1 else gain[:, :objectives]
    corner = infer_reference_point(front)
    return qLogExpectedHypervolumeImprovement(
        model,
        corner,
        FastNondominatedPartitioning(corner, met),
        SobolQMCNormalSampler(torch.Size([32])),
        IdentityMCMultiOutputObjective(list(range(objectives))),
        [lambda y, k=k: -y[..., k] for k in range(objectives, gain.shape[1])] or None,
    )


def run(peer: str, problem: Problem, seed: int) -> int:
    """Returns the evaluation that the peer recommends, where there is noise."""
    if peer == "botorch":
        return run_botorch(problem, seed)
    if peer == "optuna":
        run_optuna(problem, seed)
        return 0
    random = np.random.default_rng(seed)
    # A published constrained problem has one instance, so there the seeds differ by their starts.
    spread = 0.0 if problem.excess or seed == 6 else 0.25
    with contextlib.suppress(Spent):
        for attempt in range(seed, seed + 1000):
            start = 0.5 + spread * random.uniform(-1, 1, len(problem.steps))
            spread = 0.4
            if peer == "lq-cma-es":
                run_cma(problem, start, attempt)
            elif peer != "pybads":
                run_scipy(problem, start, peer)
            elif (best := run_pybads(problem, start, attempt)) >= 0 and problem.noisy:
                return best
    return 0


def reference(problem: Problem) -> dict[str, Any]:
    dim, count = len(problem.steps), problem.objectives
    if count == 1:
        from scipy.optimize import minimize

        scale = 1 + np.abs(problem.function(np.full(dim, 0.5)))
        limits = {"type": "ineq", "fun": lambda u: -(problem.function(u) / scale)[1:]}
        ends = [
            problem.function(
                minimize(
                    lambda u: problem.function(u)[0] / scale[0],
                    start,
                    bounds=[(0, 1)] * dim,
                    constraints=limits,
                    tol=1e-14,
                ).x
            )
            for start in np.random.default_rng(0).random((12, dim))
        ]
        least = [end[0] for end in ends if (end[1:] <= 1e-8).all()]
        if problem.name.islower():
            from pymoo.problems import get_problem

            least.append(get_problem(problem.name.split("/")[1]).pareto_front().min())
        return {"least": float(min(least))}
    from pymoo.algorithms.moo.nsga2 import NSGA2
    from pymoo.core.problem import Problem as Posed
    from pymoo.optimize import minimize as evolve

    seen = []

    class Recorded(Posed):  # type: ignore[misc]
        def _evaluate(self, u: Array, out: dict[str, Array], *_: Any, **__: Any) -> None:
            values = problem.function(problem.rounded(u))
            out["F"], out["G"] = values[:, :count], values[:, count:]
            seen.extend(out["F"][(out["G"] <= 0).all(axis=1)])

    limits = len(problem.function(np.full(dim, 0.5))) - count
    last = evolve(Recorded(dim, count, limits, xl=0, xu=1), NSGA2(150), ("n_gen", 80), seed=1).F
    corner = (last.max(axis=0) + 0.1 * np.ptp(last, axis=0)).tolist()
    # Slicing takes a time that grows with the power of the number of objectives.
    best = np.vstack([last, seen[-{2: 15000, 3: 3000, 4: 500}[count] :]])
    return {"corner": corner, "volume": suites.hypervolume(best, corner)}


def main(peer: str, suite: str, first: int, last: int) -> None:
    if peer == "reference":
        known = json.loads(suites.REFERENCES.read_text())
        known |= {name: reference(suites.load(name, first)) for name in suites.names(suite)}
        suites.REFERENCES.write_text(json.dumps(known, indent=1) + "\n")
        return
    packages = {"cobyqa": "scipy", "cobyla": "scipy", "lq-cma-es": "cma"}
    for seed in range(first, last + 1):
        for name in suites.names(suite):
            row = f"{peer},{version(packages.get(peer, peer))},{name},{seed},"
            if row not in RESULTS.read_text():
                problem = suites.load(name, seed)
                began = time.process_time()
                with contextlib.redirect_stdout(io.StringIO()):
                    best = run(peer, problem, seed)
                seconds = time.process_time() - began
                with RESULTS.open("a") as results:
                    print(f"{row}{problem.regret(best):.4g},{seconds:.3g}", file=results)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4]))

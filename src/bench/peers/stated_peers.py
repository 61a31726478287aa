"""Runs an optimiser on stated_problems.py, or prints the table of docs/problems.md.

Usage: stated_peers.py [tpe|gp|botorch|stk4j FIRST_SEED LAST_SEED [PATTERN]]. Each run's best value
replaces the one in stated.csv. STK4J_PIPE is the command that starts stk4j's side.
"""

import csv
import functools
import os
import pathlib
import re
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable

import numpy as np
from stated_problems import PROBLEMS, Point, Problem

FILE = pathlib.Path(os.environ.get("STATED_CSV", pathlib.Path(__file__).with_name("stated.csv")))
PEERS = ["tpe", "gp", "botorch"]
Evaluate = Callable[[Point], list[float]]


def is_active(parameter: str, point: Point) -> bool:
    parent, _, levels = parameter.partition(" if ")[2].partition("=")
    return not parent or point.get(parent) in levels.split(",")


def suggest(trial, name: str, domain: str) -> float | str:
    """A list of numbers is given by its index, which keeps its order."""
    if "," in domain:
        levels = domain.split(",")
        if not levels[0][0].isdigit():
            return trial.suggest_categorical(name, levels)
        return float(levels[trial.suggest_int(name, 0, len(levels) - 1)])
    low, high, *options = domain.split(":")
    if "int" in options:
        return trial.suggest_int(name, int(low), int(high), log="log" in options)
    step = next((float(option[5:]) for option in options if option.startswith("step=")), None)
    return trial.suggest_float(name, float(low), float(high), step=step, log="log" in options)


def run_optuna(peer: str, problem: Problem, seed: int, evaluate: Evaluate) -> None:
    import optuna

    def objective(trial) -> float:
        point: Point = {}
        for parameter in problem.parameters:
            name, domain = parameter.partition(" if ")[0].split("=", 1)
            # The GP sampler would draw at random what some trials lack, so it is asked for all.
            if peer == "gp" or is_active(parameter, point):
                value = suggest(trial, name, domain)
                point.update({name: value} if is_active(parameter, point) else {})
        value, *others = evaluate(point)
        floors = problem.floors.values()
        trial.set_user_attr("excess", [1 - got / floor for got, floor in zip(others, floors)])
        return value

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    excess = (lambda trial: trial.user_attrs["excess"]) if problem.floors else None
    sampler = (
        optuna.samplers.TPESampler(seed=seed, constraints_func=excess)
        if peer == "tpe"
        else optuna.samplers.GPSampler(
            seed=seed, constraints_func=excess, deterministic_objective=True
        )
    )
    optuna.create_study(sampler=sampler).optimize(objective, n_trials=problem.budget)


def run_botorch(problem: Problem, seed: int, evaluate: Evaluate) -> None:
    import torch
    from botorch.acquisition import LogExpectedImprovement
    from botorch.optim import optimize_acqf, optimize_acqf_discrete
    from quality_peers import fitted

    torch.manual_seed(seed)
    random, dim = np.random.default_rng(seed), len(problem.parameters)
    rows = problem.candidates
    x = torch.tensor(
        random.dirichlet(np.ones(dim), 8) if rows is None else random.choice(rows, 8, replace=False)
    )

    def gain_at(points):
        values = [evaluate({f"x{j}": v for j, v in enumerate(p)}) for p in points.tolist()]
        return -torch.tensor(values, dtype=x.dtype)

    gain = gain_at(x)
    bounds = torch.tensor([[0.0], [1.0]], dtype=x.dtype).expand(2, dim)
    total = [(torch.arange(dim), torch.ones(dim, dtype=x.dtype), 1.0)]
    while len(x) < problem.budget:
        criterion = LogExpectedImprovement(fitted(x, gain), gain.max())
        if rows is None:
            point, _ = optimize_acqf(criterion, bounds, 1, 5, 256, equality_constraints=total)
        else:
            point, _ = optimize_acqf_discrete(criterion, 1, torch.tensor(rows), X_avoid=x)
        x, gain = torch.cat([x, point]), torch.cat([gain, gain_at(point)])


@functools.cache
def stk4j() -> subprocess.Popen:
    command = os.environ.get("STK4J_PIPE", "src/bench/run quality.StatedPipe").split()
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def run_stk4j(problem: Problem, seed: int, evaluate: Evaluate) -> None:
    names = [parameter.split("=")[0] for parameter in problem.parameters]
    parts = problem.parameters + ["minimize value"]
    parts += [f"constraint {name}>={floor}" for name, floor in problem.floors.items()]
    parts += [f"require {' + '.join(names)} = 1"] * problem.sums_to_one
    with tempfile.NamedTemporaryFile(suffix=".csv") as file:
        if problem.candidates is not None:
            np.savetxt(
                file.name, problem.candidates, "%g", ",", header=",".join(names), comments=""
            )
            parts.append(f"candidates {{{file.name}}}")
        print(seed, problem.budget, " | ".join(parts), file=stk4j().stdin, flush=True)
        while line := stk4j().stdout.readline().rstrip("\n"):
            point = {name: typed(cell) for name, cell in zip(names, line.split(",")) if cell}
            print(*evaluate(point), file=stk4j().stdin, flush=True)


def typed(cell: str) -> float | str:
    return int(cell) if cell.isdigit() else cell if cell.isalpha() else float(cell)


def best_value(optimiser: str, problem: Problem, seed: int) -> float:
    feasible = [np.inf]

    def evaluate(point: Point) -> list[float]:
        value, *others = outputs = problem.outputs(point)
        if all(got >= floor for got, floor in zip(others, problem.floors.values())):
            feasible.append(value)
        return outputs

    runs = {"botorch": run_botorch, "stk4j": run_stk4j}
    runs.get(optimiser, functools.partial(run_optuna, optimiser))(problem, seed, evaluate)
    return min(feasible)


def instance(name: str, seed: int) -> Problem:
    return PROBLEMS[name](np.random.default_rng([seed, *name.encode()]))


def stored() -> dict[tuple[str, str, int], float]:
    rows = list(csv.reader(FILE.read_text().splitlines()))[1:] if FILE.exists() else []
    return {(name, who, int(seed)): float(best) for name, who, seed, best in rows}


def run(optimiser: str, first: str, last: str, pattern: str = ".*") -> None:
    for name in filter(re.compile(pattern).fullmatch, PROBLEMS):
        for seed in range(int(first), int(last) + 1):
            problem = instance(name, seed)
            suits_optuna = not problem.sums_to_one and problem.candidates is None
            if optimiser == "stk4j" or suits_optuna == (optimiser != "botorch"):
                best = best_value(optimiser, problem, seed)
                rows = sorted((stored() | {(name, optimiser, seed): best}).items())
                lines = [f"{n},{who},{s},{value:.12g}\n" for (n, who, s), value in rows]
                FILE.write_text("problem,optimiser,seed,best\n" + "".join(lines))


def print_row(name: str) -> None:
    """An unknown minimum is the best of all runs, and a run with nothing feasible the worst."""
    runs = {(who, seed): best for (n, who, seed), best in stored().items() if n == name}
    found = [best for best in runs.values() if best < np.inf]
    least = {seed: instance(name, seed).least() for seed in {seed for _, seed in runs}}
    least = {seed: min(found) if np.isnan(value) else value for seed, value in least.items()}
    means, cells = {}, []
    for who in PEERS + ["stk4j"]:
        own = {seed: best for (other, seed), best in runs.items() if other == who}
        if own:
            regrets = [min(best, max(found)) - least[s] for s, best in own.items()]
            means[who] = np.mean(np.abs(np.round(regrets, 10)))
        lacking = list(own.values()).count(np.inf)
        cells.append(f"{means[who]:.2g}" + f" ({lacking})" * bool(lacking) if own else "")
    ratio = means.pop("stk4j", np.nan) / min(means.values(), default=np.nan)
    problem = instance(name, 1)
    print("|", name, "|", problem.budget, "|", " | ".join(cells), f"| {ratio:.2g} |")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    if len(sys.argv) > 1:
        run(*sys.argv[1:])
        if sys.argv[1] == "stk4j":
            stk4j().communicate()
    else:
        print("| Problem | Runs | Optuna TPE | Optuna GP | BoTorch | stk4j | Ratio |")
        print("|---|--:|--:|--:|--:|--:|--:|")
        for problem_name in PROBLEMS:
            print_row(problem_name)

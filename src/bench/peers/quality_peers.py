"""Runs Optuna or BoTorch on the tasks that Peer.java sends."""

import sys
import warnings

import numpy as np
import numpy.typing as npt
import torch

Array = npt.NDArray[np.float64]


def receive(count: int) -> Array:
    return np.frombuffer(sys.stdin.buffer.read(8 * count), ">f8").astype(float)


def evaluate(point: list[float], objectives: int) -> list[float]:
    print(*point, flush=True)
    return receive(objectives).tolist()


def run_optuna(design: Array, objectives: int, noisy: bool, budget: int, seed: int) -> int:
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    names = [f"x{j}" for j in range(design.shape[1])]
    sampler = optuna.samplers.GPSampler(
        seed=seed, n_startup_trials=len(design), deterministic_objective=not noisy
    )
    study = optuna.create_study(sampler=sampler, directions=["minimize"] * objectives)
    for point in design:
        study.enqueue_trial(dict(zip(names, point.tolist())))
    study.optimize(
        lambda trial: evaluate([trial.suggest_float(n, 0, 1) for n in names], objectives),
        n_trials=budget,
    )
    return study.best_trials[0].number


def fitted(x: torch.Tensor, gain: torch.Tensor):
    from botorch.exceptions import ModelFittingError
    from botorch.fit import fit_gpytorch_mll
    from botorch.models import SingleTaskGP
    from gpytorch.mlls import ExactMarginalLogLikelihood

    model = SingleTaskGP(x, gain)
    try:
        fit_gpytorch_mll(ExactMarginalLogLikelihood(model.likelihood, model))
    except ModelFittingError:
        model.eval()
    return model


def run_botorch(design: Array, objectives: int, noisy: bool, budget: int, seed: int) -> int:
    from botorch.acquisition import LogExpectedImprovement
    from botorch.optim import optimize_acqf

    torch.manual_seed(seed)
    x = torch.tensor(design)
    gain = -torch.tensor([evaluate(p, objectives) for p in design.tolist()], dtype=x.dtype)
    bounds = torch.tensor([[0.0], [1.0]], dtype=x.dtype).expand(2, x.shape[1])
    while True:
        model = fitted(x, gain)
        merit = model.posterior(x).mean.detach() if noisy else gain
        if len(x) == budget:
            return int(merit.argmax())
        criterion = LogExpectedImprovement(model, best_f=merit.max())
        point, _ = optimize_acqf(criterion, bounds, q=1, num_restarts=5, raw_samples=512)
        value = torch.tensor([evaluate(point[0].tolist(), objectives)], dtype=x.dtype)
        x, gain = torch.cat([x, point]), torch.cat([gain, -value])


def main(peer: str) -> None:
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    print(__import__(peer).__version__, flush=True)
    run = {"optuna": run_optuna, "botorch": run_botorch}[peer]
    while len(header := receive(6)):
        dim, objectives, noisy, initial, budget, seed = map(int, header)
        design = receive(initial * dim).reshape(initial, dim)
        print(run(design, objectives, bool(noisy), budget, seed), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])

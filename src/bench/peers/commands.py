"""The command line's jobs as scripts for scikit-learn and Optuna: commands.py JOB ARGUMENTS."""

import pickle
import subprocess
import sys

import numpy as np


def read(table):
    rows = np.loadtxt(table, delimiter=",", skiprows=1)
    return rows[:, :-1], rows[:, -1]


def fit(table):
    from sklearn.gaussian_process import GaussianProcessRegressor
    from sklearn.gaussian_process.kernels import ConstantKernel, Matern, WhiteKernel

    x, y = read(table)
    kernel = ConstantKernel() * Matern(np.ones(x.shape[1]), nu=2.5) + WhiteKernel(1e-3)
    with open(table + ".pickle", "wb") as model:
        pickle.dump(GaussianProcessRegressor(kernel, normalize_y=True).fit(x, y), model)


def predict(fitted, table):
    with open(fitted + ".pickle", "rb") as model:
        regressor = pickle.load(model)
    x, _ = read(table)
    rows = np.column_stack([x, *regressor.predict(x, return_std=True)])
    np.savetxt(sys.stdout.buffer, rows, fmt="%.17g", delimiter=",")


def new_study():
    import optuna

    sampler = optuna.samplers.GPSampler(seed=0, n_startup_trials=4, deterministic_objective=True)
    return optuna.create_study(sampler=sampler)


def suggest(table):
    import optuna

    space = {name: optuna.distributions.FloatDistribution(0, 1) for name in "abc"}
    study = new_study()
    for point, value in zip(*read(table)):
        params = dict(zip(space, point))
        study.add_trial(optuna.trial.create_trial(params=params, distributions=space, value=value))
    print(study.ask(space).params)


def optimize(budget, *command):
    def run(trial):
        point = [repr(trial.suggest_float(name, 0, 1)) for name in "ab"]
        return float(subprocess.check_output([*command, *point]))

    study = new_study()
    study.optimize(run, n_trials=int(budget))
    print(study.best_params)


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (fit, predict, suggest, optimize)}
    jobs[sys.argv[1]](*sys.argv[2:])

"""Runs PyVBMC, with its defaults, on a log-likelihood that the caller computes.

Arguments: the seed, then the lower and the upper bounds, each joined by commas. It prints
"at X..." and reads the log-likelihood there. At the end it prints "done", its own CPU seconds,
and the posterior's means and deviations.
"""

import sys
import time

import numpy as np
from pyvbmc import VBMC


def log_likelihood(x):
    print("at", *np.ravel(x), flush=True)
    # PyVBMC refuses a value that is not finite.
    return float(np.fmax(float(input()), -1e12))


def main():
    np.random.seed(int(sys.argv[1]))
    lower, upper = (np.array([text.split(",")], dtype=float) for text in sys.argv[2:4])
    margin = (upper - lower) / 10
    start = np.random.uniform(lower + margin, upper - margin)
    began = time.process_time()
    options = {"display": "off"}
    search = VBMC(log_likelihood, start, lower, upper, lower + margin, upper - margin, options)
    posterior, _ = search.optimize()
    seconds = time.process_time() - began
    draws, _ = posterior.sample(100_000)
    print("done", seconds, *draws.mean(axis=0), *draws.std(axis=0))


if __name__ == "__main__":
    main()

"""Times a Python peer: stopwatch.py WORKSPACE.mat SETUP TIMED SECONDS prints the fastest call."""

import sys
import timeit

import scipy.io

workspace, setup, timed, seconds = sys.argv[1:]
scope = {
    name: value.copy(order="C")
    for name, value in scipy.io.loadmat(workspace).items()
    if not name.startswith("__")
}
exec(setup, scope)
timer = timeit.Timer(timed, globals=scope)

best, calls, rounds, spent = float("inf"), 1, 0, 0.0
while spent < float(seconds) or (rounds < 3 and spent < 10 * float(seconds)):
    took = timer.timeit(calls)
    best, spent, rounds = min(best, took / calls), spent + took, rounds + 1
    calls *= 2 if took < 1e-3 else 1
print(f"\n{best:.6e}")

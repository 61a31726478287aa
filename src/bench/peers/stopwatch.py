"""Times a Python peer: stopwatch.py WORKSPACE.mat SETUP TIMED SECONDS prints the first and the
fastest call's seconds."""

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

first = timer.timeit(1)
best, calls, rounds, spent = first, 1, 1, first
while spent < float(seconds) or (rounds < 3 and spent < 10 * float(seconds)):
    took = timer.timeit(calls)
    best, spent, rounds = min(best, took / calls), spent + took, rounds + 1
    calls *= 2 if took < 1e-3 else 1
print(f"\n{first:.6e}\n{best:.6e}")

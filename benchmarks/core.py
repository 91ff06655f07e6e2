"""Float attributes of plain objects: frames, memory and import time."""

import gc
import statistics
import subprocess
import sys
import tracemalloc
from functools import partial

import tweenery as tw
from benchmarks._bare import loops
from benchmarks.harness import Figure, cost, frames, speedup, things
from benchmarks.peers import PEERS, reset_pgzero, start_ours

SIZES = (100, 10_000, 100_000)
VALUES = {"x": 100.0}
LONG = 1000.0


def frame_figure(size, at_least):
    count = max(200_000 // size, 3)

    def entrant(start):
        def set_up():
            reset_pgzero()
            return frames(start(things(size), VALUES, LONG), count)

        return set_up

    peers = {name: entrant(start) for name, start in PEERS.items()}
    name = f"Frame of {size:,} float attributes"
    return speedup(name, entrant(start_ours), peers, size * count, at_least, rounds_for(size))


def bare_figure(size):
    count = max(1_000_000 // size, 3)
    return cost(
        f"Frame of {size:,} float attributes, against a compiled setattr loop",
        lambda: frames(start_ours(things(size), VALUES, LONG), count),
        lambda: frames(partial(loops().floats, things(size), "x"), count),
        size * count,
        1.3,
        rounds_for(size),
    )


def rounds_for(size):
    return 3 if size > 10_000 else 9


def memory_figures(size):
    targets = things(size)
    start_ours(things(1), VALUES, LONG)
    engine = tw.Engine()
    update = engine.update
    tracemalloc.start()
    for target in targets:
        tw.to(target, VALUES, LONG, engine=engine)
    update(1 / 60)
    held = tracemalloc.get_traced_memory()[0]
    yield Figure(f"Memory of a running tween, among {size:,}", held / size, "bytes", at_most=600)
    if size == 10_000:
        collections = []
        gc.collect()
        gc.callbacks.append(lambda phase, info: collections.append(phase))
        update(1 / 60)
        before = tracemalloc.get_traced_memory()[0]
        for _ in range(200):
            update(1 / 60)
        grown = tracemalloc.get_traced_memory()[0] - before
        gc.callbacks.pop()
        yield Figure("Memory retained by a steady frame", grown // 200, "bytes", at_most=0)
        yield Figure("Collections in 200 steady frames", len(collections), "", at_most=0)
    tracemalloc.stop()


def import_seconds(module):
    script = f"from time import perf_counter as now; t = now(); import {module}; print(now() - t)"
    return float(subprocess.check_output([sys.executable, "-c", script]))


def import_figure():
    pairs = [(import_seconds("tweenery"), import_seconds("numpy")) for _ in range(11)]
    ours, theirs = (statistics.median(each) * 1000 for each in zip(*pairs, strict=True))
    value = statistics.median(a / b for a, b in pairs)
    detail = f"tweenery {ours:.0f} ms, numpy {theirs:.0f} ms"
    return Figure("Import time against NumPy's", value, "x the cost", at_most=0.333, detail=detail)


def run():
    for size in SIZES:
        yield frame_figure(size, 16 if tw.COMPILED else 1.5)
    if tw.COMPILED:
        for size in SIZES:
            yield bare_figure(size)
        for size in SIZES:
            yield from memory_figures(size)
        yield import_figure()

"""Ten times the work, for every workload: the time to make and play it, and its memory."""

import gc
import random
import tracemalloc

import tweenery as tw
from benchmarks import _table
from benchmarks.harness import TENFOLD, Figure, race, ratio

FRAMES = 5


def churn(engine, targets):
    """Each tween lasts 3 to 18 frames, and its completion starts the next."""
    pick = random.Random(2)

    def begin(target, seconds):
        def again():
            tw.to(target, {"x": 100.0 - target.x}, seconds, on_complete=again, engine=engine)

        # A first leg of any length spreads the endings evenly over the frames.
        first = seconds * pick.uniform(0.01, 1)
        tw.to(target, {"x": 100.0}, first, on_complete=again, engine=engine)

    for target in targets:
        begin(target, pick.uniform(0.05, 0.3))


def replacing(engine, targets):
    def frame(dt):
        for target in targets:
            tw.to(target, {"x": target.x + 50}, 2.0, engine=engine)
        engine.update(dt)

    return frame


WORKLOADS = {
    **_table.WORKLOADS,
    "Constant creation and completion": _table.Workload(churn),
    "Replacing each tween every frame": _table.Workload(replacing),
}


def life(workload, size, engines=1):
    def set_up():
        batches = [[workload.make() for _ in range(size)] for _ in range(engines)]

        def work():
            updates = [workload.start(targets) for targets in batches]
            for update in updates * FRAMES:
                update(1 / 60)

        return work

    return set_up


def memory(workload, size):
    work = life(workload, size)()
    gc.collect()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def time_figure(name):
    """Ten small engines side by side load the caches and the collector as one large one does."""
    workload = WORKLOADS[name]
    times = race({"one": life(workload, 10_000), "ten": life(workload, 1000, engines=10)}, 3)
    value = 10 * ratio(times["one"], times["ten"])
    return Figure(f"{name}, 10,000 against 1,000", value, "x the time", at_most=TENFOLD)


def run():
    yield from map(time_figure, WORKLOADS)
    name = "Mixed eases and durations"
    times = race({size: life(WORKLOADS[name], size) for size in (100_000, 10_000)}, 3)
    title = f"{name}, 100,000 against 10,000, with the effects of caches"
    yield Figure(title, ratio(times[100_000], times[10_000]), "x the time")
    growth = {name: memory(each, 10_000) / memory(each, 1000) for name, each in WORKLOADS.items()}
    worst = max(growth, key=growth.get)
    title = "Peak memory of the workload that grows most, 10,000 against 1,000"
    yield Figure(title, growth[worst], "x the memory", at_most=TENFOLD, detail=worst)

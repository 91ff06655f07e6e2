"""Making routes, which measures them."""

import random
import statistics

from benchmarks.harness import Figure, race
from tweenery import routes

COUNT = 20


def making(make):
    pick = random.Random(0)
    jobs = [[(pick.uniform(0, 500), pick.uniform(0, 300)) for _ in range(6)] for _ in range(COUNT)]
    return lambda: lambda: [make(points) for points in jobs]


def run():
    makers = {"spline": routes.spline, "polyline": routes.polyline}
    for name, times in race({name: making(make) for name, make in makers.items()}).items():
        micros = statistics.median(times) / COUNT * 1e6
        yield Figure(f"Making a {name} through six points", micros, "us", at_most=240)

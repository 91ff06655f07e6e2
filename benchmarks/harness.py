"""Times rivals in turn, so that a machine whose speed drifts treats them alike."""

import gc
import os
import statistics
import time
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass
class Figure:
    """One measured number, and the bound that it should meet."""

    name: str
    value: float
    unit: str = "x"
    at_least: float | None = None
    at_most: float | None = None
    detail: str = ""
    # Where a target reads "this or that", the figure for "that".
    otherwise: "Figure | None" = None

    @property
    def met(self):
        if self.otherwise and self.otherwise.met:
            return True
        too_low = self.at_least is not None and self.value < self.at_least
        return not too_low and not (self.at_most is not None and self.value > self.at_most)

    @property
    def reading(self):
        digits = 2 if self.value < 10 and self.value % 1 else 1 if self.unit[:1] == "x" else 0
        text = f"{self.value:,.{digits}f} {self.unit}".strip()
        return f"{text}; {self.otherwise.reading}" if self.otherwise else text

    @property
    def target(self):
        text = "" if self.at_most is None else f"at most {self.at_most:g}"
        if self.at_least is not None:
            text = f"at least {self.at_least:g}"
        return f"{text}, or {self.otherwise.target}" if self.otherwise else text

    def __str__(self):
        verdict = self.target and f"[{self.target}: {'met' if self.met else 'MISSED'}]"
        return " ".join(filter(None, [f"{self.name}:", self.reading, verdict, self.detail]))


def wanted(names):
    """The names that hold the text of TWEENERY_BENCH_ONLY, in any case. Without it, all."""
    text = os.environ.get("TWEENERY_BENCH_ONLY", "").lower()
    return [name for name in names if text in name.lower()]


def race(entrants, rounds=9):
    """The CPU seconds of each entrant in each round.

    An entrant is a function that sets its work up and returns the function to time.
    """
    times = {name: [] for name in entrants}
    for _ in range(rounds):
        for name, set_up in entrants.items():
            with no_collections():
                work = set_up()
            started = time.thread_time()
            work()
            times[name].append(time.thread_time() - started)
            del work
    return times


@contextmanager
def no_collections():
    """For a large set-up that is not timed: one collection at its end, in place of many."""
    gc.disable()
    try:
        yield
    finally:
        gc.collect()
        gc.enable()


def ratio(numerators, denominators):
    """The median of the rounds' ratios."""
    return statistics.median(a / b for a, b in zip(numerators, denominators, strict=True))


def per_item(times, items):
    """Each entrant's median time for one piece of work, as text."""
    each = {name: statistics.median(rounds) / items * 1e9 for name, rounds in times.items()}
    return ", ".join(f"{name} {ns:,.{1 if ns < 10 else 0}f} ns" for name, ns in each.items())


def speedup(name, ours, peers, items, at_least=None, rounds=9):
    """How many times faster we are than the fastest peer. One run does `items` pieces of work."""
    times = race({"tweenery": ours, **peers}, rounds)
    value = min(ratio(times[peer], times["tweenery"]) for peer in peers)
    return Figure(name, value, "x faster", at_least=at_least, detail=per_item(times, items))


def cost(name, ours, baseline, items, at_most=None, rounds=9):
    """How many times the baseline's time we take."""
    times = race({"this": ours, "baseline": baseline}, rounds)
    value = ratio(times["this"], times["baseline"])
    return Figure(name, value, "x the cost", at_most=at_most, detail=per_item(times, items))


def frames(update, count, dt=1 / 60):
    """The work of `count` frames, after a first one that is not timed."""
    update(dt)

    def work():
        for _ in range(count):
            update(dt)

    return work


# The bound for "costs the same", which leaves room for noise.
SAME = 1.25
# The bound for "ten times the work takes ten times as long".
TENFOLD = 12


class Thing:
    def __init__(self):
        self.x = 0.0
        self.y = 0.0


def things(count):
    return [Thing() for _ in range(count)]

"""The frame of float attributes, against GSAP and tween.js on plain objects under Node."""

import json
import math
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import tweenery as tw
from benchmarks.harness import Figure, no_collections, per_item, ratio, things

PACKAGES = {"GSAP": ("gsap", 3), "tween.js": ("@tweenjs/tween.js", 25)}
SCRIPT = Path(__file__).with_name("frames.cjs")
SIZES = (100, 10_000, 100_000)
SECONDS = 2000
# The first rounds let V8 optimise, and are not counted.
WARM_UP, ROUNDS = 5, 9


def install(folder, packages=PACKAGES):
    """Installs the libraries, and gives each one's version."""
    npm = shutil.which("npm")
    if not npm:
        raise SystemExit("this benchmark needs Node and npm on the PATH")
    wanted = [f"{package}@{major}" for package, major in packages.values()]
    options = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund"]
    subprocess.run([npm, "install", *options, *wanted], check=True, stdout=subprocess.DEVNULL)
    versions = {}
    for library, (package, _) in packages.items():
        manifest = Path(folder, "node_modules", package, "package.json")
        versions[library] = json.loads(manifest.read_text("utf-8"))["version"]
    return versions


def ours(size):
    """Gives a function that plays frames, and returns their seconds and the first target's x."""
    engine, targets = tw.Engine(on_error="raise"), things(size)
    with no_collections():
        for target in targets:
            tw.to(target, {"x": 100.0}, SECONDS, engine=engine)

    def play(count):
        began = time.thread_time()
        for _ in range(count):
            engine.update(1 / 60)
        return time.thread_time() - began, targets[0].x

    return play


def theirs(library, size, folder, stack):
    """The same, in a process of the library's own that lives until `stack` closes."""
    child = subprocess.Popen(
        ["node", SCRIPT, library, str(size), str(SECONDS)],
        env={**os.environ, "NODE_PATH": str(Path(folder, "node_modules"))},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    return player(stack.enter_context(child))


def player(child):
    """Plays frames in a process that answers each count with their seconds and a number."""

    def play(count):
        print(count, file=child.stdin, flush=True)
        seconds, x = map(float, child.stdout.readline().split())
        return seconds, x

    return play


def figure(size, folder, versions):
    count = max(500_000 // size, 3)
    with ExitStack() as stack:
        sides = {"tweenery": ours(size)}
        for library, version in versions.items():
            sides[f"{library} {version}"] = theirs(library, size, folder, stack)
        rounds = [{n: play(count) for n, play in sides.items()} for _ in range(WARM_UP + ROUNDS)]
    shown = {name: x for name, (_, x) in rounds[-1].items()}
    if not all(math.isclose(x, shown["tweenery"], rel_tol=1e-3) for x in shown.values()):
        raise AssertionError(f"the sides did different work: {shown}")
    times = {name: [each[name][0] for each in rounds[WARM_UP:]] for name in sides}
    value = min(ratio(times[name], times["tweenery"]) for name in sides if name != "tweenery")
    title = f"Frame of {size:,} float attributes"
    return Figure(title, value, "x faster", at_least=1, detail=per_item(times, size * count))


def run():
    with tempfile.TemporaryDirectory() as folder:
        versions = install(folder)
        for size in SIZES:
            yield figure(size, folder, versions)

"""Playing a motion from a file against making the same calls in code."""

import os
import tempfile
import time
from pathlib import Path

import tweenery as tw
from benchmarks.harness import Figure, cost, frames, per_item, ratio
from tweenery.files import load_motions

COUNT = 1000
FRAMES = 10
TEXT = """
[plain]
to = { x = 100 }
duration = 3

[fade_in]
from = { alpha = 0 }
duration = 3
ease = "sine.out"
delay = 0.01

[hit]
steps = [
  { to = { tint = "#ffffff" }, duration = 0.5, loop_type = "yoyo" },
  { shake = { pos = 6 }, duration = 3, at = "<" },
  { event = "recovered" },
]

[pop]
spring = { x = 100 }
duration = 1
bounce = 0.4

[bob]
clip = { x = { "0" = 0, "0.25" = -4, "0.5" = 0 } }
loops = -1
"""
BOB = tw.Clip({"x": {0: 0, 0.25: -4, 0.5: 0}}, loops=-1)


class Sprite:
    def __init__(self):
        self.x, self.alpha, self.pos, self.tint = 0.0, 1.0, (0.0, 0.0), "#808080"


def heard(name):
    pass


def hit(sprite):
    flash = tw.to(sprite, {"tint": "#ffffff"}, 0.5, loop_type="yoyo")
    line = tw.timeline().add(flash).add(tw.shake(sprite, {"pos": 6}, 3), "<")
    return line.add(lambda: heard("recovered"))


# Each row has the motion's name, and the same in code.
ROWS = {
    "a tween": ("plain", lambda sprite: tw.to(sprite, {"x": 100}, 3)),
    "a tween with options": (
        "fade_in",
        lambda sprite: tw.from_(sprite, {"alpha": 0}, 3, ease="sine.out", delay=0.01),
    ),
    "three steps": ("hit", hit),
    "a spring": ("pop", lambda sprite: tw.spring(sprite, {"x": 100}, 1, 0.4)),
    "a clip": ("bob", lambda sprite: BOB.play(sprite)),
}


def from_file(motions, name):
    if name == "hit":
        return lambda sprite: motions[name].play(sprite, heard)
    return lambda sprite: motions[name].play(sprite)


def starting(play):
    def set_up():
        tw.default_engine().reset()
        sprites = [Sprite() for _ in range(COUNT)]

        def work():
            for sprite in sprites:
                play(sprite)

        return work

    return set_up


def running(play):
    def set_up():
        start = starting(play)()
        start()
        work = frames(tw.update, FRAMES)
        return lambda keep_alive=start: work()

    return set_up


def lone_plays(title, ours, baseline, at_most):
    """Each comes after other work, so a watched one has a look at its file to itself."""
    times = {"this": [], "baseline": []}
    for _ in range(COUNT):
        for name, play in (("this", ours), ("baseline", baseline)):
            tw.default_engine().reset()
            sprite = Sprite()
            started = time.perf_counter()
            play(sprite)
            times[name].append(time.perf_counter() - started)
    value = ratio(times["this"], times["baseline"])
    return Figure(title, value, "x the cost", at_most=at_most, detail=per_item(times, 1))


def after_a_look(play, path):
    """To see a change at the very next play, anything must at least ask for the file's times."""
    return lambda sprite: (os.stat(path), play(sprite))


def run():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "motions.toml")
        path.write_text(TEXT)
        files = {"a file": load_motions(path), "a watched file": load_motions(path, watch=True)}
        for source, motions in files.items():
            for row, (name, code) in ROWS.items():
                title = f"Starting {row} from {source}, against code"
                yield cost(title, starting(from_file(motions, name)), starting(code), COUNT, 1, 15)
        watched = files["a watched file"]
        for row in ("a tween", "three steps"):
            name, code = ROWS[row]
            title = f"Starting {row} from a watched file, once in a while, against code"
            yield lone_plays(title, from_file(watched, name), code, 1)
            title = f"The limit for {row}: code and one os.stat(), against code"
            yield lone_plays(title, after_a_look(code, str(path)), code, None)
        title = "A frame of three steps from a watched file, against code"
        yield cost(title, running(from_file(watched, "hit")), running(hit), COUNT * FRAMES, 1, 7)
    tw.default_engine().reset()

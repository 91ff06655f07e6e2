"""A frame of characters that each blend two glTF clips, against pygfx's and three.js's mixers.

The model is made here, in the shape of Khronos's Fox. With TWEENERY_BENCH_MODEL=PATH it is that
.glb, and its last two animations. pygfx and tweenery both write to plain objects.
"""

import copy
import json
import math
import os
import struct
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import numpy as np

import tweenery as tw
from benchmarks import javascript
from benchmarks.harness import Figure, no_collections, per_item, ratio, wanted
from tweenery.files import load_gltf

SCRIPT = Path(__file__).with_name("skeletons.mjs")
# Characters, and the frames of a round.
SIZES = {100: 10, 10_000: 1}
WARM_UP, ROUNDS = 2, 5
JOINTS, KEYS, KEYS_A_SECOND = 20, {"Walk": 18, "Run": 25}, 24


def write_model(path):
    """In each clip the first joint moves and all of them turn."""
    data, views, accessors, animations = bytearray(), [], [], []

    def accessor(array, kind):
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": 4 * array.size})
        data.extend(array.astype("<f4").tobytes())
        entry = {"bufferView": len(accessors), "componentType": 5126}
        accessors.append({**entry, "count": len(array), "type": kind})
        return len(accessors) - 1

    random = np.random.default_rng(0)
    for name, count in KEYS.items():
        times = accessor(np.arange(count) / KEYS_A_SECOND, "SCALAR")
        cycle = np.linspace(0, math.tau, count)[:, None]
        outputs = {(0, "translation"): accessor(np.sin(cycle + random.normal(size=3)), "VEC3")}
        for joint in range(JOINTS):
            turns = 0.3 * np.sin(cycle + random.uniform(0, math.tau, 4)) + (0, 0, 0, 1)
            turns /= np.linalg.norm(turns, axis=1, keepdims=True)
            outputs[joint, "rotation"] = accessor(turns, "VEC4")
        channels = [
            {"sampler": index, "target": {"node": joint, "path": part}}
            for index, (joint, part) in enumerate(outputs)
        ]
        samplers = [{"input": times, "output": output} for output in outputs.values()]
        animations.append({"name": name, "channels": channels, "samplers": samplers})
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": list(range(JOINTS))}],
        "nodes": [{"name": f"joint{joint}"} for joint in range(JOINTS)],
        "buffers": [{"byteLength": len(data)}],
        "bufferViews": views,
        "accessors": accessors,
        "animations": animations,
    }
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(data), b"BIN") + data
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
    return path


def speed(character):
    """They differ, so that the characters are soon out of step."""
    return 1 + character % 100 / 50


def timed(update, first_rotation):
    """Gives a function that plays frames, and returns their seconds and the size of a turn's w."""

    def play(count):
        began = time.thread_time()
        for _ in range(count):
            update(1 / 60)
        return time.thread_time() - began, abs(first_rotation())

    return play


class Joint:
    def __init__(self):
        self.translation, self.scale = (0.0, 0.0, 0.0), (1.0, 1.0, 1.0)
        self.rotation = (1.0, 0.0, 0.0, 0.0)


def ours(model, size):
    content = model.read_bytes()
    document = json.loads(content[20 : 20 + struct.unpack_from("<I", content, 12)[0]])
    targets = [channel["target"] for channel in document["animations"][-1]["channels"]]
    watched = next(target["node"] for target in targets if target["path"] == "rotation")
    engine, clips = tw.Engine(on_error="raise"), load_gltf(model, loops=-1)
    skeletons = [[Joint() for _ in document["nodes"]] for _ in range(size)]
    for character, skeleton in enumerate(skeletons):
        animator = tw.Animator(skeleton, clips, engine=engine)
        animator.blend(dict.fromkeys(list(clips)[-2:], 0.5))
        animator.time_scale = speed(character)
    return timed(engine.update, lambda: skeletons[-1][watched].rotation[0])


class PygfxJoint:
    """Cheaper to write than pygfx's own Bone, so that only its mixer is measured."""

    def __init__(self):
        self.local = SimpleNamespace(position=np.zeros(3), rotation=np.eye(4)[3], scale=np.ones(3))


def pygfx(model, size):
    import pygfx as gfx

    clips = gfx.load_gltf(model, quiet=True).animations[-2:]
    cycle = sum(float(clip.duration) for clip in clips) / 2
    mixers = [gfx.AnimationMixer() for _ in range(size)]
    for character, mixer in enumerate(mixers):
        joints = {track.target: PygfxJoint() for clip in clips for track in clip.tracks}
        for clip in clips:
            tracks = [copy.copy(track) for track in clip.tracks]
            for track in tracks:
                track.target = joints[track.target]
                track.interpolation = type(track.interpolation)(track.times, track.values)
            action = mixer.clip_action(gfx.AnimationClip(clip.name, float(clip.duration), tracks))
            action.weight, action.time_scale = 0.5, speed(character) * float(clip.duration) / cycle
            action.play()
    watched = next(track.target for track in tracks if track.path == "rotation")

    def update(dt):
        for mixer in mixers:
            mixer.update(dt)

    return timed(update, lambda: watched.local.components[1][3])


def three(model, size, folder, stack):
    command = ["node", "--max-old-space-size=4096", SCRIPT, folder, model, str(size)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return javascript.player(stack.enter_context(subprocess.Popen(command, text=True, **pipes)))


def figures(model, size, folder, title):
    count = SIZES[size]
    with ExitStack() as stack:
        with no_collections():
            sides = {"tweenery": ours(model, size), "pygfx": pygfx(model, size)}
        sides["three.js"] = three(model, size, folder, stack)
        rounds = [{n: play(count) for n, play in sides.items()} for _ in range(WARM_UP + ROUNDS)]
    shown = {name: w for name, (_, w) in rounds[-1].items()}
    if not all(math.isclose(w, shown["tweenery"], abs_tol=1e-3) for w in shown.values()):
        raise AssertionError(f"the sides did different work: {shown}")
    times = {name: [each[name][0] for each in rounds[WARM_UP:]] for name in sides}
    for peer, at_least in (("pygfx", 10), ("three.js", None)):
        detail = per_item({name: times[name] for name in ("tweenery", peer)}, size * count)
        value = ratio(times[peer], times["tweenery"])
        yield Figure(f"{title}, against {peer}", value, "x faster", at_least, detail=detail)


def run():
    with tempfile.TemporaryDirectory() as folder:
        javascript.install(folder, {"three.js": ("three", "0.188")})
        given = os.environ.get("TWEENERY_BENCH_MODEL")
        model = Path(given) if given else write_model(Path(folder, "skeleton.glb"))
        titles = {f"Frame of {size:,} characters, two clips blended": size for size in SIZES}
        for title in wanted(titles):
            yield from figures(model, titles[title], folder, title)

"""glTF clips, and their playbacks, are copied and pickled."""

import copy
import pickle

import pytest

import tweenery as tw
from tweenery.files import load_gltf


def pickled(value):
    blob = pickle.dumps(value)
    assert b"._" not in blob
    return pickle.loads(blob)


both_ways = pytest.mark.parametrize("twin_of", [copy.deepcopy, pickled])
NAMES = ("hip", "it's [1].x")


@pytest.fixture
def file(gltf):
    file = gltf(*NAMES)
    file.channel(0, "rotation", [0, 1], [(0, 0, 0, 1), (0.1, 0.7, -0.5, 0.5)])
    keys = [(0, 0, 0), (0, 0, 0), (9, 0, 1), (1, 1, 1), (1, 2, 3), (0, 0, 0)]
    file.channel(1, "translation", [0, 1], keys, "CUBICSPLINE")
    file.channel(1, "scale", [0, 0.5], [(1, 1, 1), (2, 3, 4)], "STEP", name="grow")
    return file


def run(look):
    seen = [tw.update(0.15) or look() for _ in range(8)]
    assert len({repr(each) for each in seen}) > 2
    return seen


@both_ways
@pytest.mark.parametrize("is_named", [True, False])
def test_clips_and_an_animator_in_mid_fade_go_on(twin_of, file, node, is_named):
    clips = twin_of(load_gltf(file.save(), loops=2))
    nodes = {name: node() for name in NAMES} if is_named else [node(), node()]
    animator = tw.Animator(nodes, clips, fade=0.5)
    animator.play("grow")
    tw.update(0.6)
    animator.play("move")
    tw.update(0.2)
    twin_nodes, twin = twin_of((nodes, animator))
    for own, other in run(lambda: (repr(nodes), repr(twin_nodes))):
        assert own == other
    assert twin.current == "move"


@both_ways
def test_a_copy_of_a_panda3d_model_goes_on(twin_of, file):
    core = pytest.importorskip("panda3d.core", exc_type=ImportError)
    loader = pytest.importorskip("gltf", exc_type=ImportError)
    model = core.NodePath(loader.load_model(str(file.save())))
    tween = load_gltf(file.save())["move"].play(model)
    tw.update(0.2)
    twin, _ = twin_of((model, tween))

    def pose(root):
        return [(tuple(each.get_pos()), tuple(each.get_quat())) for each in root.children]

    for own, other in run(lambda: (pose(model), pose(twin))):
        assert own == other

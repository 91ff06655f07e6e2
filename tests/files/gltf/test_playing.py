"""What glTF animations show, against SciPy's splines and rotations."""

import gc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tweenery as tw
from tweenery.files import load_gltf

np = pytest.importorskip("numpy")
interpolate = pytest.importorskip("scipy.interpolate")
transform = pytest.importorskip("scipy.spatial.transform")
Rotation, Slerp = transform.Rotation, transform.Slerp

WIDTHS = {"translation": 3, "rotation": 4, "scale": 3, "weights": 2}
SLIDE = (0, "translation", [0, 2], [(0, 0, 0), (2, 4, 6)])


def rotation_of(w_first):
    w, x, y, z = w_first
    assert np.hypot(np.hypot(w, x), np.hypot(y, z)) == pytest.approx(1)
    return Rotation.from_quat((x, y, z, w))


def expected(path, interpolation, times, keys, time):
    """`keys` has an in-tangent, a value and an out-tangent for each time."""
    values, before = keys[:, 1], np.searchsorted(times, time, "right") - 1
    if before in (-1, len(times) - 1) or interpolation == "STEP":
        return values[max(before, 0)]
    pair = slice(before, before + 2)
    if interpolation == "CUBICSPLINE":
        slopes = [keys[before, 2], keys[before + 1, 0]]
        return interpolate.CubicHermiteSpline(times[pair], values[pair], slopes)(time)
    if path == "rotation":
        return Slerp(times[pair], Rotation.from_quat(values[pair]))(time).as_quat()
    return interpolate.interp1d(times[pair], values[pair], axis=0)(time)


@pytest.mark.parametrize("interpolation", ["STEP", "LINEAR", None, "CUBICSPLINE"])
@pytest.mark.parametrize("path", WIDTHS)
@settings(max_examples=8)
@given(seed=st.integers(0, 2**32), count=st.integers(1, 6))
def test_keys_are_interpolated_as_the_format_says(gltf, node, path, interpolation, seed, count):
    random = np.random.default_rng(seed)
    times = np.cumsum(random.integers(1, 8, count)) / 8
    keys = random.normal(size=(count, 3, WIDTHS[path]))
    if path == "rotation":
        keys[:, 1] /= np.linalg.norm(keys[:, 1], axis=1, keepdims=True)
    stored = keys if interpolation == "CUBICSPLINE" else keys[:, 1]
    file = gltf("hip", "clock")
    rows = stored.ravel() if path == "weights" else stored.reshape(-1, WIDTHS[path])
    file.channel(0, path, times, rows, interpolation)
    file.channel(1, "scale", [0, 6], [(1, 1, 1)] * 2)
    nodes = [node(), node()]
    handle = load_gltf(file.save())["move"].play(nodes)
    assert handle.duration == 6
    for time in random.permutation([0, *times, *random.uniform(0, times[-1] + 0.2, 12)]):
        handle.seek(float(time))
        shown, right = getattr(nodes[0], path), expected(path, interpolation, times, keys, time)
        if path == "rotation":
            assert (rotation_of(shown).inv() * Rotation.from_quat(right)).magnitude() < 1e-4
        else:
            assert shown == pytest.approx(tuple(right), abs=1e-5)
    handle.kill()


@pytest.mark.parametrize("form", ["embedded", "separate", "binary"])
def test_each_form_of_file_plays(gltf, node, engine, form):
    file, hip = gltf(), node()
    file.channel(*SLIDE)
    handle = load_gltf(str(file.save(form)))["move"].play([hip])
    engine.update(0.5)
    assert hip.translation == (0.5, 1, 1.5)
    engine.update(2)
    assert (hip.translation, handle.reason) == ((2, 4, 6), tw.Reason.COMPLETED)


@pytest.mark.parametrize(
    ("code", "stored", "shown"),
    [
        ("b", (-128, 127), (-1, 1)),
        ("B", (51, 255), (0.2, 1)),
        ("h", (-32768, -32767), (-1, -1)),
        ("H", (13107, 0), (0.2, 0)),
    ],
)
def test_normalised_integers(gltf, node, code, stored, shown):
    file, face = gltf(), node()
    file.channel(0, "weights", [1], file.accessor(stored, code, normalized=True))
    load_gltf(file.save())["move"].play([face]).complete()
    assert face.weights == pytest.approx(shown)


@pytest.mark.parametrize("has_base", [False, True])
def test_a_sparse_accessor(gltf, node, has_base):
    file, hip = gltf(), node()
    sparse = {
        "count": 2,
        "indices": {"bufferView": file.view([(1, 3)], "B"), "componentType": 5121},
        "values": {"bufferView": file.view([(9,), (1, 2, 3), (4, 5, 6)]), "byteOffset": 4},
    }
    output = file.accessor([(7, 7, 7)] * 4, sparse=sparse)
    if not has_base:
        del file.json["accessors"][output]["bufferView"]
    file.channel(0, "translation", [0, 1, 2, 3], output)
    handle, base = load_gltf(file.save())["move"].play([hip]), (7 * has_base,) * 3
    for time, value in enumerate([base, (1, 2, 3), base, (4, 5, 6)]):
        handle.seek(time)
        assert hip.translation == value


def test_values_with_a_stride(gltf, node):
    file, hip = gltf(), node()
    file.channel(0, "translation", [0, 2], file.accessor([(0, 0, 0), (2, 4, 6)], padding=8))
    load_gltf(file.save())["move"].play([hip]).seek(1)
    assert hip.translation == (1, 2, 3)


def test_keys_before_zero_and_at_one_time(gltf, node):
    file, hip = gltf(), node()
    file.channel(0, "translation", [-1, 1, 1, 2], [(x, 0, 0) for x in (0, 2, 10, 20)])
    handle = load_gltf(file.save())["move"].play([hip])
    assert handle.duration == 2
    for time, x in {0.5: 1.5, 0: 1, 1: 10, 1.5: 15}.items():
        handle.seek(time)
        assert hip.translation[0] == x


def test_names_keep_their_order_and_none_is_lost(gltf):
    file = gltf()
    for name in ("Walk", None, "Run", "Walk", "Walk_3", "走る"):
        file.channel(*SLIDE, name=name)
    names = ["Walk", "animation_1", "Run", "Walk_3_", "Walk_3", "走る"]
    assert list(load_gltf(file.save())) == names
    assert load_gltf(gltf().save()) == {}


def test_nodes_are_found_by_index_or_name_and_may_be_mappings(gltf, node):
    file = gltf("still", "hip", None, "tail")
    for index in (1, 2, 3):
        file.channel(index, "translation", [0, 1], [(0, 0, 0), (index, 0, 0)])
    clip = load_gltf(file.save())["move"]
    hip, unnamed = node(), {"translation": [0.0, 0.0, 0.0]}
    clip.play({"hip": hip, 2: unnamed, "tail": None}).complete()
    assert (hip.translation, unnamed["translation"]) == ((1, 0, 0), [2, 0, 0])
    tail = node()
    clip.play((None, None, None, tail)).complete()
    assert tail.translation == (3, 0, 0)


def test_nodes_keep_their_own_types(gltf, node):
    glm = pytest.importorskip("pyglm.glm")
    file = gltf("a", "b")
    for index in (0, 1):
        file.channel(index, *SLIDE[1:])
        file.channel(index, "rotation", [0, 2], [(0, 0, 0, 1), (0.8, 0, 0, -0.6)])
    first = node(translation=glm.vec3(), rotation=glm.quat())
    second = node(translation=np.zeros(3), rotation=np.array([1.0, 0, 0, 0]))
    load_gltf(file.save())["move"].play([first, second]).seek(1)
    assert (first.translation, type(first.rotation)) == (glm.vec3(1, 2, 3), glm.quat)
    assert second.translation.tolist() == [1, 2, 3]
    assert second.rotation.tolist() == pytest.approx([0.8**0.5, -(0.2**0.5), 0, 0])
    assert [first.rotation.w, first.rotation.x] == pytest.approx(second.rotation[:2])


def test_a_cubic_rotation_between_opposite_signs_has_no_gap(gltf, node):
    file, hip, flat = gltf(), node(), (0, 0, 0, 0)
    keys = [flat, (0, 0, 1, 0), flat, flat, (0, 0, -1, 0), flat]
    file.channel(0, "rotation", [0, 1], keys, "CUBICSPLINE")
    handle = load_gltf(file.save())["move"].play([hip])
    for time in (0.25, 0.5, 0.75):
        handle.seek(time)
        assert abs(hip.rotation[3]) == 1


@pytest.mark.parametrize(
    ("keys", "error", "message"),
    [
        (["hip", 1], LookupError, r"node 2 \('leg'\).* give it None"),
        (["Hip", 1, 2], LookupError, r"node 0 \('hip'\).*did you mean 'Hip'"),
        (["hip", "leg"], ValueError, r"node 1 \('leg'\).* by its index"),
        (2, IndexError, r"node 2 \('leg'\).* has only 2"),
        (None, TypeError, "list of nodes"),
    ],
)
def test_a_node_that_cannot_be_found_is_named(gltf, node, engine, keys, error, message):
    file = gltf("hip", "leg", "leg")
    for index in range(3):
        file.channel(index, *SLIDE[1:])
    clip = load_gltf(file.save())["move"]
    nodes = [node(), node()] if keys == 2 else {key: node() for key in keys} if keys else node()
    with pytest.raises(error, match=f"model.gltf.*{message}"):
        clip.play(nodes)
    assert len(engine) == 0


def test_pointers_to_nodes_play_and_others_are_reported(gltf, node):
    file, hip = gltf(), node()
    for pointer in ("/nodes/0/translation", "/materials/0/emissiveFactor"):
        extensions = {"KHR_animation_pointer": {"pointer": pointer}}
        file.channel(*SLIDE)["target"] = {"path": "pointer", "extensions": extensions}
    file.channel(*SLIDE, name="glow")["target"] = {"path": "pointer", "extensions": extensions}
    with pytest.warns(
        UserWarning, match="model.gltf.* 2 of its channels.*/materials/0/emiss"
    ) as said:
        clips = load_gltf(file.save())
    assert [warning.filename for warning in said] == [__file__]
    clips["move"].play([hip]).complete()
    assert hip.translation == (2, 4, 6)
    assert clips["glow"].play([hip]).duration == 2


@pytest.fixture(scope="module")
def gaits(gltf):
    """Walk turns the leg about x in 1 s. Run turns it about y in 2 s, and lifts the tail."""
    file = gltf("hip", "leg", "tail")
    for name, seconds, axis in (("Walk", 1, "x"), ("Run", 2, "y")):
        turns = Rotation.from_euler(axis, [[0], [120]], degrees=True).as_quat()
        file.channel(0, "translation", [0, seconds], [(0, 0, 0), (seconds * 4, 0, 0)], name=name)
        file.channel(1, "rotation", [0, seconds], turns * (-1 if axis == "y" else 1), name=name)
    file.channel(2, "translation", [0], [(0, 8, 0)], name="Run")
    return file.save()


@pytest.mark.parametrize("by_name", [False, True])
def test_a_blend_is_the_weighted_mean_at_a_shared_phase(gaits, node, engine, by_name):
    hip, leg, tail = nodes = [node(), node(), node(translation=(0, 4, 0))]
    target = {"hip": hip, "leg": leg, "tail": tail} if by_name else nodes
    animator = tw.Animator(target, load_gltf(gaits, loops=-1))
    animator.blend({"Walk": 0.75, "Run": 0.25})
    for _ in range(9):
        engine.update(0.23)
        phase = hip.translation[0] / 5
        ends = Rotation.from_rotvec([(120 * phase, 0, 0), (0, 120 * phase, 0)], degrees=True)
        assert 0 < phase < 1
        assert (rotation_of(leg.rotation).inv() * Slerp([0, 1], ends)(0.25)).magnitude() < 1e-5
        assert tail.translation == pytest.approx((0, 5, 0))


def test_a_tween_of_a_node_covers_the_animator(gaits, node, engine):
    nodes = [node(), node(), node()]
    animator = tw.Animator(nodes, load_gltf(gaits, loops=-1))
    animator.play("Run")
    engine.update(0.25)
    tw.to(nodes[0], {"translation": (0, 0, 9)}, 0.5)
    engine.update(0.25)
    assert nodes[0].translation[2] == 4.5
    engine.update(0.5)
    engine.update(0.5)
    assert nodes[0].translation == (6, 0, 0)


def test_one_clip_can_be_given_loops_and_events(gaits, node, engine):
    clips = load_gltf(gaits)
    clips["Walk"] = clips["Walk"].replace(loops=-1, events={0.5: "step"})
    nodes, heard = [node(), node(), node()], []
    animator = tw.Animator(nodes, clips)
    animator.on("event", heard.append)
    animator.play("Walk")
    engine.update(2.75)
    assert (heard, nodes[0].translation) == (["step"] * 3, (3, 0, 0))
    animator.play("Run")
    engine.update(5)
    assert nodes[0].translation == (8, 0, 0)
    with pytest.raises(TypeError, match=r"load_gltf.*did you mean 'loops'"):
        load_gltf(gaits, loop=-1)


def test_an_endless_clip_goes_on_when_only_the_nodes_are_kept(gaits, node, engine):
    hip, leg, tail = node(), node(), node()
    load_gltf(gaits)["Walk"].play([hip, leg, tail], loops=-1)
    gc.collect()
    engine.update(1.5)
    assert hip.translation == (2, 0, 0)

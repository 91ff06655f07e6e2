"""glTF animations on models that panda3d-gltf has loaded."""

import gc
import math

import pytest

import tweenery as tw
from tweenery.files import load_gltf

core = pytest.importorskip("panda3d.core", exc_type=ImportError)
loader = pytest.importorskip("gltf", exc_type=ImportError)
Actor = pytest.importorskip("direct.actor.Actor", exc_type=ImportError).Actor

POSE = {"translation": (1, 2, 3), "rotation": (0.1, 0.7, -0.5, 0.5), "scale": (2, 3, 4)}
REST = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}
TRIANGLE = [(0, 0, 0), (1, 0, 0), (0, 1, 0)]


def model_of(file):
    return core.NodePath(loader.load_model(str(file.save())))


def pose(file, node):
    for path, value in POSE.items():
        file.channel(node, path, [0, 1], [REST[path], value])


def add_mesh(file, node, **attributes):
    morphs = [[(0, 0, 2)] * 3, [(4, 0, 0)] * 3]
    primitive = {
        "attributes": {"POSITION": file.accessor(TRIANGLE), **attributes},
        "targets": [{"POSITION": file.accessor(morph)} for morph in morphs],
    }
    mesh = {"name": "skin", "primitives": [primitive], "weights": [0, 0]}
    file.json["nodes"][node]["mesh"] = file.add("meshes", mesh)


def skinned(gltf):
    """A triangle that follows the second of two joints, which rests 5 above the first."""
    file = gltf("rig", "hip", "leg", "body")
    rig, hip, leg, body = file.json["nodes"]
    rig["children"], hip["children"], leg["translation"], body["skin"] = [1, 3], [2], [0, 5, 0], 0
    file.json["scenes"][0]["nodes"] = [0]
    identity = [float(at % 5 == 0) for at in range(16)]
    file.add("skins", {"joints": [1, 2], "inverseBindMatrices": file.accessor([identity] * 2)})
    joints, weights = file.accessor([(1, 0, 0, 0)] * 3, "B"), file.accessor([(1, 0, 0, 0)] * 3)
    add_mesh(file, 3, JOINTS_0=joints, WEIGHTS_0=weights)
    return file


def first_vertex(model):
    """Where it would be drawn, in Panda's axes."""
    for character in model.find_all_matches("**/+Character"):
        character.node().force_update()
    data = model.find("**/+GeomNode").node().get_geom(0).get_animated_vertex_data(True)
    return pytest.approx(tuple(core.GeomVertexReader(data, "vertex").get_data3()), abs=1e-4)


@pytest.mark.parametrize("name", ["crate [1]*", None])
def test_a_node_ends_where_the_loader_would_put_it(gltf, name):
    file, posed = gltf("other", name), gltf("posed")
    add_mesh(file, 1)
    pose(file, 1)
    posed.json["nodes"][0].update(POSE)
    model = model_of(file)
    load_gltf(file.save())["move"].play(model).complete()
    assert model.get_child(1).get_pos() == (1, -3, 2)
    assert model.get_child(1).get_mat().almost_equal(model_of(posed).get_child(0).get_mat(), 1e-4)


def test_cubic_tangents_are_turned_too(gltf):
    file = gltf()
    keys = [(0, 0, 0), (0, 0, 0), (0, 8, 16), (0, 0, 0), (0, 0, 0), (0, 0, 0)]
    file.channel(0, "translation", [0, 1], keys, "CUBICSPLINE")
    model = model_of(file)
    load_gltf(file.save())["move"].play(model).seek(0.5)
    assert model.find("hip").get_pos() == (0, -2, 1)


def test_a_node_in_a_mapping_is_turned_to_z_up_too(gltf):
    file, crate = gltf(), core.NodePath("crate")
    pose(file, 0)
    load_gltf(file.save())["move"].play({"hip": crate}).complete()
    assert (crate.get_pos(), crate.get_scale()) == ((1, -3, 2), (2, 4, 3))


def test_a_tween_of_a_node_covers_the_animator(gltf, engine):
    file = gltf()
    pose(file, 0)
    model = model_of(file)
    tw.Animator(model, load_gltf(file.save())).play("move")
    tw.to(model.find("hip"), {"x": -8}, 1)
    engine.update(0.5)
    assert model.find("hip").get_pos() == (-4, -1.5, 1)


def test_a_mirrored_node_stays_mirrored_the_same_way(gltf):
    file, posed = gltf(), gltf()
    for each in (file, posed):
        each.json["nodes"][0]["scale"] = [-1, 1, 1]
    posed.json["nodes"][0]["rotation"] = POSE["rotation"]
    file.channel(0, "rotation", [1], [POSE["rotation"]])
    model = model_of(file)
    load_gltf(file.save())["move"].play(model).complete()
    assert model.get_child(0).get_mat().almost_equal(model_of(posed).get_child(0).get_mat(), 1e-4)


def test_nodes_of_one_name_are_told_apart(gltf):
    file = gltf("car", "car", "wheel", "wheel", "wheel")
    file.json["scenes"][0]["nodes"] = [0, 1]
    file.json["nodes"][0]["children"], file.json["nodes"][1]["children"] = [2], [4, 3]
    for index in (2, 3, 4):
        file.channel(index, "translation", [1], [(index, 0, 0)])
    model = model_of(file)
    load_gltf(file.save())["move"].play(model).complete()
    assert [[wheel.get_x() for wheel in car.children] for car in model.children] == [[2], [4, 3]]


@pytest.mark.parametrize("wrap", [lambda model: model, Actor])
def test_joints_move_the_skin_and_the_others_take_their_rest(gltf, engine, wrap):
    file = skinned(gltf)
    quarter = (0, 0, math.sqrt(0.5), math.sqrt(0.5))
    file.channel(1, "rotation", [0, 1], [REST["rotation"], quarter])
    model = wrap(model_of(file))
    load_gltf(file.save())["move"].play(model)
    engine.update(1 / 3)
    assert first_vertex(model) == (-2.5, 0, 5 * math.sqrt(0.75))
    engine.update(1)
    assert first_vertex(model) == (-5, 0, 0)


def test_an_animator_blends_joints_and_a_copy_moves_by_itself(gltf, engine):
    file = skinned(gltf)
    file.channel(2, "translation", [0, 1], [(4, 5, 0)] * 2, name="right")
    file.channel(2, "translation", [0, 1], [(0, 5, 8)] * 2, name="near")
    model, clips = model_of(file), load_gltf(file.save(), loops=-1)
    animator = tw.Animator(model, clips)
    animator.blend({"right": 0.25, "near": 0.5})
    gc.collect()
    engine.update(0.1)
    assert first_vertex(model) == (1, -4, 5)
    twin = model.copy_to(core.NodePath("scene"))
    clips["right"].play(twin)
    engine.update(0.1)
    assert (first_vertex(model), first_vertex(twin)) == ((1, -4, 5), (4, 0, 5))


@pytest.mark.parametrize("has_skin", [False, True])
def test_weights_move_the_morphs(gltf, engine, has_skin):
    file = skinned(gltf) if has_skin else gltf()
    if not has_skin:
        add_mesh(file, 0)
    file.channel(3 if has_skin else 0, "weights", [0, 1], [0, 0, 1, 0.5])
    model = model_of(file)
    load_gltf(file.save())["move"].play(model)
    engine.update(0.5)
    assert first_vertex(model) == (1, -1, 5 * has_skin)
    twin = model.copy_to(core.NodePath("scene"))
    load_gltf(file.save())["move"].play(twin)
    engine.update(0.25)
    assert first_vertex(model) == (1.5, -1.5, 5 * has_skin)
    assert first_vertex(twin) == (0.5, -0.5, 5 * has_skin)


def test_removing_the_model_ends_its_clip(gltf, engine):
    file = gltf()
    pose(file, 0)
    model = model_of(file)
    handle = load_gltf(file.save())["move"].play(model, loops=-1)
    gc.collect()
    engine.update(0.5)
    assert model.find("hip").get_x() == 0.5
    model.remove_node()
    engine.update(0.1)
    assert handle.reason is tw.Reason.OWNER_GONE


def test_another_model_is_refused_and_left_alone(gltf):
    file = skinned(gltf)
    model = model_of(file)
    pose(file, 2)
    file.channel(file.add("nodes", {"name": "wing"}), "scale", [0], [(1, 1, 1)])
    clip, before = load_gltf(file.save())["move"], len(model.find_all_matches("**"))
    with pytest.raises(LookupError, match=r"model.gltf.* node 4 \('wing'\)"):
        clip.play(model)
    assert len(model.find_all_matches("**")) == before
    with pytest.raises(ValueError, match="empty"):
        clip.play(model.find("nothing"))
    with pytest.raises(ValueError, match="pip install panda3d-gltf"):
        clip.play(core.NodePath(core.ModelRoot("model.gltf")))

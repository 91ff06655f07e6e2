"""Files that are damaged, foreign or too large."""

import json
import math
import os
import random
import struct
import warnings

import pytest

from tweenery.files import load_gltf


@pytest.fixture
def file(gltf):
    """Accessors 0 and 2 are values, and 1 and 3 their times."""
    file = gltf()
    file.channel(0, "translation", [0, 2], [(0, 0, 0), (2, 4, 6)])
    file.channel(0, "rotation", [0, 2], [(0, 0, 0, 1), (1, 0, 0, 0)])
    return file


def put(document, place, value):
    *way, last = (int(key) if key.isdecimal() else key for key in place.split("."))
    for key in way:
        document = document[key]
    document[last] = value


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        ("asset", None, "is JSON, but not glTF"),
        ("asset.version", "1.0", "asset.version must be '2.0'"),
        ("accessors.0.byteOffset", 4, r"accessors\[0\] ends at byte 28, past the 24 bytes"),
        ("accessors.0.byteOffset", -4, "byteOffset must be a whole number"),
        ("accessors.1.count", 3, r"accessors\[1\] ends at byte 12, past the 8 bytes"),
        ("accessors.1.count", 10**12, "limit of 16,000,000 animated numbers"),
        ("accessors.0.count", 1, "has 1 values, but 2 LINEAR keys need 2"),
        ("accessors.0.type", "VEC4", "must be 'VEC3'"),
        ("accessors.0.componentType", 5124, "componentType must be one of"),
        ("accessors.2.bufferView", None, "a rotation of four zeros"),
        ("accessors.0.bufferView", 9, "is 9, but bufferViews has only 4"),
        ("bufferViews.0.byteLength", 999, r"ends at byte 999, past the 72 bytes of buffers\[0\]"),
        ("bufferViews.0.byteStride", 4, "has 12-byte entries"),
        ("bufferViews.0.byteStride", 16, "ends at byte 28"),
        ("animations.0.samplers.0.interpolation", "CUBICSPLINE", "2 CUBICSPLINE keys need 6"),
        ("animations.0.samplers.0.interpolation", "BEZIER", "one of STEP, LINEAR, CUBICSPLINE"),
        ("animations.0.channels.0.target.node", 1, "is 1, but nodes has only 1"),
        ("animations.0.channels.0.target.path", "position", "one of translation, rotation"),
        ("animations.0.channels.1.target.path", "translation", "a second channel"),
        ("animations.0.channels.0.sampler", 2, "samplers has only 2"),
        ("buffers", [{"byteLength": 72}], r"buffers\[0\].uri is missing"),
        ("buffers", [{"byteLength": 72, "uri": "data:;base64,AAAA"}], "cut short at 3"),
        ("buffers", [{"byteLength": 72, "uri": "data:;base64,AA*A"}], "damaged or cut short"),
    ],
)
def test_the_file_and_the_cause_are_named(file, place, value, message):
    put(file.json, place, value)
    with pytest.raises(ValueError, match=f"model.gltf: .*{message}"):
        load_gltf(file.save())


@pytest.mark.parametrize(
    ("channel", "message"),
    [
        (("scale", [1, 0], [(1, 1, 1)] * 2), "times that go back, from 1 to 0"),
        (("scale", [0, 1e30], [(1, 1, 1)] * 2), "limit of 1e.09 seconds"),
        (("scale", [0, 1], [(1, math.nan, 1)] * 2), "infinite or NaN"),
        (("weights", [0, 1], [0, 0, 0]), "need 2 for each morph target"),
        (("weights", [0], [0] * 257), "257 weights a key, and the limit is 256"),
    ],
)
def test_keys_that_cannot_play(file, channel, message):
    file.channel(0, *channel)
    with pytest.raises(ValueError, match=message):
        load_gltf(file.save())


def test_a_sparse_index_past_its_accessor(file):
    indices = {"bufferView": file.view([(2,)], "B"), "componentType": 5121}
    sparse = {"count": 1, "indices": indices, "values": {"bufferView": 0}}
    put(file.json, "accessors.0.sparse", sparse)
    with pytest.raises(ValueError, match="holds 2, past its accessor's 2 entries"):
        load_gltf(file.save())


def test_compressed_keys_are_refused_but_compressed_meshes_are_not_looked_at(file):
    file.json["extensionsRequired"] = ["KHR_draco_mesh_compression", "EXT_meshopt_compression"]
    file.json["buffers"] = [{"byteLength": 72}, {"byteLength": 9, "uri": "missing mesh.bin"}]
    assert list(load_gltf(file.save("binary"))) == ["move"]
    put(file.json, "bufferViews.0.extensions", {"EXT_meshopt_compression": {}})
    with pytest.raises(ValueError, match="compressed with EXT_meshopt_compression"):
        load_gltf(file.save("binary"))


@pytest.mark.parametrize("uri", ["keys.bin", r"C:\art\keys.bin", "../elsewhere/keys.bin"])
def test_a_buffer_is_looked_for_beside_the_file(file, uri):
    file.json["buffers"] = [{"byteLength": 72, "uri": uri}]
    with pytest.raises(FileNotFoundError, match=r"model.gltf: its buffer .* put 'keys.bin' beside"):
        load_gltf(file.save())
    (file.folder / "keys.bin").write_bytes(file.data)
    assert list(load_gltf(file.save())) == ["move"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_opened(file):
    os.mkfifo(file.folder / "keys.bin")
    file.json["buffers"] = [{"byteLength": 72, "uri": "keys.bin"}]
    with pytest.raises(FileNotFoundError, match="not a regular file"):
        load_gltf(file.save())


def test_a_binary_file_that_is_cut_anywhere_says_so(file):
    path = file.save("binary")
    whole = path.read_bytes()
    for length in range(1, len(whole), 7):
        path.write_bytes(whole[:length])
        with pytest.raises(ValueError, match=r"model.glb: .*cut short"):
            load_gltf(path)
    path.write_bytes(whole[:4] + struct.pack("<I", 1) + whole[8:])
    with pytest.raises(ValueError, match="version 1"):
        load_gltf(path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"[1]", "not glTF"),
        (b"Kaydara FBX Binary  \0\x1a\0\xe8", "not JSON"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
    ],
)
def test_a_foreign_file(tmp_path, content, message):
    (tmp_path / "model.glb").write_bytes(content)
    with pytest.raises(ValueError, match=f"model.glb: .*{message}"):
        load_gltf(tmp_path / "model.glb")


def places(value, place=""):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield f"{place}{key}"
            yield from places(value[key], f"{place}{key}.")


def plays_or_is_refused(path, node):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)
        try:
            clips = load_gltf(path)
        except (ValueError, FileNotFoundError) as error:
            return str(error).startswith(str(path))
    nodes = [node(), node()]
    for clip in clips.values():
        handle = clip.play(nodes)
        handle.seek(handle.duration / 3).complete()
    return all(math.isfinite(lane) for value in vars(nodes[0]).values() for lane in value)


def test_any_damage_plays_or_is_refused(file, node):
    file.channel(0, "scale", [0, 1], [(1, 1, 1)] * 6, "CUBICSPLINE")
    indices = {"bufferView": file.view([(1,)], "B"), "componentType": 5121}
    sparse = {"count": 1, "indices": indices, "values": {"bufferView": 0}}
    put(file.json, "accessors.0.sparse", sparse)
    file.json["nodes"] = [{"name": "hip", "children": [1], "scale": [1, 1, 1]}, {"mesh": 0}]
    path = file.save()
    text = path.read_text()
    for place in places(json.loads(text)):
        for value in (None, -1, 0, 1, 2.5, 10**30, True, "", "x\0", [], [[]], {}):
            document = json.loads(text)
            put(document, place, value)
            path.write_text(json.dumps(document))
            assert plays_or_is_refused(path, node), (place, value)
    path, dice = file.save("binary"), random.Random(1)
    whole = path.read_bytes()
    for _ in range(400):
        data = bytearray(whole)
        at = dice.choice([dice.randrange(20), dice.randrange(len(data)), -dice.randrange(170)])
        data[at] = dice.randrange(256)
        path.write_bytes(data)
        assert plays_or_is_refused(path, node), (at, data[at])

import copy
import json
import os
import pickle
import random
import struct
import sys
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tweenery.files import Animation, Sheet, load_sheet
from tweenery.files._cutting import Cut, cut_out

RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)
REFUSALS = (ValueError, FileNotFoundError)


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("RGBA", (48, 8), RED).save("hero.png")


def cell(number, **more):
    return {"frame": {"x": 4 * number, "y": 0, "w": 4, "h": 8}, **more}


def aseprite(*tags, **meta):
    frames = {f"hero {n}.aseprite": cell(n, duration=10 * n + 10) for n in range(12)}
    return {"frames": frames, "meta": {"image": "hero.png", "frameTags": list(tags), **meta}}


def exported(names, *tags, **meta):
    frames = [cell(n, filename=name, duration=100) for n, name in enumerate(names)]
    return aseprite(*tags, **meta) | {"frames": frames}


def tag(name, first, last, **more):
    return {"name": name, "from": first, "to": last, **more}


def packed(*names, **more):
    frames = {name: cell(n) for n, name in enumerate(names)}
    return {"frames": frames, "meta": {"image": "hero.png"}, **more}


def save(content, name="hero.json"):
    with open(name, "wb") as file:
        file.write(content if isinstance(content, bytes) else json.dumps(content).encode())
    return name


def load(content, name="hero.json"):
    return load_sheet(save(content, name))


def content_of(name):
    with open(name, "rb") as file:
        return file.read()


def names_in(sheet):
    runs = sheet.animations.items()
    return {name: [sheet.frames[at].name for at in run.frames] for name, run in runs}


def pictures(sheet):
    def decode(page):
        with Image.open(page.path) as image:
            return image.convert("RGBA").tobytes()

    cuts = [Cut(f.image, f.rect, f.rotated, f.size, f.offset) for f in sheet.frames]
    pixels = dict(cut_out(sheet, set(cuts), decode))
    return [Image.frombytes("RGBA", cut.size, bytes(pixels[cut])) for cut in cuts]


def animate(name, colors=(RED, GREEN, BLUE), **options):
    first, *rest = (Image.new("RGBA", (4, 4), color) for color in colors)
    first.save(name, save_all=True, append_images=rest, lossless=True, **options)
    return name


def test_aseprite_frames_keep_the_order_and_times_of_the_file():
    document = aseprite()
    listed = [{"filename": name, **frame} for name, frame in document["frames"].items()]
    sheet = load(document)
    assert [frame.rect[0] for frame in sheet.frames] == list(range(0, 48, 4))
    assert [frame.duration for frame in sheet.frames[:2]] == [0.01, 0.02]
    assert sheet.animations == {"default": Animation(tuple(range(12)))}
    assert load({**document, "frames": listed}).frames == sheet.frames


@pytest.mark.parametrize("content", [{"asset": {"version": "2.0"}}, b"glTF\2\0\0\0"])
def test_a_model_is_sent_to_its_own_reader(content):
    with pytest.raises(ValueError, match=r"hero\.json: .* read it with load_gltf"):
        load_sheet(save(content))


def test_keys_that_a_tool_has_sorted_are_put_back_in_order():
    document = aseprite()
    assert load(json.dumps(document, sort_keys=True).encode()).frames == load(document).frames
    document["frames"] = {name: cell(0, duration=50) for name in ["walk 0", "idle 0", "idle 1"]}
    assert names_in(load(document)) == {"default": ["walk 0", "idle 0", "idle 1"]}


def test_tags_overlap_turn_and_repeat():
    sheet = load(
        aseprite(
            tag("a", 0, 2),
            tag("b", 1, 3, direction="reverse", repeat="3"),
            tag("c", 9, 11, direction="pingpong", repeat="0"),
            tag("d", 0, 1, direction="pingpong_reverse", repeat=2),
        )
    )
    assert sheet.animations == {
        "a": ((0, 1, 2), -1, False),
        "b": ((3, 2, 1), 3, False),
        "c": ((9, 10, 11), -1, True),
        "d": ((1, 0), 2, True),
    }


def test_split_tags_have_their_own_frames_where_they_overlap_or_leave_some_out():
    walk, step = [f"hero #walk {n}.ase" for n in range(3)], ["hero #step 0.ase", "hero #step 1.ase"]
    sheet = load(exported(walk + step, tag("walk", 1, 3), tag("step", 2, 3)))
    assert names_in(sheet) == {"walk": walk, "step": step}


def test_one_layer_alone_and_a_gap_after_the_tags_are_read():
    names, layers = [f"hero (hat) {n}.ase" for n in (0, 1, 3)], [{"name": "hat"}, {"name": "body"}]
    assert names_in(load(exported(names, tag("tip", 0, 1), layers=layers))) == {"tip": names[:2]}


def test_frames_and_tags_that_share_a_name_are_all_kept():
    text = json.dumps(aseprite(tag("run", 0, 0), tag("run", 11, 11), tag("run", 5, 5)))
    sheet = load(text.replace("hero 1.", "hero 0.").encode())
    assert len(sheet.frames) == 12
    assert list(sheet.animations) == ["run", "run 2", "run 3"]


def test_inner_padding_does_not_shift_a_frame():
    kept = {"x": 5, "y": 1, "w": 2, "h": 6}
    frame = cell(1, spriteSourceSize=kept, sourceSize={"w": 9, "h": 9})
    (read,) = load({"frames": [frame]}).frames
    assert (read.rect, read.offset, read.size) == ((5, 1, 2, 6), (5, 1), (9, 9))


@pytest.mark.parametrize(
    "image",
    [
        None,
        "./hero.png",
        "art/hero.png",
        "/home/ann/hero.png",
        "G:\\art\\hero.png",
        "G:hero.png",
        "\\\\server\\art\\hero.png",
        "https://example.invalid/hero.png",
    ],
)
def test_an_image_that_leads_nowhere_is_found_beside_the_file(image):
    assert [str(path) for path in load(aseprite(image=image)).images] == ["hero.png"]


def test_a_relative_image_starts_at_the_file_and_an_absolute_one_is_not_followed(tmp_path):
    os.mkdir("data")
    sheet = load(aseprite(image="..\\hero.png"), "data/hero.json")
    assert sheet.images[0].samefile("hero.png")
    with pytest.raises(FileNotFoundError, match=r"hero\.json: its image .* put 'hero\.png' beside"):
        load(aseprite(image=str(tmp_path / "hero.png")), "data/hero.json")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_never_opened():
    os.mkfifo("pipe.png")
    with pytest.raises(ValueError, match=r"pipe\.png: expected a file"):
        load_sheet("pipe.png")
    with pytest.raises(FileNotFoundError, match="not a regular file"):
        load(aseprite(image="pipe.png"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_as_windows_saves_it(encoding):
    text = json.dumps(aseprite(tag("épée", 0, 1)), indent=1, ensure_ascii=False)
    assert list(load(text.replace("\n", "\r\n").encode(encoding)).animations) == ["épée"]


def test_numbered_names_become_animations_in_natural_order():
    sheet = load(packed("run 1.png", "run 10.png", "run 2.png", "sky", "a/Hit (2)", "a/Hit (1)"))
    assert names_in(sheet) == {
        "run": ["run 1.png", "run 2.png", "run 10.png"],
        "sky": ["sky"],
        "a/Hit": ["a/Hit (1)", "a/Hit (2)"],
    }
    assert sheet.frames[0].duration is None


def test_listed_animations_pivots_and_scale_are_read():
    document = packed("a", "b", "c", animations={"blink": ["b", "a", "b"]})
    document["frames"]["a"]["pivot"] = document["frames"]["b"]["anchor"] = {"x": 0.5, "y": 1}
    document["meta"]["scale"] = "0.5"
    sheet = load(document)
    assert names_in(sheet) == {"blink": ["b", "a", "b"]}
    assert ([frame.pivot for frame in sheet.frames], sheet.scale) == ([(0.5, 1)] * 2 + [None], 0.5)


@pytest.mark.parametrize(
    "listed", [(["r1", "r2", "r10"], []), (["r1", "r10"], ["r2"]), ([], [])], ids=str
)
def test_an_animation_spans_a_multi_pack_from_either_file(listed):
    Image.new("RGBA", (4, 8), BLUE).save("more.png")
    first = packed("r1", "r10", animations={"r": listed[0]})
    second = packed("r2", animations={"r": listed[1]})
    first["meta"]["related_multi_packs"] = ["more.json", "hero.json"]
    second["meta"] = {"image": "more.png", "related_multi_packs": ["hero.json"]}
    for sheet in map(load_sheet, [save(first), save(second, "more.json")]):
        colors = [pictures(sheet)[at].getpixel((0, 0)) for at in sheet.animations["r"].frames]
        assert colors == [RED, BLUE, RED]


def test_several_images_in_one_file():
    Image.new("RGBA", (4, 8), BLUE).save("more.png")
    textures = [
        {"image": image, "scale": 2, "frames": [cell(0, filename=name)]}
        for image, name in [("more.png", "r2"), ("hero.png", "r1")]
    ]
    sheet = load({"textures": textures})
    assert (names_in(sheet), sheet.scale) == ({"r": ["r1", "r2"]}, 2)
    assert [picture.getpixel((0, 0)) for picture in pictures(sheet)] == [BLUE, RED]


def test_a_trimmed_and_rotated_frame_is_cut_as_it_was_drawn():
    sides, places = st.integers(1, 6), st.integers(-7, 7)

    @given(sides, sides, sides, sides, places, places, st.booleans())
    def check(width, height, full_width, full_height, x, y, rotated):
        art = Image.frombytes("RGBA", (width, height), random.Random(1).randbytes(144))
        page = Image.new("RGBA", (9, 8), RED)
        page.paste(art.transpose(Image.Transpose.ROTATE_270) if rotated else art, (3, 2))
        page.save("hero.png")
        frame = {
            "frame": {"x": 3, "y": 2, "w": width, "h": height},
            "rotated": rotated,
            "spriteSourceSize": {"x": x, "y": y, "w": width, "h": height},
            "sourceSize": {"w": full_width, "h": full_height},
        }
        drawn = Image.new("RGBA", (full_width, full_height))
        drawn.paste(art, (x, y))
        assert pictures(load({"frames": [frame]}))[0].tobytes() == drawn.tobytes()

    check()


@pytest.mark.parametrize("name", ["a.gif", "a.png", "a.webp"])
def test_an_animated_image_is_timed_as_in_a_browser(name):
    sheet = load_sheet(animate(name, duration=[10, 20, 500], loop=0))
    assert [frame.duration for frame in sheet.frames] == [0.1, 0.02, 0.5]
    assert [picture.getpixel((0, 0)) for picture in pictures(sheet)] == [RED, GREEN, BLUE]
    assert sheet.animations == {"default": Animation((0, 1, 2), -1)}


@pytest.mark.parametrize(
    ("name", "loop", "plays"),
    [
        ("a.gif", {}, 1),
        ("a.gif", {"loop": 1}, 2),
        ("a.png", {"loop": 1}, 1),
        ("a.webp", {"loop": 3}, 3),
    ],
)
def test_each_format_counts_its_loops_in_its_own_way(name, loop, plays):
    assert load_sheet(animate(name, duration=50, **loop)).animations["default"].loops == plays


def test_the_default_image_of_an_apng_is_not_a_frame():
    sheet = load_sheet(animate("a.png", duration=50, default_image=True))
    assert [picture.getpixel((0, 0)) for picture in pictures(sheet)] == [GREEN, BLUE]


@pytest.mark.parametrize(
    ("disposal", "last"), [(0, (127, 64, 64, 255)), (1, (0, 0, 0, 0)), (2, RED)]
)
def test_an_apng_blends_half_clear_frames(disposal, last):
    colors = [RED, (0, 128, 128, 128), (9, 9, 9, 0)]
    sheet = load_sheet(animate("a.png", colors, duration=50, blend=1, disposal=[0, disposal, 0]))
    assert [each.getpixel((0, 0)) for each in pictures(sheet)] == [RED, (127, 64, 64, 255), last]


def test_a_gif_may_have_bytes_after_its_end_but_may_not_lose_frames():
    data = content_of(animate("a.gif", duration=50))
    assert len(load(data + b"made with care", "a.gif").frames) == 3
    for length in range(len(data)):
        with pytest.raises(ValueError, match=r"a\.gif: "):
            load(data[:length], "a.gif")


def test_only_a_png_can_be_read_without_pillow(monkeypatch):
    animate("a.gif")
    monkeypatch.setitem(sys.modules, "PIL.Image", None)
    assert len(load(aseprite()).frames) == 12
    assert load_sheet("hero.png").frames[0].size == (48, 8)
    with pytest.raises(ModuleNotFoundError, match=r"a\.gif: .* pip install pillow"):
        load_sheet("a.gif")


def test_a_grid_is_numbered_row_by_row():
    Image.new("RGB", (18, 13)).save("grid.bmp")
    sheet = Sheet.from_grid("grid.bmp", (4, 5), {"run": range(1, 4), "sit": 5}, margin=1, spacing=2)
    assert [f.rect[:2] for f in sheet.frames] == [(x, y) for y in (1, 8) for x in (1, 7, 13)]
    assert names_in(sheet) == {"run": ["1", "2", "3"], "sit": ["5"]}
    assert Sheet.from_grid("hero.png", 8).animations["default"].frames == tuple(range(6))


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((9,), ValueError, "48 by 8 pixels, which holds 0 frames of 9 by 9"),
        ((0,), ValueError, "frame_size must be at least 1"),
        (((4.5, 4),), TypeError, "frame_size must be a whole number"),
        ((8, {"run": range(7)}), ValueError, "'run' must list some of the cells 0 to 5"),
        ((8, {"run": []}), ValueError, "'run' must list some"),
        ((8, {"run": "0-3"}), TypeError, "list of cell numbers"),
        ((8, [0, 1]), TypeError, "must map names to cells"),
    ],
)
def test_a_bad_grid_is_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        Sheet.from_grid("hero.png", *arguments)


def test_a_folder_is_grouped_by_name_and_by_the_folders_in_it():
    os.makedirs("art/jump/old")
    for name in ["run10.png", "run9.PNG", "jump/1.png", "jump/0.bmp", "jump/old/2.png", "7.png"]:
        Image.new("RGB", (2, 3)).save(f"art/{name}")
    Image.new("RGB", (2, 3)).save("art/e\u0301_1.png")
    save(b"", "art/._run9.png")
    save(b"", "art/Thumbs.db")
    assert names_in(load_sheet("art")) == {
        "default": ["7.png"],
        "jump": ["jump/0.bmp", "jump/1.png"],
        "run": ["run9.PNG", "run10.png"],
        "é": ["é_1.png"],
    }
    os.mkdir("bare")
    with pytest.raises(ValueError, match="bare: the folder has 0 images"):
        load_sheet("bare")


def test_a_sheet_is_immutable_and_can_be_copied():
    sheet = load(aseprite(tag("run", 0, 1)))
    with pytest.raises(AttributeError):
        sheet.frames = ()
    with pytest.raises(TypeError):
        sheet.animations["run"] = None
    for twin in (copy.deepcopy(sheet), pickle.loads(pickle.dumps(sheet))):
        assert (twin.frames, twin.animations) == (sheet.frames, sheet.animations)


def png_header(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    chunk = struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header))
    return b"\x89PNG\r\n\x1a\n" + chunk + b"\0\0\0\0IEND\xaeB`\x82"


BAD = {
    "the file is empty": b" \n",
    "not JSON, or is cut short": json.dumps(aseprite()).encode()[:-9],
    "'// By Ann'": b"// By Ann\n{}",
    "remove the comma before the ]": b'{"frames": [1,\n]}',
    "only a Git LFS pointer": b"version https://git-lfs.github.com/spec/v1\n",
    "not JSON in UTF-8": b"PK\x03\x04\xff\xfe",
    "nested too deeply": b"[" * 200_000,
    "Aseprite's own file; use File > Export": b"\x10\0\0\0\xe0\xa5",
    "has no 'frames'": [1, 2],
    "read it with load_gltf": {"asset": {}, "textures": []},
    "frames is empty": {"frames": {}},
    r"frames\[0\]\.frame\.x is missing": {"frames": [{}]},
    r"frames\[0\]\.duration must be a number from 1 ": {"frames": [cell(0, duration=0)]},
    r"reaches to \(52, 8\), outside hero\.png": {"frames": [cell(12)]},
    "packed as a polygon": {"frames": [cell(0, triangles=[[0, 1, 2]])]},
    "is 96 by 16, but hero.png is 48 by 8": aseprite(size={"w": 96, "h": 16}),
    "from frame 3 to 12, but the frames are 0 to 11": aseprite(tag("run", 3, 12)),
    "missing before 'hero 3.ase'.*Ignore Empty": exported(
        ["hero 0.ase", "hero 1.ase", "hero 3.ase", "hero 4.ase"], tag("blink", 1, 2)
    ),
    "'body', 'hat'.*Split Layers": exported(
        ["hero (body) 0.ase", "hero (hat) 0.ase"], layers=[{"name": "body"}, {"name": "hat"}]
    ),
    "direction must be one of forward": aseprite(tag("run", 0, 1, direction="up")),
    "repeat must be a whole number": aseprite(tag("run", 0, 1, repeat="often")),
    "is 'b', and the sheet has no such frame": packed("a", animations={"run": ["b"]}),
    "its related pack 'lost.json' is missing": aseprite(related_multi_packs=["lost.json"]),
    "not a PNG, GIF, WebP, JPEG or BMP": aseprite(image="hero.json"),
    "10,001 entries, and the limit is 10,000": {"frames": [0] * 10_001},
    "more than 100,000 frames": aseprite(tag("run", 0, 11, direction="pingpong", repeat="9999")),
    "is 9,000 by 9,000 pixels": png_header(9000, 9000),
    "damaged or cut short": png_header(4, 4)[:-12],
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(cause):
    with pytest.raises(REFUSALS, match=rf"^hero\.json: .*{cause}"):
        load(BAD[cause])


def test_what_is_too_large_is_refused_before_it_is_read_or_decoded():
    os.truncate(save(b"{"), 2**27 + 1)
    with pytest.raises(ValueError, match="134,217,729 bytes"):
        load_sheet("hero.json")
    os.truncate("hero.json", 2**24 + 1)
    with pytest.raises(ValueError, match="its JSON has 16,777,217 bytes"):
        load_sheet("hero.json")
    gif = bytearray(content_of(animate("a.gif")))
    gif[6:10] = struct.pack("<HH", 8000, 8000)
    with pytest.raises(ValueError, match="134,217,728 pixels"):
        load(bytes(gif), "a.gif")
    vast = [{**cell(n), "sourceSize": {"w": 8000, "h": 8000}} for n in range(3)]
    with pytest.raises(ValueError, match="134,217,728 pixels"):
        pictures(load({"frames": vast}))


def test_a_path_must_be_one_and_lead_somewhere():
    with pytest.raises(TypeError, match="expected the path of a file"):
        load_sheet(3)
    with pytest.raises(FileNotFoundError, match=r"lost\.json: .* in the working folder"):
        load_sheet("lost.json")


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def read_or_refused(content, name):
    try:
        sheet = load(content, name)
    except REFUSALS as error:
        assert name in str(error)  # noqa: PT017
    else:
        assert all(
            0 <= at < len(sheet.frames) for a in sheet.animations.values() for at in a.frames
        )


def test_any_value_anywhere_is_read_or_refused():
    box, point = {"x": 0, "y": 0, "w": 4, "h": 8}, {"x": 0, "y": 1}
    frame = cell(0, filename="a", rotated=False, duration=5, pivot=point, spriteSourceSize=box)
    frame["sourceSize"] = {"w": 4, "h": 8}
    meta = aseprite(scale="1", size={"w": 48}, related_multi_packs=["hero.json"])["meta"]
    tagged = {**meta, "frameTags": [tag("a", 0, 0, direction="reverse", repeat="2")]}
    odd = [
        None,
        True,
        -1,
        0.5,
        10**400,
        float("nan"),
        "",
        "inf",
        "\0",
        "\ud800",
        "x" * 999,
        [[]],
        {},
    ]
    for document in (
        {"frames": [frame], "meta": tagged},
        {"textures": [{"frames": [frame], "image": "hero.png"}], "animations": {"a": ["a"]}},
    ):
        for holder, key in list(places_in(document)):
            usual = holder[key]
            for holder[key] in odd:
                read_or_refused(document, "hero.json")
            holder[key] = usual


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("name", ["a.gif", "a.png", "a.webp"])
def test_a_damaged_image_is_read_or_refused(name):
    data = content_of(animate(name, duration=50))

    @settings(max_examples=60)
    @given(st.dictionaries(st.integers(0, len(data) - 1), st.integers(0, 255), max_size=3))
    def check(damage):
        read_or_refused(bytes(damage.get(at, byte) for at, byte in enumerate(data)), name)

    check()

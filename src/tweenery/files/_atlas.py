"""The JSON of Aseprite and TexturePacker, which describe their frames alike."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from tweenery._errors import brief
from tweenery.files._aseprite import check_layers, tagged
from tweenery.files._numbering import animations_in, name_and_number
from tweenery.files._pages import LONGEST_SIDE, MOST_FRAMES, MOST_IMAGE_BYTES, Budget, Page, page_of
from tweenery.files._reading import MEGABYTE, JsonValue, find_named, parse_json
from tweenery.files._sheet import MOST_STEPS, UNNAMED, Animation, Frame, Sheet, check_steps

_MOST_JSON_BYTES = 16 * MEGABYTE
_MOST_PACKS = 64
_LONGEST_MS = 86_400_000
NO_SHEET_BUT_GLTF = "is a glTF model and not a sheet; read it with load_gltf"

Read = Callable[[Path, int], bytes]


def read_atlas(data: bytes, path: Path, read: Read) -> Sheet:
    packs = _packs(data, path, read)
    budget = Budget(path)
    pages: list[Page] = []
    frames: list[Frame] = []
    for pack in packs:
        # Phaser's flavour keeps all its images in one file.
        textures = [(each, each["frames"]) for each in pack["textures"].elements(_MOST_PACKS)]
        for about, listed in textures or [(pack["meta"], pack["frames"])]:
            entries = _entries(listed)
            if len(frames) + len(entries) > MOST_FRAMES:
                listed.refuse(f"takes the sheet past the limit of {MOST_FRAMES:,} frames")
            page = _page(about, read, budget)
            frames += [_frame(name, entry, page, len(pages)) for name, entry in entries]
            pages.append(page)
    meta, names = packs[0]["meta"], [frame.name for frame in frames]
    check_layers(meta["layers"], names)
    animations = tagged(meta["frameTags"], names) or _listed(packs, frames)
    if not animations and frames[0].duration is not None:
        animations = {UNNAMED: Animation(tuple(range(len(frames))))}
    animations = animations or animations_in(names)
    scale = (packs[0]["textures"].elements(_MOST_PACKS) or [meta])[0]["scale"]
    return Sheet(
        path, tuple(frames), animations, tuple(pages), scale.unquoted().number(1.0, least=0)
    )


def _packs(data: bytes, path: Path, read: Read) -> list[JsonValue]:
    """The file, and the others of its multi-pack, each once."""
    packs: list[JsonValue] = []
    waiting, seen, size = [path], {path.resolve()}, 0
    for source in waiting:
        content = read(source, _MOST_JSON_BYTES) if packs else data
        size += len(content)
        if size > _MOST_JSON_BYTES:
            raise ValueError(
                f"{path}: its JSON has {size:,} bytes, and the limit is {_MOST_JSON_BYTES:,}"
            )
        packs.append(_root(content, source))
        for name in packs[-1]["meta"]["related_multi_packs"].elements(_MOST_PACKS):
            other = find_named(name.text(), source, "related pack")
            if other.resolve() not in seen:
                if len(waiting) == _MOST_PACKS:
                    name.refuse(f"takes the sheet past the limit of {_MOST_PACKS} packs")
                seen.add(other.resolve())
                waiting.append(other)
    return packs


def _root(data: bytes, path: Path) -> JsonValue:
    root = parse_json(data, path)
    keys = root.value.keys() if isinstance(root.value, dict) else set()
    if "asset" in keys and "frames" not in keys:
        root.refuse(NO_SHEET_BUT_GLTF)
    if not keys & {"frames", "textures"}:
        root.refuse("has no 'frames', so it is not a sheet from Aseprite or TexturePacker")
    return root


def _entries(listed: JsonValue) -> list[tuple[str, JsonValue]]:
    if isinstance(listed.value, list):
        entries = [(each["filename"].text(""), each) for each in listed.elements(MOST_FRAMES)]
    else:
        entries = _unshuffled(listed.entries(MOST_FRAMES))
    if not entries:
        listed.refuse("is empty, and a sheet needs at least one frame")
    return entries


def _unshuffled(entries: list[tuple[str, JsonValue]]) -> list[tuple[str, JsonValue]]:
    """Tags count frames in the file's order, which a tool that sorts keys turns to 1, 10, 2."""
    places = {name_and_number(name) for name, _ in entries}
    if len(places) == len(entries) and len({stem for stem, _ in places}) == 1:
        return sorted(entries, key=lambda entry: name_and_number(entry[0]))
    return entries


def _page(about: JsonValue, read: Read, budget: Budget) -> Page:
    source = about.path
    path = find_named(about["image"].text("") or f"{source.stem}.png", source, "image")
    page = page_of(read(path, MOST_IMAGE_BYTES), path, budget)
    (width, height), size = page.size, about["size"]
    stated = size["w"].unquoted().whole(width), size["h"].unquoted().whole(height)
    if stated != page.size:
        size.refuse(
            f"is {stated[0]} by {stated[1]}, but {path.name} is {width} by {height};"
            " export the two together again"
        )
    return page


def _frame(name: str, entry: JsonValue, page: Page, image: int) -> Frame:
    if entry["triangles"].present:
        entry.refuse("is packed as a polygon; export with the trim mode Trim or None")
    x, y, width, height = (entry["frame"][key].whole(most=LONGEST_SIDE) for key in "xywh")
    kept, source = entry["spriteSourceSize"], entry["sourceSize"]
    offset = _length(kept["x"], 0, least=-LONGEST_SIDE), _length(kept["y"], 0, least=-LONGEST_SIDE)
    # Aseprite counts its inner padding in the frame, and nowhere else.
    padding = width - _length(kept["w"], width)
    if padding > 0 and padding % 2 == 0 and padding == height - _length(kept["h"], height):
        x, y, width, height = x + padding // 2, y + padding // 2, width - padding, height - padding
    size = _length(source["w"], offset[0] + width), _length(source["h"], offset[1] + height)
    if min(size) < 1:
        entry.refuse(f"is {size[0]} by {size[1]} pixels, and must be at least 1 by 1")
    rotated = entry["rotated"].flag(default=False)
    if rotated:
        width, height = height, width
    if x + width > page.size[0] or y + height > page.size[1]:
        entry["frame"].refuse(
            f"reaches to ({x + width}, {y + height}), outside {page.path.name},"
            f" which is {page.size[0]} by {page.size[1]}"
        )
    point = entry["pivot"] if entry["pivot"].present else entry["anchor"]
    pivot = duration = None
    if point.present:
        pivot = point["x"].number(least=-100, most=100), point["y"].number(least=-100, most=100)
    if entry["duration"].present:
        duration = entry["duration"].number(least=1, most=_LONGEST_MS) / 1000
    return Frame(name, image, (x, y, width, height), size, offset, rotated, pivot, duration)


def _length(field: JsonValue, default: int, least: int = 0) -> int:
    """A sheet that was exported at a smaller scale can have fractions here."""
    return round(field.number(default, least=least, most=LONGEST_SIDE))


def _listed(packs: list[JsonValue], frames: list[Frame]) -> dict[str, Animation]:
    """TexturePacker's animations, whose frames can be in any of the packs."""
    places = {frame.name: place for place, frame in enumerate(frames)}
    runs: dict[str, list[int]] = {}
    steps = 0
    for pack in packs:
        for name, listed in pack["animations"].entries(MOST_FRAMES):
            run = []
            for each in listed.elements(MOST_STEPS):
                if each.text() not in places:
                    each.refuse(f"is {brief(each.value)}, and the sheet has no such frame")
                run.append(places[each.value])
            steps += len(run)
            check_steps(steps, pack.path)
            if name in runs and run != runs[name]:  # Each pack lists its own part.
                run = sorted({*runs[name], *run}, key=lambda at: name_and_number(frames[at].name))
            if run:
                runs[name] = run
    return {name: Animation(tuple(run)) for name, run in runs.items()}

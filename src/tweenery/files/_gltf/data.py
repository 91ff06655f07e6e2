"""The binary side of glTF: the container, buffers and accessors."""

from __future__ import annotations

import base64
import math
import struct
from itertools import chain
from pathlib import Path
from urllib.parse import unquote

from tweenery.files._reading import MEGABYTE, JsonValue, find_named, parse_json, read_bytes

MOST_BYTES = 1024 * MEGABYTE
MOST_JSON_BYTES = 128 * MEGABYTE

_HEADER, _CHUNK = struct.Struct("<4sII"), struct.Struct("<I4s")
# For each componentType: its code for `struct`, and the value that stands for 1 when normalised.
_COMPONENTS = {
    5120: ("b", 127),
    5121: ("B", 255),
    5122: ("h", 32767),
    5123: ("H", 65535),
    5125: ("I", 4294967295),
    5126: ("f", 1),
}
WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4}
_COMPRESSIONS = ("EXT_meshopt_compression", "KHR_meshopt_compression")


def element(items: JsonValue, index: JsonValue) -> JsonValue:
    """The element of a list that another field refers to."""
    at = index.whole()
    if items.present and not isinstance(items.value, list):
        items.expected("a list")
    count = len(items.value or ())
    if at >= count:
        index.refuse(f"is {at:,}, but {items.place} has only {count:,} entries")
    return JsonValue(items.value[at], items.path, f"{items.place}[{at}]")


class Document:
    """A glTF file. It reads only the buffers that are asked for, so meshes may be missing."""

    def __init__(self, path: Path) -> None:
        data = memoryview(read_bytes(path, MOST_BYTES))
        self._bytes_left = MOST_BYTES - len(data)
        is_binary = bytes(data[:4]) == b"glTF"
        text, self._binary = _unpack_glb(data, path) if is_binary else (data, None)
        if len(text) > MOST_JSON_BYTES:
            raise ValueError(
                f"{path}: its JSON has {len(text):,} bytes, and the limit is {MOST_JSON_BYTES:,};"
                " export it as a .glb"
            )
        # Some exporters pad the JSON with zeros, and not with spaces.
        self.root = parse_json(bytes(text).rstrip(b"\0") if is_binary else bytes(text), path)
        _check_version(self.root)
        self._buffers: dict[str, memoryview] = {}
        self._files: dict[Path, bytes] = {}

    def accessor(self, index: JsonValue) -> JsonValue:
        return element(self.root["accessors"], index)

    def numbers(self, accessor: JsonValue, kind: str) -> list[float]:
        """All of an accessor's components in a row. The caller has limited its `count`."""
        if accessor["type"].text() != kind:
            accessor["type"].expected(f"{kind!r} for this use")
        width, count = WIDTHS[kind], accessor["count"].whole(least=1)
        code, one = _component(accessor["componentType"])
        if accessor["bufferView"].present:
            numbers = self._read(accessor, code, width, count)
        else:
            numbers = [0.0] * (width * count)
        if accessor["sparse"].present:
            self._substitute(numbers, accessor["sparse"], code, width)
        if code != "f":
            if accessor["normalized"].flag(default=False):
                return [max(number / one, -1.0) for number in numbers]
            return [float(number) for number in numbers]
        if not math.isfinite(sum(numbers)):
            accessor.refuse("holds a number that is infinite or NaN")
        return numbers

    def _substitute(self, numbers: list[float], sparse: JsonValue, code: str, width: int) -> None:
        total = len(numbers) // width
        count = sparse["count"].whole(least=1, most=total)
        index_code = _component(sparse["indices"]["componentType"])[0]
        if index_code not in "BHI":
            sparse["indices"]["componentType"].expected("5121, 5123 or 5125")
        values = self._read(sparse["values"], code, width, count)
        for at, index in enumerate(map(int, self._read(sparse["indices"], index_code, 1, count))):
            if index >= total:
                sparse["indices"].refuse(f"holds {index:,}, past its accessor's {total:,} entries")
            numbers[index * width : (index + 1) * width] = values[at * width : (at + 1) * width]

    def _read(self, user: JsonValue, code: str, width: int, count: int) -> list[float]:
        """`user` has a `bufferView`, and may have a `byteOffset`."""
        view = element(self.root["bufferViews"], user["bufferView"])
        data, start = self._view_bytes(view), user["byteOffset"].whole(0)
        entry = struct.Struct(f"<{width}{code}")
        stride = view["byteStride"].whole(0, most=252) or entry.size
        if stride < entry.size:
            view["byteStride"].refuse(
                f"is {stride}, but {user.place} has {entry.size}-byte entries"
            )
        end = start + stride * (count - 1) + entry.size
        if end > len(data):
            user.refuse(f"ends at byte {end:,}, past the {len(data):,} bytes of {view.place}")
        if stride == entry.size:
            return list(struct.unpack_from(f"<{width * count}{code}", data, start))
        entries = (entry.unpack_from(data, at) for at in range(start, end, stride))
        return list(chain.from_iterable(entries))

    def _view_bytes(self, view: JsonValue) -> memoryview:
        buffer = element(self.root["buffers"], view["buffer"])
        for name in _COMPRESSIONS:
            # With a uri, the buffer is an uncompressed fallback.
            if view["extensions"][name].present and not buffer["uri"].present:
                view.refuse(f"is compressed with {name}; export it uncompressed")
        if buffer.place not in self._buffers:
            self._buffers[buffer.place] = self._buffer_bytes(buffer)
        data, start = self._buffers[buffer.place], view["byteOffset"].whole(0)
        end = start + view["byteLength"].whole()
        if end > len(data):
            view.refuse(f"ends at byte {end:,}, past the {len(data):,} bytes of {buffer.place}")
        return data[start:end]

    def _buffer_bytes(self, buffer: JsonValue) -> memoryview:
        uri, length = buffer["uri"], buffer["byteLength"].whole()
        if not uri.present and self._binary is not None and buffer.place == "buffers[0]":
            data, source = self._binary, "the binary chunk"
        elif uri.text()[:5].lower() == "data:":
            data, source = memoryview(_decode(uri)), "its data URI"
        else:
            path = find_named(unquote(uri.text()), uri.path, "buffer")
            data, source = memoryview(self._file_bytes(path)), path.name
        if len(data) < length:
            buffer.refuse(f"needs {length:,} bytes, but {source} is cut short at {len(data):,}")
        return data[:length]

    def _file_bytes(self, path: Path) -> bytes:
        if path not in self._files:
            self._files[path] = read_bytes(path, self._bytes_left)
            self._bytes_left -= len(self._files[path])
        return self._files[path]


def _unpack_glb(data: memoryview, path: Path) -> tuple[memoryview, memoryview | None]:
    """The JSON chunk, and the binary one if there is any."""
    if len(data) < _HEADER.size + _CHUNK.size:
        raise ValueError(f"{path}: the file is cut short, inside its header")
    _, version, length = _HEADER.unpack_from(data)
    if version != 2:
        raise ValueError(f"{path}: it is binary glTF of version {version}; export it as glTF 2.0")
    if length > len(data):
        raise ValueError(f"{path}: the file is cut short, at {len(data):,} of {length:,} bytes")
    chunks: dict[bytes, memoryview] = {}
    start = _HEADER.size
    for _ in range(2):  # Any further chunk belongs to an extension.
        if start + _CHUNK.size <= length:
            size, kind = _CHUNK.unpack_from(data, start)
            start += _CHUNK.size + size
            if start > length:
                raise ValueError(f"{path}: a chunk ends at byte {start:,}, past all {length:,}")
            chunks.setdefault(kind, data[start - size : start])
    if b"JSON" not in chunks:
        raise ValueError(f"{path}: it starts as binary glTF, but has no JSON chunk")
    return chunks[b"JSON"], chunks.get(b"BIN\0")


def _check_version(root: JsonValue) -> None:
    if not isinstance(root.value, dict) or not root["asset"].present:
        root.refuse("is JSON, but not glTF, since it has no 'asset'")
    version = root["asset"]["version"]
    if str(version.value).partition(".")[0] != "2":
        version.expected("'2.0', the only version of glTF that is read")


def _component(component_type: JsonValue) -> tuple[str, int]:
    if component_type.whole() not in _COMPONENTS:
        component_type.expected(f"one of {', '.join(map(str, _COMPONENTS))}")
    return _COMPONENTS[component_type.whole()]


def _decode(uri: JsonValue) -> bytes:
    header, _, content = uri.text().partition(",")
    if not header.lower().endswith(";base64"):
        uri.refuse("is a data URI that is not in base64")
    try:
        return base64.b64decode(unquote(content), validate=True)
    except ValueError as error:
        uri.refuse(f"is damaged or cut short ({error})")

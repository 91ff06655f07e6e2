import base64
import json
import struct
from types import SimpleNamespace

import pytest

COMPONENTS = {"b": 5120, "B": 5121, "h": 5122, "H": 5123, "I": 5125, "f": 5126}
TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


class Builder:
    """Writes glTF files. Values are as the file has them, so rotations are x, y, z, w."""

    def __init__(self, folder, names):
        self.folder, self.data = folder, bytearray()
        self.json = {
            "asset": {"version": "2.0"},
            "scene": 0,
            "scenes": [{"nodes": list(range(len(names)))}],
            "nodes": [{"name": name} if name else {} for name in names],
            "bufferViews": [],
            "accessors": [],
            "animations": [],
        }

    def add(self, kind, entry):
        self.json.setdefault(kind, []).append(entry)
        return len(self.json[kind]) - 1

    def view(self, rows, code="f", padding=0):
        start = len(self.data)
        for row in rows:
            self.data += struct.pack(f"<{len(row)}{code}", *row) + b"\xff" * padding
        view = {"buffer": 0, "byteOffset": start, "byteLength": len(self.data) - start}
        if padding:
            view["byteStride"] = view["byteLength"] // len(rows)
        self.data += bytes(-len(self.data) % 4)
        return self.add("bufferViews", view)

    def accessor(self, values, code="f", padding=0, **more):
        rows = [tuple(row) if hasattr(row, "__len__") else (row,) for row in values]
        entry = {"componentType": COMPONENTS[code], "count": len(rows), "type": TYPES[len(rows[0])]}
        return self.add(
            "accessors", {"bufferView": self.view(rows, code, padding), **entry, **more}
        )

    def channel(self, node, path, times, values, interpolation=None, name="move"):
        """`values` may be an accessor."""
        animations = self.json["animations"]
        if not animations or animations[-1].get("name") != name:
            animations.append({"channels": [], "samplers": [], **({"name": name} if name else {})})
        channels, samplers = animations[-1]["channels"], animations[-1]["samplers"]
        output = values if isinstance(values, int) else self.accessor(values)
        samplers.append({"input": self.accessor(times), "output": output})
        if interpolation:
            samplers[-1]["interpolation"] = interpolation
        channels.append({"sampler": len(channels), "target": {"node": node, "path": path}})
        return channels[-1]

    def text(self, **buffer):
        return json.dumps({"buffers": [{"byteLength": len(self.data), **buffer}], **self.json})

    def save(self, form="embedded"):
        path = self.folder / ("model.glb" if form == "binary" else "model.gltf")
        if form == "binary":
            text = self.text().encode()
            text += b" " * (-len(text) % 4)
            body = struct.pack("<I4s", len(text), b"JSON") + text
            body += struct.pack("<I4s", len(self.data), b"BIN") + self.data
            path.write_bytes(struct.pack("<4sII", b"glTF", 2, len(body) + 12) + body)
        elif form == "separate":
            (self.folder / "my keys é.bin").write_bytes(self.data)
            path.write_text(self.text(uri="my%20keys%20%C3%A9.bin"))
        else:
            content = base64.b64encode(self.data).decode()
            path.write_text(self.text(uri=f"data:application/octet-stream;base64,{content}"))
        return path


@pytest.fixture(scope="session")
def gltf(tmp_path_factory):
    """Makes a builder, from the names of its nodes."""
    return lambda *names: Builder(tmp_path_factory.mktemp("gltf"), names or ("hip",))


@pytest.fixture(scope="session")
def node():
    rest = {"translation": (0, 0, 0), "rotation": (1, 0, 0, 0), "scale": (1, 1, 1)}
    return lambda **values: SimpleNamespace(**{**rest, "weights": (0, 0), **values})

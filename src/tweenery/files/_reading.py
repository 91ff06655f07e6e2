"""What every reader shares: a file's bytes, its JSON, and the files that it names.

A missing file raises FileNotFoundError, and all other bad content ValueError. Each message starts
with the file's path.
"""

from __future__ import annotations

import json
import os
import re
import stat
from pathlib import Path, PureWindowsPath
from typing import Any, NoReturn, TypeAlias

from tweenery._errors import brief

AnyPath: TypeAlias = "str | os.PathLike[str]"

MEGABYTE = 2**20
_LARGEST_NUMBER = 1e15
_LFS_POINTER = b"version https://git-lfs"
_URL = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*://")


def as_path(path: object) -> Path:
    """Checks the path that a caller gave."""
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"expected the path of a file, as text or a Path, not {brief(path)}")
    return Path(path)


def read_bytes(path: Path, most: int) -> bytes:
    """A regular file's content, if it has at most that many bytes."""
    # Asked before opening, since opening a pipe waits and opening a device acts on it.
    try:
        status = path.stat()
    except FileNotFoundError:
        where = "" if path.is_absolute() else f" in the working folder, {Path.cwd()}"
        raise FileNotFoundError(f"{path}: there is no such file{where}") from None
    if not stat.S_ISREG(status.st_mode):
        kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a device, a pipe or a socket"
        raise ValueError(f"{path}: expected a file, but this is {kind}")
    if status.st_size > most:
        raise ValueError(
            f"{path}: the file has {status.st_size:,} bytes, and the limit is {most:,}"
        )
    with path.open("rb") as file:
        # No more than the size: some of the system's files have none, and never end.
        data = file.read(status.st_size)
    if data.startswith(_LFS_POINTER):
        raise ValueError(f"{path}: it is only a Git LFS pointer; run 'git lfs pull'")
    return data


def find_named(name: str, source: Path, what: str) -> Path:
    """The file that `source` calls `name`. `what` is its role in a message, such as "image".

    A relative name starts at `source`. One that leads nowhere is looked for by its last part,
    beside `source`. So is an absolute one, a network share or a URL, which is never followed.
    """
    # Windows's rules read the names of every system, with either slash.
    written = PureWindowsPath(name)
    last = name.replace("\\", "/").rpartition("/")[2]
    places = [source.parent / PureWindowsPath(last).name]
    if not written.anchor and not _URL.match(name):
        places.insert(0, source.parent.joinpath(*written.parts))
    for place in places:
        if os.path.isfile(place):
            return place
    raise FileNotFoundError(
        f"{source}: its {what} {brief(name)} is missing, or is not a regular file;"
        f" put {brief(last)} beside it"
    )


def parse_json(data: bytes, path: Path) -> JsonValue:
    """The root of a JSON document that came from `path`."""
    if not data.strip():
        raise ValueError(f"{path}: the file is empty")
    try:
        return JsonValue(json.loads(data, object_pairs_hook=_mapping), path)
    except RecursionError:
        raise ValueError(f"{path}: its JSON is nested too deeply") from None
    except UnicodeDecodeError as error:
        raise ValueError(f"{path}: it is not JSON in UTF-8 (byte {error.start:,})") from None
    except ValueError as error:
        raise ValueError(f"{path}: it is not JSON, or is cut short ({error}){_at(error)}") from None


def _at(error: ValueError) -> str:
    """The text that the decoder could not read."""
    if not isinstance(error, json.JSONDecodeError):
        return ""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos : error.pos + 40]
    # From Python 3.13 it points at the comma, and before that at the bracket.
    if stray := re.match(r",\s*([\]}])", rest if rest[:1] == "," else before[-1:] + rest):
        return f"; remove the comma before the {stray[1]}"
    return f": {rest.splitlines()[0]!r}" if rest else ""


class _Repeating(dict[str, Any]):
    """A JSON object that has a key twice, with all that it says."""

    pairs: list[tuple[str, Any]]


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        mapping = _Repeating(mapping)
        mapping.pairs = pairs
    return mapping


class JsonValue:
    """A value of a JSON document that knows its place, so that an error can name it.

    `field["key"]` is a member, which may be absent; null counts as absent. The typed readers give
    their `default` for an absent member, and refuse it if they have none.
    """

    __slots__ = ("path", "place", "value")

    def __init__(self, value: Any, path: Path, place: str = "") -> None:
        self.value = value
        self.path = path
        self.place = place

    @property
    def present(self) -> bool:
        return self.value is not None

    def refuse(self, cause: str) -> NoReturn:
        """Raises an error that reads "file: place cause"."""
        raise ValueError(f"{self.path}: {self.place or 'the file'} {cause}")

    def expected(self, what: str) -> NoReturn:
        if self.present:
            self.refuse(f"must be {what}, not {brief(self.value)}")
        self.refuse(f"is missing; it must be {what}")

    def __getitem__(self, key: str) -> JsonValue:
        """A member of an object. An absent object has only absent members."""
        if self.present and not isinstance(self.value, dict):
            self.expected("an object")
        value = self.value.get(key) if self.present else None
        return JsonValue(value, self.path, f"{self.place}.{key}" if self.place else key)

    def entries(self, most: int) -> list[tuple[str, JsonValue]]:
        """An object's members in the file's order, repeated keys too. Empty if it is absent."""
        if not self.present:
            return []
        if not isinstance(self.value, dict):
            self.expected("an object")
        pairs = self.value.pairs if isinstance(self.value, _Repeating) else self.value.items()
        self._count(len(pairs), most)
        return [
            (key, JsonValue(item, self.path, f"{self.place}[{key[:80]!r}]")) for key, item in pairs
        ]

    def elements(self, most: int) -> list[JsonValue]:
        """A list's elements. Empty if it is absent."""
        if not self.present:
            return []
        if not isinstance(self.value, list):
            self.expected("a list")
        self._count(len(self.value), most)
        return [
            JsonValue(item, self.path, f"{self.place}[{i}]") for i, item in enumerate(self.value)
        ]

    def _count(self, count: int, most: int) -> None:
        if count > most:
            self.refuse(f"has {count:,} entries, and the limit is {most:,}")

    def unquoted(self) -> JsonValue:
        """For a number that may be written as text."""
        try:
            value = float(self.value) if isinstance(self.value, str) else self.value
        except ValueError:
            return self
        return JsonValue(value, self.path, self.place)

    def text(self, default: str | None = None) -> str:
        value = self.value if self.present else default
        if not isinstance(value, str):
            self.expected("text")
        return value

    def flag(self, default: bool | None = None) -> bool:
        value = self.value if self.present else default
        if not isinstance(value, bool):
            self.expected("true or false")
        return value

    def number(
        self,
        default: float | None = None,
        *,
        least: float = -_LARGEST_NUMBER,
        most: float = _LARGEST_NUMBER,
    ) -> float:
        if not self.present and default is not None:
            return default
        if type(self.value) not in (int, float) or not least <= self.value <= most:
            self.expected(f"a number from {least:g} to {most:g}")
        return float(self.value)

    def whole(self, default: int | None = None, *, least: int = 0, most: int = 2**53) -> int:
        """An integer, which may be written as 2.0."""
        if not self.present and default is not None:
            return default
        value = self.value
        if type(value) not in (int, float) or not least <= value <= most or value != int(value):
            bounds = f"{least:,} up" if most == 2**53 else f"{least:,} to {most:,}"
            self.expected(f"a whole number from {bounds}")
        return int(value)

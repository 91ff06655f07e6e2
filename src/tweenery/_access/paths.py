"""Splits a path into segments."""

from tweenery._errors import brief

MOST_SEGMENTS = 64
_LONGEST = 1000
# What `Accessor.peek` gives for a target of another shape.
MISFIT = object()


def split_path(path: str) -> list[str | int]:
    """`"a.b[3]['c.d']"` gives `["a", "b", 3, "c.d"]`."""
    if len(path) > _LONGEST:
        raise ValueError(f"a path may have {_LONGEST} characters, not {len(path)}")
    segments: list[str | int] = []
    rest = path.strip()
    while True:
        if rest.startswith("["):
            key, rest = _bracket(path, rest)
            segments.append(key)
        else:
            name = rest.partition(".")[0].partition("[")[0]
            if not name.strip() or "]" in name:
                raise _malformed(path, "a name is missing" if "]" not in name else "a stray ']'")
            segments.append(name.strip())
            rest = rest[len(name) :]
        if len(segments) > MOST_SEGMENTS:
            raise ValueError(f"a path may have {MOST_SEGMENTS} segments: {brief(path)}")
        if not rest:
            return segments
        if rest[0] not in ".[":
            raise _malformed(path, "a '.' is missing after ']'")
        rest = rest.removeprefix(".").lstrip()


def last_item(path: str) -> tuple[object, object]:
    """What surrounds the last index or name of a path, and that. `"a[3].x"` has the index 3."""
    head, opened, rest = path.rpartition("[")
    digits, closed, tail = rest.partition("]")
    if opened and closed and digits.isdecimal() and len(path) <= _LONGEST:
        return (head, tail), int(digits)
    head, dot, name = path.rpartition(".")
    return head + dot, name if name.isidentifier() else None


def _bracket(path: str, rest: str) -> tuple[str | int, str]:
    inside, closed, rest = rest[1:].partition("]")
    quote = inside.lstrip()[:1]
    while quote in ("'", '"') and not inside.rstrip().endswith(quote) and "]" in rest:
        more, _, rest = rest.partition("]")
        inside += "]" + more
    inside = inside.strip()
    if not closed:
        raise _malformed(path, "a '[' is not closed")
    if len(inside) >= 2 and inside[0] == inside[-1] and inside[0] in "'\"":
        return inside[1:-1], rest.lstrip()
    if not inside.removeprefix("-").isdecimal():
        raise _malformed(path, "brackets hold a whole number or a quoted key")
    return int(inside), rest.lstrip()


def _malformed(path: str, cause: str) -> ValueError:
    return ValueError(f"{brief(path)} is not a path: {cause}; expected the like of 'body.pos[0]'")

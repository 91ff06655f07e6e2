"""Pieces of error messages."""

from collections.abc import Iterable

# Nothing longer is a typing mistake, and difflib is quadratic.
_LONGEST_NAME = 100


def suggest(name: object, known: Iterable[str]) -> str:
    """The tail of a message, such as "; did you mean 'alpha'?", or "" if nothing is close."""
    if not isinstance(name, str) or len(name) > _LONGEST_NAME:
        return ""
    from difflib import get_close_matches

    by_lower_case = {other.lower(): other for other in known if other != name}
    for other in get_close_matches(name.lower(), by_lower_case, n=5):
        if _is_slip(name.lower(), other):
            return f"; did you mean {by_lower_case[other]!r}?"
    return ""


def _is_slip(name: str, other: str) -> bool:
    """Whether one could be typed for the other. Sharing most letters is not enough."""
    from difflib import SequenceMatcher

    short, long = sorted((name, other), key=len)
    if long.startswith(short[: max(len(short) - 1, 3)]) or (len(short) > 3 and short in long):
        return True
    if len(short) == len(long):
        wrong = [at for at in range(len(short)) if short[at] != long[at]]
        if len(wrong) == 1 or (len(wrong) == 2 and sorted(short) == sorted(long)):
            return True
    return SequenceMatcher(None, name, other).ratio() >= 0.8


def brief(value: object) -> str:
    """A repr that is short enough for a message, however large the value."""
    from reprlib import Repr

    shortener = Repr()
    shortener.maxstring = shortener.maxother = 80
    try:
        return shortener.repr(value)
    except ValueError:  # Python refuses to write an int of thousands of digits.
        return f"a huge {type(value).__name__}"

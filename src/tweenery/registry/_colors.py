"""Colours written as text."""

from functools import lru_cache

from tweenery._errors import brief, suggest
from tweenery.registry._kinds import kind_of
from tweenery.registry._values import ValueType

_HEX_DIGITS = frozenset("0123456789abcdef")
_FUNCTIONS = ("rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color")
# Far beyond any colour, and it bounds what the cache holds.
_LONGEST_FUNCTION = 200


def parse_color(text: str) -> tuple[float, ...]:
    """The channels of a CSS colour, from 0 to 255: four if it states an alpha, or else three."""
    word = text.strip().lower()
    if not word.startswith("#"):
        return _function_color(word) if "(" in word else _named_color(text, word)
    digits = word[1:]
    if len(digits) not in (3, 4, 6, 8) or not _HEX_DIGITS.issuperset(digits):
        raise ValueError(
            f"{brief(text)} is not a colour; expected #rgb, #rgba, #rrggbb or #rrggbbaa"
        )
    if len(digits) <= 4:
        digits = "".join(digit * 2 for digit in digits)
    return tuple(bytes.fromhex(digits))


def _named_color(text: str, word: str) -> tuple[int, ...]:
    if len(word) in (6, 8) and _HEX_DIGITS.issuperset(word):
        raise ValueError(f"{text!r} is not a colour; did you mean '#{word}'?")
    if word == "transparent":
        return (0, 0, 0, 0)
    import webcolors  # coloraide knows the names too, but takes several frames to import.

    name = "".join(word.split())
    if name == "rebeccapurple":  # The one name that level 4 added.
        return (102, 51, 153)
    try:
        return tuple(webcolors.name_to_rgb(name))
    except ValueError:
        hint = suggest(word, [*webcolors.names(), "transparent"])
        raise ValueError(f"{brief(text)} is not a CSS colour name{hint}") from None


@lru_cache(maxsize=256)
def _function_color(word: str) -> tuple[float, ...]:
    name = word.partition("(")[0]
    if name not in _FUNCTIONS:
        hint = suggest(name, _FUNCTIONS) or f"; the functions are {', '.join(_FUNCTIONS)}"
        raise ValueError(f"{brief(word)} is not a CSS colour{hint}")
    if word.count("(") > 1 or "from " in word or len(word) > _LONGEST_FUNCTION:
        raise ValueError(f"{brief(word)} must hold plain numbers, with no calc(), var() or 'from'")
    from coloraide import Color

    try:
        color = Color(word)
        alpha = color.alpha(nans=False)
        # What lies outside sRGB is clipped, as in a browser.
        channels = color.convert("srgb").clip().coords(nans=False)
    except (ValueError, ArithmeticError):
        raise ValueError(
            f"{brief(word)} is not a CSS colour; expected three channels and perhaps an alpha,"
            " as in 'rgb(255 128 0 / 50%)' or 'hsl(30, 100%, 50%)'"
        ) from None
    if "/" in word or word.count(",") == 3:
        channels.append(alpha)
    # Rounding error must not decide which way 127.5 goes.
    return tuple([round(255 * channel, 9) for channel in channels])


def is_transparent(text: str) -> bool:
    return text.strip().lower() == "transparent"


def is_css_only(text: str) -> bool:
    """Whether text that a host cannot read is to be read as CSS. Hex digits never are."""
    return "(" in text or text.strip().lower() in ("transparent", "rebeccapurple")


def are_color_texts(start: object, end: object) -> bool:
    """Whether text that has no interpolator is a colour. Two names could be a label's words."""
    if not isinstance(start, str) or not isinstance(end, str):
        return False
    for word in (start.strip().lower(), end.strip().lower()):
        if word.startswith("#") and len(word) > 3 and _HEX_DIGITS.issuperset(word[1:]):
            return True
        if "(" in word and word.partition("(")[0] in _FUNCTIONS:
            return True
    return False


def _hex(*channels: int) -> str:
    return "#" + bytes(channels).hex()


def _opaque_by_default(text: str) -> tuple[float, ...]:
    return (*parse_color(text), 255)[:4]


def _without_alpha(text: str) -> tuple[float, ...]:
    return parse_color(text)[:3]


HEX_RGB, HEX_RGBA = (
    ValueType(
        "str", lanes, split=split, build=_hex, role="color", integer=True, low=0, high=255, css=True
    )
    for lanes, split in (("r g b", _without_alpha), ("r g b a", _opaque_by_default))
)


def text_color_kind(*ends: object) -> ValueType:
    """The type of a property that holds its colour as text. It has alpha if any end does."""
    for end in ends:
        if isinstance(end, str):
            has_alpha = len(parse_color(end)) == 4
        elif isinstance(end, (tuple, list)):
            has_alpha = len(end) == 4
        else:  # A host's colour always has four, so only one that is not opaque counts.
            kind = kind_of(end)
            has_alpha = kind is not None and kind.size == 4 and kind.unpack(end)[3] < kind.high[3]
        if has_alpha:
            return HEX_RGBA
    return HEX_RGB

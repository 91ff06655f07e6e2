"""Reads the values that users give as ends and offsets."""

from __future__ import annotations

from typing import Any

from tweenery._errors import brief
from tweenery.registry._colors import is_transparent, parse_color
from tweenery.registry._kinds import MOST_LANES, kind_of
from tweenery.registry._values import Form, ValueType, plain_number

# The alpha of "transparent" on a colour that is not premultiplied. The sign tells the blend that
# this end has no hue of its own, and, unlike a marker object, survives every copy of the form.
NO_HUE = -0.0


def given_form(kind: ValueType, given: Any, like: Form) -> Form:
    """The form of `given` for a property of `kind` that now holds `like`.

    Lanes that are floats in `like` become floats, so that a property keeps its type.
    The result is short if `given` leaves out lanes that are not required.
    """
    if kind.reader is not None:
        return kind.reader(given, like)
    if kind.opaque:
        return given
    is_text = not kind.scalar and isinstance(given, str)
    if is_text and (kind.role == "color" or kind.required < kind.size) and is_transparent(given):
        if kind.size < 4:
            raise ValueError("it has no alpha, so it cannot be 'transparent'")
        if kind.size == 4 and not kind.css:
            return (like[0], like[1], like[2], NO_HUE)
    if kind.parse is not None:
        given = kind.parse(given)
    if kind.scalar:
        return _as_like(plain_number(given), like)
    lanes = _given_lanes(kind, given)
    if is_text and kind.css and kind.size == 4 and len(lanes) == 3:
        lanes = (*lanes, kind.high[3])
    if not kind.required <= len(lanes) <= kind.size:
        raise ValueError(f"expected {kind.size} numbers, not {len(lanes)}: {brief(given)}")
    if kind.role == "quaternion" and not any(lanes):
        raise ValueError("a quaternion of all zeros is no rotation; (1, 0, 0, 0) is the identity")
    for index in range(len(lanes)):
        if type(lanes[index]) is not float and type(like[index]) is float:
            if len(lanes) == 2:  # The commonest vector is spared the list.
                return _as_like(lanes[0], like[0]), _as_like(lanes[1], like[1])
            return tuple([_as_like(lanes[at], like[at]) for at in range(len(lanes))])
    return lanes


def offset_lanes(kind: ValueType, given: Any, neutral: int) -> Form:
    """The form of an offset or a factor. What it leaves out, such as an alpha, is `neutral`."""
    like = kind.form_of([neutral] * kind.size)
    form = given_form(kind, given, like)
    if kind.scalar:
        return form
    if kind.css and not _states_alpha(given):
        form = form[:3]
    return form + like[len(form) :]


def _states_alpha(given: Any) -> bool:
    if not isinstance(given, str):
        return type(given) not in (tuple, list) or len(given) != 3
    text = given.strip()
    is_long_hex = text.startswith("#") and len(text) in (5, 9)
    # Textual writes "red 50%".
    return is_long_hex or "/" in text or text.count(",") == 3 or text.endswith("%")


def _as_like(number: Any, like: object) -> Any:
    return float(number) if type(like) is float else number


def _are_plain(lanes: tuple[Any, ...]) -> bool:
    for lane in lanes:
        if (type(lane) is not float and type(lane) is not int) or plain_number(lane) is not lane:
            return False
    return True


def _given_lanes(kind: ValueType, given: Any) -> tuple[Any, ...]:
    if type(given) is tuple or type(given) is list:
        if len(given) > max(MOST_LANES, kind.size):
            raise ValueError(f"expected {kind.size} numbers, not {len(given)}")
        if type(given) is tuple and _are_plain(given):
            return given
        if given and isinstance(given[0], (tuple, list)):  # The rows of a small matrix.
            given = [lane for row in given for lane in row]
        return tuple([plain_number(lane) for lane in given])
    if isinstance(given, str):
        if kind.role != "color":
            raise TypeError(
                f"expected {kind.size} numbers, not str {brief(given)};"
                " for a colour, pass mix=tweenery.mix.color"
            )
        return _scaled_color(kind, parse_color(given), (255, 255, 255, 255))
    own = kind_of(given)
    if own is kind:
        return kind.unpack(given)  # type: ignore[no-any-return]
    if own is not None and own.scalar and kind.names == ("real", "imag"):
        return (plain_number(given), 0.0)
    if own is None or own.scalar:
        raise TypeError(f"expected {kind.size} numbers, not {type(given).__name__} {brief(given)}")
    if _last_index(own) and _last_index(kind) and _last_index(own) != _last_index(kind):
        raise ValueError(f"expected an array of the same shape, not {brief(given)}")
    lanes: tuple[Any, ...] = own.unpack(given)
    if own.role == "color" and kind.role == "color":
        return _scaled_color(kind, lanes, own.high)
    return lanes


def _last_index(kind: ValueType) -> Any:
    """None unless the type is a matrix."""
    return kind.keys[-1] if kind.keys and type(kind.keys[-1]) is tuple else None


def _scaled_color(kind: ValueType, channels: Any, tops: Any) -> tuple[Any, ...]:
    if len(channels) == 4 and kind.size == 3:
        if channels[3] != tops[3]:
            raise ValueError("it has no alpha, so its end must be opaque")
        channels = channels[:3]
    lanes = list(channels)
    for index in range(min(len(lanes), kind.size)):
        if tops[index] != kind.high[index]:
            lanes[index] = lanes[index] * kind.high[index] / tops[index]
    return tuple(lanes)

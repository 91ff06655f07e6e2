"""Checks of single arguments, so that nothing has changed by the time one is refused."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from types import CodeType, FunctionType, MethodType
from typing import Any

from tweenery._errors import brief, suggest
from tweenery.registry._values import is_number

# The flags of a code object whose call does not run its body: generators and coroutines.
_DEFERRED_BODY = 0x20 | 0x80 | 0x200
_STAR_ARGS = 0x04
_MOST_LOOPS: Any = 2**53
# Thirty million years. Sums and products of such times are still finite.
_MOST_SECONDS = 1e15


def finite(name: str, value: Any) -> float:
    if type(value) is float:
        number: float = value
    elif is_number(value):
        try:
            number = float(value)
        except (OverflowError, ValueError):
            number = float("nan")
    else:
        raise TypeError(f"{name} must be a number, not {type(value).__name__} {brief(value)}")
    if not -_MOST_SECONDS <= number <= _MOST_SECONDS:
        raise ValueError(f"{name} must be a finite number up to 1e15, not {brief(value)}")
    return number


def seconds(name: str, value: Any) -> float:
    """A length of time. A negative one counts as 0."""
    number: float = value if type(value) is float else -1.0
    if not 0.0 <= number <= _MOST_SECONDS:
        number = max(finite(name, value), 0.0)
    return number


def not_negative(name: str, value: object) -> float:
    number = finite(name, value)
    if number < 0.0:
        raise ValueError(f"{name} must not be negative, but is {number}")
    return number


def positive(name: str, value: object, advice: str = "") -> float:
    """`advice` ends the message, as in "; for a jump, apply a Set"."""
    number = finite(name, value)
    if number <= 0.0:
        raise ValueError(f"{name} must be above 0, not {brief(value)}{advice}")
    return number


def how_many(name: str, value: Any) -> int:
    """A number of legs or fires: -1 is endless, and 0 counts as 1."""
    if not is_number(value):
        raise TypeError(f"{name} must be a whole number, not {brief(value)}")
    if value != value or not -1 <= value <= _MOST_LOOPS or value != int(value):
        raise ValueError(f"{name} must be a whole number, or -1 for endless, not {brief(value)}")
    return int(value) or 1


def flag(name: str, value: Any) -> bool:
    if value is not True and value is not False and not hasattr(value, "__float__"):
        raise TypeError(f"{name} must be True or False, not {brief(value)}")
    return bool(value)


def one_of(name: str, value: Any, known: Collection[str]) -> str:
    if not isinstance(value, str) or value not in known:
        expected = ", ".join([repr(each) for each in known])
        hint = suggest(value, known)
        raise ValueError(f"{name} must be one of {expected}, not {brief(value)}{hint}")
    return value


def callback(name: str, value: Any, arguments: int = -1) -> Callable[..., Any]:
    """Checks a function that will be called with that many `arguments`, if it is not -1."""
    if not callable(value):
        raise TypeError(
            f"{name} must be a function, not {brief(value)}; pass the function without calling it"
        )
    function, bound = value, 0
    if type(function) is partial:
        arguments = -1 if function.keywords else arguments
        bound = len(function.args)
        function = function.func
    if type(function) is MethodType:
        function, bound = function.__func__, bound + 1
    elif type(function) is not FunctionType and type(type(function).__call__) is FunctionType:
        code: CodeType = type(function).__call__.__code__
        _check_not_deferred(name, code)
    if type(function) is not FunctionType:
        return value  # type: ignore[no-any-return]
    code = function.__code__
    is_plain = code.co_argcount == arguments + bound and not code.co_kwonlyargcount
    if arguments >= 0 and not is_plain and not can_take(function, arguments + bound):
        expected = ("no argument", "one argument", "two arguments", "three arguments")[arguments]
        raise TypeError(f"{name} is called with {expected}, which {function.__name__} cannot take")
    _check_not_deferred(name, code)
    return value  # type: ignore[no-any-return]


def _check_not_deferred(name: str, code: CodeType) -> None:
    if code.co_flags & _DEFERRED_BODY:
        raise TypeError(
            f"{name} cannot be an async def or a generator; use lambda: tweenery.spawn(...)"
        )


def can_take(function: Any, count: int) -> bool:
    """Whether a Python function can be called with that many arguments, and no keyword."""
    code: CodeType = function.__code__
    if code.co_kwonlyargcount and code.co_kwonlyargcount > len(function.__kwdefaults__ or ()):
        return False
    if count > code.co_argcount:
        return bool(code.co_flags & _STAR_ARGS)
    return bool(count >= code.co_argcount - len(function.__defaults__ or ()))

"""Says what to do when an attribute is assigned that an engine or a handle does not have."""

from typing import Any, NoReturn

from tweenery._errors import suggest

# What other engines have, and what an engine takes only when it is made.
_ADVICE = {
    "paused": "use its pause and resume calls",
    "speed": "use time_scale",
    "max_dt": "give it to Engine(...)",
    "on_error": "give it to Engine(...)",
    "limit": "give it to Engine(...)",
    "debug": "give it to Engine(...)",
    "ease": "use engine.defaults = {'ease': ...}",
    "duration": "use engine.defaults = {'duration': ...}",
}


def refuse_attribute(subject: object, name: str) -> NoReturn:
    cls = type(subject)
    known = [each for each in dir(cls) if not each.startswith("_")]
    hint = f"; {_ADVICE[name]}" if name in _ADVICE else suggest(name, known)
    raise AttributeError(f"{cls.__name__} has no attribute {name!r} to assign{hint}")


class Habit:
    """A name that users try on a handle or a group. A `__setattr__` would slow its own writes."""

    def __init__(self, advice: str) -> None:
        self._advice = advice

    def __get__(self, subject: Any, cls: Any = None) -> NoReturn:
        self.__set__(subject, None)

    def __set__(self, subject: Any, value: Any) -> NoReturn:
        raise AttributeError(f"{type(subject).__name__} has no such attribute; {self._advice}")

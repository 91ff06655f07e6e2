"""Which object a target stands for, and the key by which it is known."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from tweenery.registry._targets import referent, rules_for, rules_of


def stand_in_for(subject: Any) -> Any:
    """The object that is animated and watched when the caller names `subject`."""
    rules = rules_of(subject)
    return referent(subject) if rules.stand_in is None else rules.stand_in(subject)


def identity_of(subject: Any) -> Hashable:
    identity = rules_for(type(subject)).identity
    return id(subject) if identity is None else identity(subject)

"""What pickles name in order to load tweenery's objects. Programs need not call it."""

from typing import Any

from tweenery._saving import assets, bodies, snapshots  # noqa: F401
from tweenery._saving.format import LOADERS, VERSION, check_version

__all__ = ["VERSION", "load"]


def load(version: int, kind: str, *arguments: Any) -> Any:
    """Makes an object of a kind, as that version of the format stored it."""
    check_version(version)
    return LOADERS[kind](*arguments)

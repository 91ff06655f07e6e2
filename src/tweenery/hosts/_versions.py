"""Refuses a version of a framework that its rules do not fit."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile


@contextmanager
def rules_for_versions(host: str, oldest: str, version_at: str = "") -> Iterator[None]:
    """Goes round the import of a host's rules.

    Args:
        version_at: The full name of the text that states the host's version. With none, an
            older version is refused only if its rules fail to load.
    """
    module, _, name = version_at.rpartition(".")
    version = str(getattr(sys.modules.get(module), name, ""))
    problem = (
        f"tweenery works with {host} {oldest} and later, and its rules do not fit"
        f" {f'{host} {version}' if version else 'the installed one'}"
    )
    if _numbers(version) and _numbers(version) < _numbers(oldest):
        raise RuntimeError(f"{problem}; upgrade {host}")
    try:
        yield
    except (AttributeError, KeyError) as error:
        raise RuntimeError(f"{problem}: {error!r}") from error


def _numbers(version: str) -> list[int]:
    return [int(part) for part in takewhile(str.isdecimal, version.split("."))]

"""Loads the rules of a framework when one of its objects is first met."""

from collections.abc import Callable
from typing import Any, TypeVar

_K = TypeVar("_K")
_V = TypeVar("_V")

_MOST_CACHED = 4096

_loaders: dict[str, list[Callable[[], object]]] = {}
_hosts = {"tweenery"}
_caches: list[dict[Any, Any]] = []


def on_first_use(package: str, load: Callable[[], object]) -> None:
    """Calls `load()` once, just before an object of a class from `package` is first animated.

    `package` may be dotted, for a part of a framework that programs import separately.
    If `load` raises, it is called again at the next use.
    """
    if not isinstance(package, str):
        raise TypeError(f"on_first_use takes a package's name, not {package!r}")
    if not callable(load):
        raise TypeError(f"load must be a function, not {load!r}")
    _hosts.add(package.partition(".")[0])
    _loaders.setdefault(package, []).append(load)
    forget()


def load_rules_for(cls: type) -> None:
    for base in cls.__mro__:
        parts = str(base.__module__).split(".")
        for count in range(1, len(parts) + 1):
            package = ".".join(parts[:count])
            if package in _loaders:
                _load(package)


def _load(package: str) -> None:
    # Taken out first, because registering a class of the package asks for its rules.
    pending = _loaders.pop(package)
    try:
        while pending:
            pending[0]()
            del pending[0]
    except BaseException:
        _loaders[package] = pending + _loaders.get(package, [])
        forget()
        raise


def is_of_a_host(cls: type) -> bool:
    return str(cls.__module__).partition(".")[0] in _hosts


def new_cache() -> dict[Any, Any]:
    """A dict for things worked out from the rules. It is emptied whenever they change."""
    _caches.append({})
    return _caches[-1]


def remember(cache: dict[_K, _V], key: _K, value: _V) -> _V:
    # Programs can make classes and paths without end.
    if len(cache) >= _MOST_CACHED:
        cache.clear()
    cache[key] = value
    return value


def forget() -> None:
    for cache in _caches:
        cache.clear()

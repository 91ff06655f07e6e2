"""When the rules of each framework load.

The imports are spelled out so that PyInstaller finds them.
"""

import sys
from types import ModuleType
from typing import Any

from tweenery.hosts._versions import rules_for_versions
from tweenery.registry import Field, on_first_use, register_target


def _load_pygame() -> Any:
    with rules_for_versions("pygame", "2.1", "pygame.version.ver"):
        from tweenery.hosts import _pygame

    return _pygame


def _load_pyglet() -> None:
    with rules_for_versions("pyglet", "2.0.20", "pyglet.version"):
        from tweenery.hosts import _pyglet  # noqa: F401


def _load_arcade() -> None:
    with rules_for_versions("arcade", "3.0", "arcade.__version__"):
        from tweenery.hosts import _arcade  # noqa: F401


def _load_panda3d() -> None:
    with rules_for_versions("Panda3D", "1.10", "panda3d.__version__"):
        from tweenery.hosts import _panda3d  # noqa: F401


def _load_pymunk() -> None:
    with rules_for_versions("pymunk", "6.0", "pymunk.version"):
        from tweenery.hosts import _pymunk  # noqa: F401


def _load_ursina() -> None:
    with rules_for_versions("Ursina", "7.0"):
        from tweenery.hosts import _ursina  # noqa: F401


def _load_structs() -> Any:
    from tweenery.hosts import _structs

    return _structs


def _load_glm() -> None:
    with rules_for_versions("PyGLM", "2.8"):
        from tweenery.hosts import _glm  # noqa: F401


def _load_numpy() -> None:
    with rules_for_versions("NumPy", "1.26"):
        from tweenery.hosts import _numpy  # noqa: F401


def _load_matplotlib() -> None:
    with rules_for_versions("matplotlib", "3.8"):
        from tweenery.hosts import _matplotlib  # noqa: F401


def _load_asyncio() -> None:
    from tweenery.hosts import _asyncio  # noqa: F401


def _load_kivy() -> None:
    with rules_for_versions("Kivy", "2.3"):
        from tweenery.hosts import _kivy  # noqa: F401


def _load_qt(package: str) -> None:
    from tweenery.hosts import _qt

    with rules_for_versions(package, "6.7"):
        _qt.register(package)


def _load_textual() -> None:
    with rules_for_versions("Textual", "2.0"):
        from tweenery.hosts import _textual  # noqa: F401


def _load_tk() -> None:
    from tweenery.hosts import _tk  # noqa: F401


def _load_customtkinter() -> None:
    with rules_for_versions("CustomTkinter", "5.2"):
        from tweenery.hosts import _customtkinter  # noqa: F401


def _load_pygame_gui() -> None:
    with rules_for_versions("pygame_gui", "0.6.14"):
        from tweenery.hosts import _pygame_gui  # noqa: F401


def _load_flet() -> None:
    with rules_for_versions("Flet", "1.0"):
        from tweenery.hosts import _flet  # noqa: F401


def _load_pygfx() -> None:
    with rules_for_versions("pygfx", "0.17"):
        from tweenery.hosts import _pygfx  # noqa: F401


def _entity(number: int) -> Any:
    if type(number) is not int or "esper" not in sys.modules:
        return number
    from tweenery.hosts._esper import entity_or_number

    return entity_or_number(number)


def _find_item(buffer: Any, name: Any) -> Field | None:
    from tweenery.hosts._buffers import find_item

    return find_item(buffer, name)


def _find_music_volume(module: ModuleType, name: Any) -> Field | None:
    is_volume = name == "volume" and module is sys.modules.get("pygame.mixer_music")
    return _load_pygame().MUSIC_VOLUME if is_volume else None


on_first_use("pygame", _load_pygame)
on_first_use("pyglet", _load_pyglet)
on_first_use("arcade", _load_arcade)
on_first_use("panda3d", _load_panda3d)
on_first_use("direct.showbase.ShowBase", _load_panda3d)
on_first_use("direct.task", _load_panda3d)
on_first_use("ursina", _load_ursina)
on_first_use("pymunk", _load_pymunk)
on_first_use("_cffi_backend", lambda: _load_structs().register_cffi())
on_first_use("_ctypes", lambda: _load_structs().register_ctypes())
on_first_use("ctypes", lambda: None)  # From Python 3.14, a struct's fields are of this host.
on_first_use("glm", _load_glm)
on_first_use("numpy", _load_numpy)
on_first_use("matplotlib.artist", _load_matplotlib)
on_first_use("asyncio", _load_asyncio)
on_first_use("kivy", _load_kivy)
on_first_use("PySide6", lambda: _load_qt("PySide6"))
on_first_use("PyQt6", lambda: _load_qt("PyQt6"))
on_first_use("textual", _load_textual)
on_first_use("tkinter", _load_tk)
on_first_use("customtkinter", _load_customtkinter)
on_first_use("pygame_gui", _load_pygame_gui)
on_first_use("flet", _load_flet)
on_first_use("pygfx", _load_pygfx)
register_target(int, stand_in=_entity)
register_target("array.array", find_field=_find_item)
register_target(bytearray, find_field=_find_item)
register_target(memoryview, find_field=_find_item)
register_target(ModuleType, find_field=_find_music_volume)

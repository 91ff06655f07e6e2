"""Names all of tweenery's modules to PyInstaller, as some are imported only by compiled code."""

from PyInstaller.utils.hooks import collect_submodules

# These import frameworks that the program may not use.
_LEFT_OUT = (
    "tweenery.__main__",
    "tweenery._tools",
    "tweenery.hosts._pyinstaller",
    "tweenery.hosts.pygame",
)

hiddenimports = collect_submodules("tweenery", filter=lambda name: not name.startswith(_LEFT_OUT))

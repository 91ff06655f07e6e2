"""The `tweenery` command."""

import argparse
import os
import sys
import tomllib
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import tweenery as tw
from tweenery._tools import curves
from tweenery._tools.extras import require
from tweenery._tools.pictures import save


def _file_to_write(text: str) -> Path:
    path = Path(text).expanduser()
    if path.is_dir():
        raise argparse.ArgumentTypeError(f"{text!r} is a folder; name a file in it")
    if not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {str(path.parent)!r}; make it first")
    return path


def _ease_name(text: str) -> str:
    """On one line, and with four bare numbers taken as a Bezier's."""
    name = " ".join(text.split())
    bare = name.strip("()[]")
    return f"cubic-bezier({bare})" if bare.count(",") == 3 and "(" not in bare else name


def _start(text: str) -> tuple[str, Any]:
    """A path and a value as in TOML. Other text needs no quotes."""
    path, equals, written = (part.strip() for part in text.partition("="))
    if not (path and equals):
        raise argparse.ArgumentTypeError(f"expected the like of alpha=255, not {text!r}")
    try:
        value = tomllib.loads(f"value = {written}")["value"]
    except ValueError:
        return path, written
    return path, tuple(value) if isinstance(value, list) else value


def _demo(arguments: argparse.Namespace) -> None:
    require("demo", "pygame", "PIL")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if find_spec("pygame.typing") is None:
        raise ModuleNotFoundError(
            "the demo needs pygame-ce 2.5.2 or later, and this pygame is another;"
            " install tweenery's 'demo' extra in a new virtual environment"
        )
    from tweenery._tools import demo

    demo.run(arguments.gif)


def _ease(arguments: argparse.Namespace) -> None:
    names = arguments.names or tw.ease.names()
    chosen = {name: tw.ease.get(name) for name in names}
    if arguments.output:
        save(curves.as_figure(chosen), arguments.output)
        print(f"Wrote {arguments.output}")
    elif arguments.names:
        text = "\n".join(curves.as_text(name, curve) for name, curve in chosen.items())
        # No other encoding has the dots, and a Windows pipe would pick one.
        sys.stdout.buffer.write(text.encode())
    else:
        print(*names, sep="\n")


def _preview(arguments: argparse.Namespace) -> None:
    require("plot", "matplotlib")
    from tweenery._tools import preview

    shown = preview.Preview(arguments.file.expanduser(), arguments.name, dict(arguments.start))
    preview.run(shown, arguments.output, arguments.watch)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tweenery", description=tw.__doc__)
    build = "compiled" if tw.COMPILED else "plain Python"
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {tw.__version__}, {build}"
    )
    parser.set_defaults(run=lambda _: parser.print_help())
    commands = parser.add_subparsers(title="commands")

    demo = commands.add_parser("demo", help="play a showcase in a window, or record it")
    demo.add_argument(
        "--gif",
        type=_file_to_write,
        metavar="FILE",
        help="write a GIF and exit; with no display, it writes tweenery-demo.gif",
    )
    demo.set_defaults(run=_demo)

    ease = commands.add_parser("ease", help="plot eases, or list their names")
    ease.add_argument(
        "names",
        nargs="*",
        type=_ease_name,
        metavar="NAME",
        help="a name such as back.out, or a CSS string in quotes such as 'steps(4)'",
    )
    ease.add_argument(
        "-o",
        "--output",
        type=_file_to_write,
        metavar="FILE",
        help="write a picture (.png, .svg, .pdf); with no NAME, of all the named eases",
    )
    ease.set_defaults(run=_ease)

    preview = commands.add_parser("preview", help="chart a motion, again when its file changes")
    preview.add_argument("file", type=Path, metavar="FILE", help="a motion file")
    preview.add_argument("name", nargs="?", metavar="NAME", help="a motion; by default the first")
    preview.add_argument(
        "-o",
        "--output",
        type=_file_to_write,
        metavar="PICTURE",
        help="write a picture (.png, .svg, .pdf) and exit",
    )
    preview.add_argument("--watch", action="store_true", help="with -o, go on writing it")
    preview.add_argument(
        "--start",
        type=_start,
        action="append",
        default=[],
        metavar="PATH=VALUE",
        help="what a property holds before the motion, such as alpha=255",
    )
    preview.set_defaults(run=_preview)
    return parser


def main(argv: Sequence[str] | None = None) -> None:
    parser = _parser()
    arguments = parser.parse_args(argv)
    try:
        arguments.run(arguments)
    except (ModuleNotFoundError, OSError, ValueError) as error:
        parser.exit(1, f"tweenery: {error}\n")
    except KeyboardInterrupt:
        parser.exit(130)

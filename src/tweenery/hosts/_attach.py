"""Drives an engine from a host's own loop."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from time import perf_counter
from types import ModuleType
from typing import Any, Self

from tweenery._checks import callback, not_negative
from tweenery._errors import brief
from tweenery._kernel.engine import Engine
from tweenery._kernel.runtime import runtime_of
from tweenery.hosts._stalls import GameFrames
from tweenery.hosts._timer import SleepingTimer, StartTimer
from tweenery.registry._targets import lineage, load_rules_of

Connect = Callable[[Any, "Attachment"], object]

_loops: dict[type | str, Connect] = {}
_attachments: dict[Engine, Attachment] = {}


class Attachment:
    """An engine that a host's loop drives. Made by `attach`; also a context manager."""

    def __init__(self, host: object, engine: Engine, clock: Callable[[], float]) -> None:
        self.host = host
        self.engine = engine
        self._clock = clock
        self._attached = True
        self._frames: GameFrames | None = None
        self._reduces_motion = False
        self._undo: list[Callable[[], object]] = []
        self._closed: Callable[[], object] = bool

    @property
    def attached(self) -> bool:
        """False once it is detached, by hand or because the host has closed."""
        if self._attached and self._closed():
            # Noticed late, so what runs on the engine may be meant for another host.
            self._disconnect()
        return self._attached

    def detach(self) -> None:
        """Stops driving the engine and kills what runs on it. A second call does nothing."""
        if self._attached:
            self._disconnect()
            self.engine.kill_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.detach()

    def __repr__(self) -> str:
        return f"<Attachment to {brief(self.host)}{'' if self._attached else ', detached'}>"

    # For the function given to `register_loop`.

    def frame(self, dt: float) -> None:
        """For a game loop to call in each frame. The first `dt` is loading time, and is dropped."""
        if not self._attached:
            return
        if self._frames is None:
            self._frames = GameFrames(runtime_of(self.engine), self._clock)
            self.on_detach(self._frames.stop)
            dt = 0.0
        self._frames.run(not_negative("dt", dt))

    def use_timer(self, start: StartTimer, closed: Callable[[], object] = bool) -> None:
        """For an event loop: runs frames while something moves, and sleeps otherwise.

        Args:
            start: `start(seconds, fn)` has the loop call `fn()` once, and returns a
                function that cancels the call.
            closed: Whether the loop has ended for good, for one that does not announce it.
        """
        self._closed = closed
        self.on_detach(SleepingTimer(self.engine, start, self._clock, lambda: self.attached).stop)

    def on_detach(self, undo: Callable[[], object]) -> None:
        """Calls `undo()` when detached, to take a hook out of the loop."""
        self._undo.append(undo)

    def reduce_motion(self, wanted: bool) -> None:
        """Passes on the host's setting. It never lifts one that the program made itself."""
        if self._reduces_motion or not self.engine.reduced_motion:
            self._reduces_motion = self.engine.reduced_motion = wanted

    def _disconnect(self) -> None:
        self._attached = False
        del _attachments[self.engine]
        while self._undo:
            self._undo.pop()()
        self.reduce_motion(False)


def register_loop(host: type | str, connect: Connect) -> None:
    """Teaches `attach` a loop.

    Args:
        host: A class or its full name, for `attach(an_instance)`, or a module's name, for
            `attach(the_module)`.
        connect: `connect(host, attachment)` either has the loop call `attachment.frame(dt)`
            or calls `attachment.use_timer`.
    """
    if not isinstance(host, (type, str)):
        raise TypeError(f"register_loop takes a class or a module's name, not {brief(host)}")
    callback("connect", connect)
    load_rules_of(host)  # First, so that the caller's loop wins over a built-in one.
    _loops[host] = connect


def attach(
    host: object, engine: Engine | None = None, *, clock: Callable[[], float] = perf_counter
) -> Attachment:
    """Has a host's loop update an engine, until the host closes or the result is detached.

    Args:
        host: An application, a window or an event loop; for some frameworks, their module.
        engine: By default the default engine.
        clock: Gives the real time in seconds. Tests can pass their own.
    """
    chosen: Engine = runtime_of(engine).engine
    callback("clock", clock)
    connect = _loop_for(host)
    present = _attachments.get(chosen)
    if present is not None and present.attached:
        if present.host is host:
            return present
        raise RuntimeError(
            f"the engine is already attached to {brief(present.host)}, and would run at twice"
            " its speed; detach that first, or pass engine=tweenery.Engine()"
        )
    attachment = _attachments[chosen] = Attachment(host, chosen, clock)
    try:
        connect(host, attachment)
    except BaseException:
        if attachment._attached:
            attachment._disconnect()
        raise
    runtime_of(chosen).adopt_thread()
    return attachment


def _loop_for(host: object) -> Connect:
    keys: Sequence[type | str] = (
        [host.__name__] if isinstance(host, ModuleType) else lineage(host.__class__)
    )
    load_rules_of(keys[0])
    for key in keys:
        if key in _loops:
            return _loops[key]
    raise TypeError(
        f"cannot attach to {brief(host)}: expected a framework's application, window or event"
        " loop; in a loop of your own, call tweenery.update(dt) in each frame"
    )

"""`Animator`: named states of one target, with fades, layers and blends."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Never, NoReturn, Self, Unpack

from tweenery._checks import callback, flag, not_negative, seconds
from tweenery._clips.clip import Clip
from tweenery._clips.rig import ANIMATOR, Lead, Rig
from tweenery._clips.states import State
from tweenery._errors import brief, suggest
from tweenery._kernel.habits import refuse_attribute
from tweenery._kernel.handle import Handle
from tweenery._kernel.options import NO_OPTIONS, parse
from tweenery._lazy import saving
from tweenery.ease import get as get_ease

if TYPE_CHECKING:
    from tweenery._clips.options import AnimatorOptions
    from tweenery.ease import Spec
    from tweenery.files import Sheet
    from tweenery.files._reading import AnyPath


class Animator:
    """Plays one of a target's named states in each layer. A tween covers it, and never replaces it.

    Args:
        states: For each name a `Clip`, or a pose, which is a mapping of property to value.
        fade: The seconds that a switch takes, unless it is told otherwise.
    """

    __slots__ = ("__weakref__", "_fade", "_rig")

    def __init__(
        self,
        target: Any,
        states: Mapping[Any, Clip | Mapping[Any, Any]],
        *,
        fade: float = 0,
        **options: Unpack[AnimatorOptions],
    ) -> None:
        given: Any = options
        settings = parse(given, ANIMATOR, "Animator()", NO_OPTIONS).copy()
        settings.autoplay = False
        self._fade: float = seconds("fade", fade)
        rig = Rig.__new__(Rig)
        rig._init_rig(target, _clips_of(states), given, settings)
        rig._depend_on(self)
        self._rig: Rig = rig

    @classmethod
    def from_sheet(
        cls,
        sprite: Any,
        sheet_or_path: Sheet | AnyPath,
        *,
        events: Mapping[str, Mapping[int, str]] | None = None,
        once: str | Iterable[str] = (),
        fps: float | Mapping[str, float] | None = None,
        pivot: tuple[float, float] | None = None,
        fade: float = 0,
        **options: Unpack[AnimatorOptions],
    ) -> Self:
        """Plays the animations of a sheet on a sprite of pygame, pyglet or arcade.

        Args:
            events: For each state `{frame: name}`, with its frames counted from 0.
            once: The states that play one time, and hold their last frame.
            fps: In place of the file's times, for all states or by state.
            pivot: In place of the file's pivots: fractions of a frame, from its top left.
        """
        from tweenery.hosts._sheets import sheet_states

        states = sheet_states(sprite, sheet_or_path, events=events, once=once, fps=fps, pivot=pivot)
        return cls(sprite, states, fade=fade, **options)

    def play(
        self,
        name: Any,
        *,
        fade: float | None = None,
        then: Any = None,
        restart: bool = False,
        layer: int = 0,
        weight: float = 1,
        additive: bool = False,
        ease: Spec | None = None,
    ) -> Handle:
        """Switches a layer to a state, and gives its handle. The current state plays on.

        Args:
            then: The state that follows after one pass, with the same fade.
            restart: Start again even if it is the current state.
            layer: Higher layers lie over lower ones.
            additive: Add how far the state has moved from its first keys to what lies below.
            ease: That of the fade.
        """
        return self._play(name, fade, then, restart, layer, weight, additive, ease)

    def _play(
        self,
        name: Any,
        fade: Any,
        then: Any,
        restart: Any,
        layer: Any,
        weight: Any,
        additive: Any,
        ease: Any,
    ) -> Handle:
        rig = self._rig
        if restart is False and type(layer) is int:
            playing = rig._handle_playing(name, layer, weight, additive)
            if playing is not None:
                if then is not None or fade is not None or ease is not None:
                    self._check_switch(then, fade, ease)
                return playing
        state = self._state(name)
        following = None if then is None else self._state(then)
        share = not_negative("weight", weight)
        restarts, is_additive = flag("restart", restart), flag("additive", additive)
        lead = self._lead_for(layer, fade, ease)
        if lead is None:
            return rig
        voice, handle, now = lead.layer.lead, lead.handle, rig._now()
        is_current = lead.playing is state and not restarts
        if (
            is_current
            and voice is not None
            and handle is not None
            and voice.is_additive == is_additive
        ):
            voice.after = share
        else:
            lead.then = following
            handle = rig._switch(lead, state, now, share, is_additive, restarts)
        lead.weight, lead.additive = weight, is_additive
        rig._show_switch(now)
        rig._done()
        return handle

    def _check_switch(self, then: Any, fade: Any, ease: Any) -> None:
        """A slip must not show only when the state happens to change."""
        if then is not None:
            self._state(then)
        if fade is not None:
            seconds("fade", fade)
        if ease is not None:
            get_ease(ease)

    def blend(self, weights: Mapping[Any, float], *, layer: int = 0) -> None:
        """Plays several states at one shared phase. Call it whenever the weights change."""
        if not isinstance(weights, Mapping):
            raise TypeError(
                f"blend() takes a mapping of state to weight, as in {{'walk': 0.3, 'run': 0.7}},"
                f" not {brief(weights)}"
            )
        shares: dict[State, float] = {}
        for name, weight in weights.items():
            state, share = self._state(name), not_negative("a weight", weight)
            if share:
                shares[state] = share
        lead = self._lead_for(layer, None, None)
        if lead is not None:
            rig = self._rig
            now = rig._now()
            rig._blend(lead, shares, now)
            rig._show_switch(now)
            rig._done()

    def stop(self, layer: int | None = None, fade: float | None = None) -> None:
        """Fades a layer out, or all of them, back to what lies below."""
        rig = self._rig
        length = self._fade if fade is None else seconds("fade", fade)
        number = 0 if layer is None else _layer_number(layer)
        if rig._is_usable() and rig._leads:
            rig._reopen(length)
            rig._wake()
            now = rig._now()
            for lead in rig._leads:
                if (layer is None or lead.index == number) and (lead.layer.lead or not length):
                    lead.fade, lead.ease = length, rig._settings.ease
                    rig._fade_out(lead, now)
            rig._show_switch(now)
            rig._done()

    def _state(self, name: Any) -> State:
        states = self._rig._states
        state = states.get(name) if name.__hash__ is not None else None
        if state is None:
            hint = suggest(name, [each for each in states if isinstance(each, str)])
            hint = hint or f"; it has {brief(list(states))}"
            raise ValueError(f"the animator has no state {brief(name)}{hint}")
        return state

    def _lead_for(self, layer: Any, fade: Any, ease: Any) -> Lead | None:
        """The layer, told its next fade. None if the animator or its target is gone for good."""
        rig, number = self._rig, _layer_number(layer)
        length = self._fade if fade is None else seconds("fade", fade)
        curve = rig._settings.ease if ease is None else get_ease(ease)
        if not rig._is_usable():
            return None
        lead = rig._ready_lead(number, length)
        lead.fade, lead.ease = length, curve
        return lead

    def on(self, event: str, fn: Callable[..., object]) -> Self:
        """Adds a listener. For `"event"` it gets every event's name, and for a name, nothing."""
        if event == "event":
            self._rig.on(event, fn)
        else:
            self._check_event(event)
            self._rig._listen(event, callback(f"the listener to {event!r}", fn, 0))
        return self

    def off(self, event: str, fn: Callable[..., object]) -> Self:
        """Removes a listener, if it is there."""
        if event == "event":
            self._rig.off(event, fn)
        else:
            self._check_event(event)
            self._rig._unlisten(event, fn)
        return self

    def _check_event(self, event: Any) -> None:
        names = {"event": None}
        for state in self._rig._states.values():
            for each in state.reel.events:
                names[each[2]] = None
        if not isinstance(event, str) or event not in names:
            hint = suggest(event, names) or f"; it has {brief(list(names))}"
            if event in ("start", "loop", "complete", "end"):
                hint = f"; that is an event of a state's handle: use play(name).on({event!r}, fn)"
            raise ValueError(f"the animator has no event {brief(event)}{hint}")

    def pause(self) -> Self:
        """Holds it where it is. A switch still shows at once."""
        if self._rig._is_usable():
            self._rig._reopen(self._fade)
            self._rig.pause()
        return self

    def resume(self) -> Self:
        self._rig.resume()
        return self

    def kill(self, *, restore: bool = False) -> Self:
        """Ends it for good: where it is, or after putting back what it found."""
        self._rig.kill(restore=restore)
        return self

    def update(self, dt: float) -> Self:
        """Advances an animator that was made with `managed=False`."""
        self._rig.update(dt)
        return self

    @property
    def current(self) -> Any:
        """The state of layer 0, the heaviest in a blend, or None."""
        lead = self._rig._lead_of(0)
        if lead is None or lead.handle is None or lead.layer.lead is None:
            return None
        return lead.layer.lead.state.name

    @property
    def states(self) -> tuple[Any, ...]:
        """The names of its states."""
        return tuple(self._rig._states)

    @property
    def target(self) -> Any:
        return self._rig.target

    @property
    def time_scale(self) -> float:
        """The speed of all its states and fades."""
        return self._rig.time_scale

    @time_scale.setter
    def time_scale(self, value: float) -> None:
        self._rig.time_scale = not_negative("an animator's time_scale", value)

    def __setattr__(self, name: str, value: Never) -> None:
        # A compiled class cannot hand this on to `object`.
        member: Any = getattr(type(self), name, None)
        if hasattr(member, "__set__"):
            member.__set__(self, value)
        elif hasattr(self, "__dict__"):
            vars(self)[name] = value
        elif name in ("fade", "ease"):
            raise AttributeError(f"an animator's {name} cannot be assigned; give it to play(...)")
        else:
            refuse_attribute(self, name)

    def __copy__(self) -> NoReturn:
        raise TypeError("a shallow copy would share all with the original; use deepcopy")

    def __reduce__(self) -> Any:
        return saving("stored").reduce_animator(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._rig, self._fade = state["handle"], state["fade"]

    def __repr__(self) -> str:
        return f"<Animator of {type(self.target).__name__}, playing {self.current!r}>"


def _layer_number(layer: Any) -> int:
    if not hasattr(layer, "__index__") or type(layer) is bool:
        raise TypeError(f"a layer is a whole number, such as 0 or 1, not {brief(layer)}")
    if not -1_000_000 <= layer <= 1_000_000:
        raise ValueError(f"a layer's number is from -1,000,000 to 1,000,000, not {brief(layer)}")
    number: int = layer.__index__()
    return number


def _clips_of(states: Any) -> dict[Any, Any]:
    if not isinstance(states, Mapping) or not states:
        raise TypeError(
            f"states must be a mapping of name to Clip or pose, with at least one, not"
            f" {brief(states)}; for a sprite sheet use Animator.from_sheet"
        )
    clips = {}
    for name, state in states.items():
        if name is None:
            raise ValueError("None cannot name a state")
        if isinstance(state, Mapping):
            state = Clip({path: {0: value} for path, value in state.items()})
        elif not isinstance(state, Clip):
            raise TypeError(
                f"the state {name!r} must be a Clip or a mapping of property to value,"
                f" not {brief(state)}"
            )
        clips[name] = state
    return clips

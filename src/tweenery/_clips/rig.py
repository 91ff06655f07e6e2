"""The handle inside an animator. Its steps are the handles of the states that lead its layers."""

from __future__ import annotations

import math
from typing import Any

from tweenery._clips.layers import Layer, Voice, new_voice
from tweenery._clips.playing import ClipTween
from tweenery._clips.reel import ROUNDING
from tweenery._clips.sampler import Sampler
from tweenery._clips.states import AnimatedTrack, State, fit_states
from tweenery._kernel.handle import Handle, Slot
from tweenery._kernel.options import Settings
from tweenery._kernel.runtime import Group
from tweenery._kernel.states import (
    AFTER,
    BEFORE,
    COMPLETED,
    DEAD,
    GAP,
    KILLED,
    LEG,
    ON_EVENT,
    ON_LOOP,
    ON_UPDATE,
    OPEN,
    OWNER_GONE,
    PAUSED,
    REPLACED,
    RUNNING,
    SEEK,
)
from tweenery._kernel.timing import earliest
from tweenery._kernel.watch import Notice
from tweenery._motion.keys import Keys
from tweenery._tween.standing import Standing
from tweenery.ease._curve import Curve

INFINITY = float("inf")
NEVER = float("nan")
ANIMATOR = frozenset({"unscaled", "managed", "essential", "time_scale", "ease", "mix", "on_event"})


class Lead(Slot):
    """A layer, with the handle of the voice that leads it, and what is to follow that."""

    def _init_lead(self, rig: Rig, number: int) -> None:
        self.parent = rig
        self.index = number
        self.start = self.end = self.skew = self.full_start = 0.0
        self.layer: Layer = Layer.__new__(Layer)
        self.layer._init_layer(number)
        self.handle: StateHandle | None = None
        # What `play` would change nothing by. The state is None in a blend.
        self.playing: State | None = None
        self.weight: Any = None
        self.additive: Any = None
        self.is_blend = False
        self.then: State | None = None
        self.fade = 0.0
        self.ease: Curve | None = None


class StateHandle(ClipTween):
    """What `Animator.play` gives. It keeps a state's time and events, and the animator writes."""

    __slots__ = ()

    def _rig(self) -> Rig:
        root: Any = self._root()
        rig: Rig = root
        return rig

    def _given_target(self) -> Any:
        return None if self._slot is None else self._rig()._given_target()

    def _title(self) -> str:
        return "State"

    def _describe(self) -> str:
        return "of an animator"

    def _loosely(self, fn: Any) -> Any:
        return fn if self._slot is None else self._rig()._loosely(fn)

    def _check_change(self, settings: Settings, options: dict[str, Any], duration: float) -> None:
        if settings.time_scale <= 0.0:
            raise ValueError("a state needs a time_scale above 0; to hold it, pause the animator")
        ClipTween._check_change(self, settings, options, duration)

    def _restore(self) -> None:
        if self._slot is not None:
            rig, lead = self._rig(), _lead(self._slot)
            if lead.handle is self:
                lead.fade = 0.0
                rig._fade_out(lead, rig._now())
                rig._show_switch(rig._now())

    def _write(self, target: Any, position: float, weight: float) -> None:
        if self._slot is not None and (self._phase >= GAP or position >= self._timing.duration):
            self._rig()._show(self._rig()._time)  # Its listeners see the end of the leg.

    def _is_listened_to(self) -> bool:
        return True

    def _tell(self, name: Any) -> None:
        rig = self._rig()
        self._emit(ON_EVENT, (name,))
        rig._tell(name)

    def _backdate(self, lag: float) -> None:
        if self._slot is not None:
            self._rig()._backdate_lead(_lead(self._slot), lag)

    def _make_up_time(self) -> None:
        if self._slot is not None:
            self._rig()._make_up_time()

    def _complete(self) -> None:
        slot = self._slot
        ClipTween._complete(self)
        if slot is not None and self._slot is slot:
            rig = self._rig()
            _lead(slot).layer.weigh(INFINITY)
            rig._play_then(_lead(slot), rig._now())
            rig._show_switch(rig._now())

    # The legs of an endless state that nobody hears are not crossed, but counted when asked.

    def _is_unwatched(self) -> bool:
        is_heard = self._settings.heard & (ON_LOOP | ON_UPDATE) or self._reel.events
        return self._timing.legs < 0 and BEFORE < self._phase < AFTER and not is_heard

    def _read_clock(self) -> None:
        slot, timing = self._slot, self._timing
        if slot is not None and self._is_unwatched() and self._life <= PAUSED:
            time = (slot.parent._present() - slot.start) * self._rate + slot.skew
            self._leg = timing.leg_of(time)
            is_past = time >= earliest(timing.start_of(self._leg) + timing.duration)
            self._phase = GAP if is_past else LEG
        ClipTween._read_clock(self)

    def _accepts(self, steering: str) -> bool:
        if steering and self._slot is not None:
            raise RuntimeError(
                f"a state cannot {steering}; use play(name, restart=True), or a Clip"
            )
        self._read_clock()
        return ClipTween._accepts(self, steering)


class Rig(Standing):
    __slots__ = (
        "_flip_forms",
        "_flip_keys",
        "_flip_period",
        "_flip_rate",
        "_flip_start",
        "_flip_track",
        "_holder",
        "_leads",
        "_named",
        "_states",
        "_still_until",
        "_tracks",
    )

    def _init_rig(
        self, target: Any, clips: dict[Any, Any], places: dict[str, Any], settings: Settings
    ) -> None:
        subject = self._init_standing(target, places, settings)
        self._keep = True
        # In the order of their numbers.
        self._leads: list[Lead] = []
        # Up to this time nothing that it shows changes.
        self._still_until: float = INFINITY
        # While all that it does is to flip one property through a loop of keys: those, their
        # forms, the loop's length, and the start and the rate of its time. See `_flip`.
        self._flip_track: AnimatedTrack | None = None
        self._flip_keys: Keys | None = None
        self._flip_forms: list[Any] = []
        self._flip_period: float = 0.0
        self._flip_start: float = 0.0
        self._flip_rate: float = 0.0
        self._holder: Any = None
        # The listeners to single events, by name.
        self._named: dict[Any, Any] = {}
        states, tracks = fit_states(self, subject, clips, settings.other("mix", None))
        self._states: dict[Any, State] = states
        self._tracks: list[AnimatedTrack] = tracks
        self._launch()

    def _known_options(self) -> frozenset[str]:
        return ANIMATOR - {"mix"}

    def _title(self) -> str:
        return "Animator"

    def _describe(self) -> str:
        names = []
        for lead in self._leads:
            if lead.layer.lead is not None:
                names.append(repr(lead.layer.lead.state.name))
        return f"{type(self._given_target()).__name__} {' '.join(names)}".strip()

    # Switching.

    def _lead_of(self, number: int) -> Lead | None:
        for lead in self._leads:
            if lead.index == number:
                return lead
        return None

    def _handle_playing(self, name: Any, number: int, weight: Any, additive: Any) -> Handle | None:
        """That of a layer's state, if it is this one and plays just so."""
        lead = self._lead_of(number)
        if lead is None or lead.playing is None or lead.playing.name != name:
            return None
        return lead.handle if weight == lead.weight and additive is lead.additive else None

    def _reopen(self, fade: float) -> None:
        """The pose in which a kill has left it fades out, unless the game has changed that."""
        if self._life <= PAUSED:
            return
        self._runtime.check_room()
        self._renew(restarting=False)
        target = self._subject()
        for track in self._tracks:
            if track.is_left and target is not None:
                self._file(track, target)  # To see beneath covers and offsets.
                if not track.is_as_left(target):
                    fade = 0.0
        for lead in self._leads:
            lead.fade, lead.ease = fade, self._settings.ease
            self._fade_out(lead, self._time)

    def _backdate(self, lag: float) -> None:
        """Each state is dated by itself."""

    def _make_up_time(self) -> None:
        if self._life != RUNNING or self._travelling or self._clock.stands_for is not None:
            return
        for lead in self._leads:
            end, handle = lead.layer.fade_end(), lead.handle
            if handle is not None and _has_end_ahead(handle):
                end = min(end, lead.start + (handle._timing.total - lead.skew) / handle._rate)
            if earliest(end) <= self._due():
                self._advance()
                return

    def _ended_ago(self) -> float:
        """While it runs, only its group asks, which the end of a fade has left at rest."""
        group: Group | None = self._clock.group
        if group is None or self._life > PAUSED:
            return Standing._ended_ago(self)
        return self._runtime.real_time - group._out_at

    def _ready_lead(self, number: int, fade: float) -> Lead:
        self._reopen(fade)
        self._wake()
        found = self._lead_of(number)
        if found is not None:
            return found
        lead = Lead.__new__(Lead)
        lead._init_lead(self, number)
        place = 0
        for other in self._leads:
            place += other.index < number
        self._leads = [*self._leads[:place], lead, *self._leads[place:]]
        return lead

    def _now(self) -> float:
        """In a callback of its own, the instant of that. Otherwise the end of the frame."""
        is_moving = self._life < PAUSED and self._clock.stands_for is None
        return self._due() if is_moving and not self._travelling else self._time

    def _switch(
        self,
        lead: Lead,
        state: State,
        now: float,
        weight: float,
        is_additive: bool,
        restarts: bool,
    ) -> StateHandle:
        """`lead` has been told the fade, and what is to follow."""
        layer = lead.layer
        timing = state.timing if lead.then is None else state.one_pass()
        layer.begin_fade(now, lead.fade, lead.ease)
        voice = layer.voice_of(state, is_additive)
        # A loop that still shows goes on where it is.
        if (
            voice is None
            or restarts
            or timing.legs > 0
            or voice.timing is not timing
            or not voice.rate
        ):
            voice = self._add_voice(layer, state, timing, now, is_additive)
        voice.set_pace(now, voice.time_at(now), state.settings.time_scale)
        voice.after = weight
        lead.playing, lead.is_blend = state, False
        return self._hand_over(lead, voice, now)

    def _add_voice(
        self, layer: Layer, state: State, timing: Any, now: float, is_additive: bool
    ) -> Voice:
        voice = new_voice(state, timing, now, is_additive)
        layer.add_voice(voice)
        for track in self._tracks:
            if state.samplers[track.index] is not None:
                track.voices += 1
        return voice

    def _hand_over(self, lead: Lead, voice: Voice, now: float) -> StateHandle:
        """Has a voice lead its layer, with a new handle."""
        state = voice.state
        handle = StateHandle.__new__(StateHandle)
        handle._init_clip(state.reel)
        handle._prepare({"engine": self._runtime.engine}, state.settings, 0.0)
        handle._rehouse(self._runtime, self._clock)
        handle._ease, handle._track, handle._keeper = self._runtime.default_ease, None, None
        handle._timing = voice.timing
        if not voice.timing.total:  # A pose is there when its fade is over.
            handle._timing = voice.timing.lasting(lead.fade * voice.rate)
        handle._slot = lead
        handle._become(OPEN)
        outgoing, lead.handle = lead.handle, handle
        self._follow_voice(lead, handle, voice)
        if voice.time_at(now) > 0.0:
            self._runtime.goal = now
            handle._jump(voice.time_at(now), SEEK)
        self._dismiss(outgoing, REPLACED)
        return handle

    def _follow_voice(self, lead: Lead, handle: Handle, voice: Voice) -> None:
        lead.layer.lead = voice
        lead.start, lead.skew, handle._rate = voice.start, voice.skew, voice.rate

    def _dismiss(self, handle: StateHandle | None, reason: Any) -> None:
        """Ends a handle that no longer leads."""
        if handle is not None:
            handle._slot = None
            handle._end(reason, fatal=True, loud=True)

    def _blend(self, lead: Lead, weights: dict[State, float], now: float) -> None:
        """Sets the weights, and has the states take the mean time of a pass."""
        layer, leader = lead.layer, lead.layer.lead
        phase = 0.0
        if (
            leader is not None
            and leader.state.cycle()
            and (lead.is_blend or leader.state in weights)
        ):
            phase = leader.time_at(now) / leader.state.cycle()
        if not lead.is_blend:
            layer.begin_fade(now, lead.fade, lead.ease)
        total = length = 0.0
        state: State
        for state in weights:
            if state.cycle():
                total += weights[state]
                length += weights[state] * state.cycle() / state.settings.time_scale
        for other in layer.voices:
            other.after = 0.0
        heaviest: Voice | None = None
        for state in weights:
            voice = layer.voice_of(state, is_additive=False)
            # One that is still fading out from another phase would jump.
            is_in_phase = voice is not None and (voice is leader or voice.is_in_blend)
            if (
                voice is None
                or voice.timing is not state.timing
                or (state.cycle() and not is_in_phase)
            ):
                voice = self._add_voice(layer, state, state.timing, now, is_additive=False)
            voice.is_in_blend = True
            voice.after = weights[state]
            if state.cycle():
                voice.set_pace(now, phase * state.cycle(), state.cycle() * total / length)
            if heaviest is None or _leads_blend(voice, heaviest, leader):
                heaviest = voice
        lead.playing, lead.then, lead.is_blend = None, None, True
        if heaviest is None:
            self._go_silent(lead)
        elif heaviest is leader and lead.handle is not None:
            self._follow_voice(lead, lead.handle, heaviest)
        else:
            self._hand_over(lead, heaviest, now)

    def _fade_out(self, lead: Lead, now: float) -> None:
        lead.layer.begin_fade(now, lead.fade, lead.ease)
        lead.is_blend = False
        self._go_silent(lead)

    def _go_silent(self, lead: Lead) -> None:
        outgoing, lead.handle = lead.handle, None
        lead.layer.lead = lead.playing = lead.then = None
        self._dismiss(outgoing, KILLED)

    def _show_switch(self, now: float) -> None:
        """Shows the new state at once, and has the next frame look for stops."""
        self._calm_until = NEVER
        self._drop_voices(now)
        if self._life <= PAUSED and self._survives():
            self._show(now)
            self._tell_group(self, self._runtime.lag)

    def _drop_voices(self, now: float) -> None:
        for lead in self._leads:
            voice: Voice
            for voice in lead.layer.drop_silent(now):
                for track in self._tracks:
                    if voice.state.samplers[track.index] is not None:
                        track.voices -= 1

    def _backdate_lead(self, lead: Lead, lag: float) -> None:
        voice = lead.layer.lead
        if voice is not None and not voice.skew and not self._clock.frozen:
            seconds = lag * self._clock.rate * self._rate
            lead.start = voice.start = voice.start - seconds
            lead.layer.backdate_fade(seconds)
            self._still_until = -INFINITY

    def _step_changed(self, slot: Slot) -> None:
        """A control was used on a state's handle, which its voice then follows."""
        lead = _lead(slot)
        handle, voice, now = lead.handle, lead.layer.lead, self._now()
        if handle is None or voice is None or self._life > PAUSED:
            return
        self._wake()
        self._still_until = -INFINITY
        if handle._life == DEAD:
            voice.set_pace(now, voice.time_at(now), 0.0)
            lead.handle = lead.playing = lead.then = None
        elif voice.timing.total:
            voice.timing = handle._timing
            voice.set_pace(lead.start, lead.skew, handle._rate)
        elif handle._life <= PAUSED and not handle._leg and not lead.is_blend:
            # All that a pose's handle times is its fade.
            length = handle._timing.delay + handle._timing.duration
            lead.layer.move_fade_end(now, lead.start + (length - lead.skew) / handle._rate)

    # The stops of its states.

    def _stop_of(self, lead: Lead) -> float:
        handle = lead.handle
        if handle is None or handle._life > PAUSED or handle._is_unwatched() or not handle._rate:
            return INFINITY
        if handle._is_reduced():
            return INFINITY if handle._timing.legs < 0 else self._time
        return lead.start + (handle._next_stop(forward=True) - lead.skew) / handle._rate

    def _next_lead(self) -> Lead | None:
        first: Lead | None = None
        for lead in self._leads:
            if self._stop_of(lead) < (INFINITY if first is None else self._stop_of(first)):
                first = lead
        return first

    def _next_stop(self, forward: bool) -> float:
        lead = self._next_lead()
        return min(INFINITY if lead is None else self._stop_of(lead), self._fade_stop())

    def _fade_stop(self) -> float:
        """A property is let go when its fade ends, and a rival may end later in that frame."""
        stop = INFINITY
        if self._contested:
            for lead in self._leads:
                stop = min(stop, lead.layer.fade_end())
        return stop

    def _cross(self, forward: bool, how: int) -> None:
        lead, fade_stop = self._next_lead(), self._fade_stop()
        if lead is None or fade_stop < self._stop_of(lead):
            if self._survives():
                self._time = max(self._time, fade_stop)
                self._show(self._time)
            return
        handle = lead.handle
        if handle is not None and self._survives():
            stop = self._stop_of(lead)
            self._time = max(self._time, stop)
            voice = lead.layer.lead
            if handle._is_reduced() and voice is not None:
                voice.set_pace(stop, voice.timing.total, voice.rate)
                handle._run_out()
            else:
                handle._cross(forward=True, how=how)
            if handle._life > PAUSED:
                self._tell_group(handle, self._runtime.lag)
            if lead.handle is handle:
                self._play_then(lead, stop)

    def _play_then(self, lead: Lead, now: float) -> None:
        """Plays what is to follow a state that has ended."""
        handle, voice, then = lead.handle, lead.layer.lead, lead.then
        if then is not None and handle is not None and voice is not None:
            if handle._reason is COMPLETED:
                lead.then = None
                self._switch(lead, then, now, voice.after, voice.is_additive, restarts=False)
                self._drop_voices(now)
                self._still_until = -INFINITY
                if self._contested:  # A tween that starts later in the frame must find it.
                    self._show(now)

    def _reach_of(self, slot: Slot, forward: bool, how: int) -> float:
        handle = _lead(slot).handle
        return (self._runtime.goal - slot.start) * (
            1.0 if handle is None else handle._rate
        ) + slot.skew

    def _keeps_busy(self, group: Any) -> bool:
        """It does while it fades, or plays a state that has an end."""
        for lead in self._leads:
            if lead.layer.is_fading() or _has_end_ahead(lead.handle):
                return True
        return False

    def _skip_rest(self) -> bool:
        for lead in self._leads:
            if lead.handle is not None and _has_end_ahead(lead.handle):
                lead.handle._complete()
            lead.layer.weigh(INFINITY)
        self._show_switch(self._now())
        return True

    def _tell_group(self, ended: Handle, lag: float) -> None:
        group: Group | None = self._clock.group
        if group is not None:
            group._note_leaver(ended, lag)

    def _listen(self, name: Any, fn: Any) -> None:
        if self._life != DEAD:
            self._named[name] = (*self._named.get(name, ()), self._loosely(fn))

    def _unlisten(self, name: Any, fn: Any) -> None:
        self._named[name] = tuple([each for each in self._named.get(name, ()) if each != fn])

    def _tell(self, name: Any) -> None:
        self._emit(ON_EVENT, (name,))
        for fn in self._named.get(name, ()):
            self._call(fn, ())

    # Between stops.

    def _coast(self, time: float) -> None:
        if time < self._still_until and self._is_plain:
            self._time = time
        elif self._flip_track is not None and self._flip_keys is not None:
            self._flip(self._flip_track, self._flip_keys, time)
        else:
            self._glide(time, loud=True)
            if self._calm_until == self._calm_until and self._is_plain:
                self._look_for_loop()

    def _flip(self, track: AnimatedTrack, keys: Keys, time: float) -> None:
        """What `_glide` comes to for a sprite that loops, without visiting its layer and voice."""
        target = self._surviving_subject()
        if target is not None:
            self._time = time
            place = (time - self._flip_start) * self._flip_rate + ROUNDING
            place -= math.floor(place / self._flip_period) * self._flip_period
            index = keys.index_at(place)
            still = min(keys.time_to_next(index, place, backward=False), self._flip_period - place)
            self._still_until = time + (still - ROUNDING) / self._flip_rate
            form = self._flip_forms[index]
            if form is not track.shown:
                track.shown = form
                track.accessor.write(target, form)

    def _look_for_loop(self) -> None:
        if len(self._leads) != 1 or len(self._standing) != 1:
            return
        lead = self._leads[0]
        standing: Any = self._standing[0]
        track: AnimatedTrack = standing
        voice = lead.layer.sole_voice()
        if voice is None or not track.writes_alone() or not voice.loops_plainly(self._time):
            return
        sampler = voice.state.samplers[track.index]
        if sampler is None or type(sampler) is not Sampler or sampler.has_objects():
            return
        if sampler.steps:
            self._flip_track, self._flip_keys, self._flip_forms = track, sampler.keys, sampler.forms
            self._flip_period, self._flip_rate = voice.timing.duration, voice.rate
            self._flip_start = voice.start + (voice.timing.delay - voice.skew) / voice.rate

    def _calm_down(self) -> None:
        self._still_until, self._flip_track = -INFINITY, None
        self._is_plain = True
        for lead in self._leads:
            if lead.handle is not None and lead.handle._settings.heard & ON_UPDATE:
                self._is_plain = False

    def _glide(self, time: float, loud: bool) -> None:
        if not self._survives():
            return
        self._time = time
        self._show(time)
        if self._is_idle():
            self._calm_until = NEVER  # The next frame puts it to sleep.
            self._mourn()
        if loud:
            for lead in self._leads:
                handle = lead.handle
                if handle is not None and BEFORE < handle._phase < AFTER:
                    handle._emit_update()

    def _is_idle(self) -> bool:
        return self._still_until == INFINITY and self._next_lead() is None

    def _needs_frames(self) -> bool:
        """A held pose stays listed beside a rival, to show in the frame in which that ends."""
        if self._fresh or self._still_until > self._time or self._next_lead() is not None:
            return True
        for track in self._tracks:
            if not track.is_settled():
                return True
        return self._locate(self._time) != INFINITY

    def _wake(self) -> None:
        if self._contested and self._index >= 0 and not self._runtime.is_updating:
            self._time = self._now()  # Its host may have slept since its last frame.
        self._still_until = -INFINITY
        Standing._wake(self)

    def _motion_changed(self) -> None:
        self._still_until = -INFINITY
        Standing._motion_changed(self)

    def _show(self, now: float) -> None:
        target = self._subject()
        if target is None or self._life > PAUSED:
            return
        try:
            self._still_until = self._locate(now)
            self._write(target)
        except Exception as error:
            self._fail(error)

    def _locate(self, now: float) -> float:
        """Finds each voice's weight and place. Gives the time up to which those hold."""
        still_until, is_reduced = INFINITY, self._is_reduced()
        for lead in self._leads:
            layer = lead.layer
            fade_end = layer.fade_end()
            layer.weigh(INFINITY if is_reduced else now)
            if layer.is_fading():
                still_until = now
            elif fade_end != INFINITY:
                self._drop_voices(now)
                pace = self._rate * self._clock.rate
                self._tell_group(self, (self._due() - fade_end) / pace if pace else 0.0)
            for voice in layer.voices:
                still_until = min(still_until, voice.locate(now, is_reduced))
        return still_until

    def _write(self, target: Any) -> None:
        for track in self._tracks:
            is_needed = track.voices or track.is_left
            if track.key is None and (is_needed or self._is_to_follow(track)):
                self._file(track, target)
            if is_needed and not track.is_on_show() and not track.lost:
                track.take_up(target)
            if track.is_on_show():
                self._show_track(track, target)
                if self._life > PAUSED:  # A setter has killed it.
                    return
            if not track.voices and track.key is not None:
                if track.is_on_show() or not self._is_to_follow(track):
                    self._standing.remove(track)
                    track.let_go(target, parking=False)

    def _file(self, track: AnimatedTrack, target: Any) -> None:
        self._standing.append(track)
        track.lost = 0
        self._runtime.channels.file(track, target, track.address_key())

    def _is_to_follow(self, track: AnimatedTrack) -> bool:
        """Such a track is filed already, so that it and its rivals take turns."""
        for lead in self._leads:
            if lead.then is not None and lead.then.samplers[track.index] is not None:
                return True
        return False

    def _show_track(self, track: AnimatedTrack, target: Any) -> None:
        if track.unread:
            track.read_base(target)
        form, top = track.home, None
        for lead in self._leads:
            below, form = form, lead.layer.over(track, form)
            if form is not below:
                top = lead.layer.lead
        sampler = None if top is None else top.state.samplers[track.index]
        if top is None or sampler is None or not sampler.has_objects():
            track.show_if_changed(target, form)
        else:
            track.show_frame(target, sampler, top, form)
        if not track.is_fresh:
            self._still_until = -INFINITY

    # Ending.

    def _depend_on(self, animator: Any) -> None:
        """Where the target's death cannot be noticed, that of the animator must serve."""
        watch = self._watch_of(owner=False)
        if watch is None or not watch.is_loose():
            self._holder = Notice(animator, self._runtime.bereave)
            self._holder.concerns = self

    def _is_usable(self) -> bool:
        """One that is not running hears of no death, so it ends here if its target is collected."""
        if self._accepts("") and self._subject() is None:
            self._end(OWNER_GONE, fatal=True, loud=True)
        return self._life != DEAD

    def _mourn(self) -> None:
        Standing._mourn(self)
        if self._holder is not None and self._holder() is None and self._is_idle():
            self._kill()

    def _sweep_away(self, complete: bool) -> None:
        """Its holder goes on using it, so it is only stopped."""
        for lead in self._leads:
            if complete and lead.handle is not None:
                lead.then = None
                lead.handle._complete()
                lead.layer.weigh(INFINITY)
                self._show(self._time)
        self._end(KILLED, fatal=False, loud=True)

    def _let_go(self, parking: bool) -> None:
        for track in self._tracks:
            track.is_left = (track.is_left or track.is_on_show()) and not track.lost
        Standing._let_go(self, parking)

    def _end_steps(self, reason: Any, fatal: bool, loud: bool) -> None:
        handles = []
        for lead in self._leads:
            lead.layer.halt(self._time)
            handles.append(lead.handle)
            lead.handle = lead.playing = lead.then = None
        for handle in handles:
            if handle is not None:
                handle._error = self._error
                self._dismiss(handle, reason)

    def _release(self) -> None:
        for track in self._tracks:
            track.release()

    def _forget(self) -> None:
        Standing._forget(self)
        self._tracks, self._leads, self._named = [], [], {}
        self._flip_track = self._holder = None


def _has_end_ahead(handle: Handle | None) -> bool:
    return handle is not None and handle._life <= PAUSED and handle._timing.legs > 0


def _leads_blend(voice: Voice, other: Voice, leader: Voice | None) -> bool:
    """The heavier does. At a tie the lead stays where it is, or goes to the earlier state."""
    if voice.after != other.after:
        return voice.after > other.after
    return other is not leader and (voice is leader or voice.state.order < other.state.order)


def _lead(slot: Any) -> Lead:
    lead: Lead = slot
    return lead

"""An animator's layers: which states show, how much, and where each is in its clip.

All of it is a function of the animator's time, `now`.
"""

from __future__ import annotations

from tweenery._clips.reel import ROUNDING
from tweenery._clips.sampler import Moment
from tweenery._clips.states import AnimatedTrack, State
from tweenery._kernel.states import RESTART
from tweenery._kernel.timing import Timing, earliest
from tweenery.ease._curve import Curve
from tweenery.registry._values import Form

INFINITY = float("inf")
# A voice that is fading out is dropped below this weight.
_INAUDIBLE = 1e-9


class Voice(Moment):
    """A state that shows in a layer. As a moment, it is where that was last found to be."""

    def _init_voice(self, state: State, timing: Timing, now: float, is_additive: bool) -> None:
        self._init_moment()
        self.state = state
        self.timing = timing
        self.is_additive = is_additive
        # Its own time is `(now - start) * rate + skew`.
        self.start = now
        self.rate: float = state.settings.time_scale
        self.skew = 0.0
        # Whether a blend keeps it in phase.
        self.is_in_blend = False
        # Its weight, and that at the two ends of the layer's fade.
        self.weight = self.before = self.after = 0.0

    def time_at(self, now: float) -> float:
        return (now - self.start) * self.rate + self.skew

    def set_pace(self, now: float, time: float, rate: float) -> None:
        self.start, self.skew, self.rate = now, time, rate

    def is_still(self, now: float) -> bool:
        return not self.state.reel.duration or self.time_at(now) >= self.timing.total

    def loops_plainly(self, now: float) -> bool:
        """Whether its place in the clip is its time less some whole legs, for good."""
        timing = self.timing
        is_plain = timing.legs < 0 and timing.loop_type == RESTART and not timing.gap
        is_under_way = self.rate > 0.0 and self.time_at(now) >= timing.delay
        return is_plain and is_under_way and timing.duration == self.state.reel.duration

    def locate(self, now: float, is_reduced: bool) -> float:
        """Finds its place in the clip. Gives the time up to which its values stay as they are."""
        timing, reel = self.timing, self.state.reel
        time = self.time_at(now)
        is_reduced = is_reduced and not self.state.settings.essential
        if is_reduced:
            time = 0.0 if timing.legs < 0 else timing.total
        leg = timing.leg_of(time)
        elapsed = time - timing.start_of(leg)
        has_ended = time >= earliest(timing.total)
        reel.locate(self, timing, leg, INFINITY if has_ended else max(elapsed, 0.0))
        if has_ended or is_reduced or not self.rate or not reel.duration:
            return INFINITY
        steps = self.state.steps
        if steps is None or not timing.duration:
            return now
        still = reel.time_to_change(self, timing, leg, steps)
        still *= timing.duration / reel.leg_length(timing.legs, timing.loop_type)
        still = min(
            still, timing.duration + (timing.gap if elapsed >= timing.duration else 0.0) - elapsed
        )
        return now + (still - 1e-6) / self.rate


class Layer:
    def _init_layer(self, number: int) -> None:
        self.number = number
        # In the order of their states.
        self.voices: list[Voice] = []
        # The incoming voice, or the heaviest of a blend. Values that cannot blend follow it.
        self.lead: Voice | None = None
        self._fade_start = 0.0
        # 0 when no fade is under way.
        self._fade_length = 0.0
        self._ease: Curve | None = None

    # Weights.

    def begin_fade(self, now: float, length: float, ease: Curve | None) -> None:
        """Every voice heads from its present weight for 0, until it is given another goal."""
        self.weigh(now)
        self._fade_start, self._fade_length, self._ease = now, length, ease
        for voice in self.voices:
            voice.before, voice.after, voice.is_in_blend = voice.weight, 0.0, False
            if abs(voice.before) <= _INAUDIBLE:
                # Frames show before they have any weight, so the fade is one from frames.
                has_shown = voice is self.lead and voice.state.has_frames()
                voice.before = _INAUDIBLE if has_shown else 0.0
        self.lead = None

    def halt(self, now: float) -> None:
        """Holds every voice as it shows."""
        self.weigh(now)
        self._fade_length = 0.0
        for voice in self.voices:
            voice.before = voice.after = voice.weight
            voice.set_pace(now, voice.time_at(now), 0.0)

    def backdate_fade(self, seconds: float) -> None:
        self._fade_start -= seconds

    def move_fade_end(self, now: float, end: float) -> None:
        """What is left of the fade goes faster or slower."""
        left = self.fade_end() - now
        if self._fade_length and left > 0.0 and abs(end - now - left) > ROUNDING:
            self._fade_length *= max(end - now, ROUNDING) / left
            self._fade_start = max(end, now) - self._fade_length

    def is_fading(self) -> bool:
        return self._fade_length > 0.0

    def fade_end(self) -> float:
        return self._fade_start + self._fade_length if self._fade_length else INFINITY

    def weigh(self, now: float) -> None:
        share = 1.0
        if self._fade_length and now < earliest(self._fade_start + self._fade_length):
            share = max((now - self._fade_start) / self._fade_length, 0.0)
            share = share if self._ease is None else self._ease.at(share)
        else:
            self._fade_length = 0.0
        for voice in self.voices:
            voice.weight = voice.before * (1.0 - share) + voice.after * share

    def add_voice(self, voice: Voice) -> None:
        place = len(self.voices)
        while place:
            earlier = self.voices[place - 1]
            if earlier.state.order <= voice.state.order:
                break
            place -= 1
        self.voices.insert(place, voice)

    def sole_voice(self) -> Voice | None:
        """The one that alone decides what the layer gives, if there is one."""
        lead = self.lead
        if lead is None or len(self.voices) > 1 or lead.is_additive or self._fade_length:
            return None
        return lead if lead.weight == 1.0 else None

    def voice_of(self, state: State, is_additive: bool) -> Voice | None:
        """The latest that shows the state."""
        found: Voice | None = None
        for voice in self.voices:
            if voice.state is state and voice.is_additive == is_additive:
                found = voice
        return found

    def drop_silent(self, now: float) -> list[Voice]:
        """Takes out and gives the voices that no longer count, so that few pile up."""
        kept: list[Voice] = []
        dropped: list[Voice] = []
        last: Voice | None = None
        for voice in self.voices:
            is_outgoing = voice is not self.lead and not voice.after
            if is_outgoing and (not self._fade_length or abs(voice.before) < _INAUDIBLE):
                dropped.append(voice)
            elif is_outgoing and last is not None and _are_twins(last, voice, now):
                last.before += voice.before
                last.weight += voice.weight
                dropped.append(voice)
            else:
                kept.append(voice)
                last = voice
        self.voices = kept
        return dropped

    # Values.

    def over(self, track: AnimatedTrack, below: Form) -> Form:
        """What it makes of the lower layers' result."""
        if not track.blends:
            return self._led(track, below)
        accessor = track.accessor
        form, total, has_additive = below, 0.0, False
        for voice in self.voices:
            sampler = voice.state.samplers[track.index]
            if voice.is_additive:
                has_additive = True
            elif sampler is not None and sampler.is_frames():
                return self._led(track, below)
            elif voice.weight:
                own = below if sampler is None else sampler.at(voice, below)
                before, total = total, total + voice.weight
                if not before or not total:
                    form = own
                elif own is not form:
                    form = accessor.mix.between(accessor.kind, form, own, voice.weight / total)
        if form is not below and total < 1.0 - 1e-12:
            form = accessor.mix.between(accessor.kind, below, form, total)
        return self._with_additive(track, form) if has_additive else form

    def _led(self, track: AnimatedTrack, below: Form) -> Form:
        """What its lead alone makes of it."""
        lead = self.lead
        if lead is None or not lead.after:
            return below
        if lead.is_additive and track.blends:
            return self._with_additive(track, below)
        sampler = lead.state.samplers[track.index]
        return below if sampler is None else sampler.at(lead, below)

    def _with_additive(self, track: AnimatedTrack, form: Form) -> Form:
        space = track.accessor.space
        for voice in self.voices:
            sampler = voice.state.samplers[track.index]
            if voice.is_additive and sampler is not None and not space.kind.opaque:
                move = space.difference(sampler.first(form), sampler.at(voice, form))
                weight = voice.after if sampler.is_frames() else voice.weight
                form = space.moved(form, move, weight) if any(move) else form
        return form


def _are_twins(voice: Voice, other: Voice, now: float) -> bool:
    """Whether both hold the last pose of one state."""
    is_alike = voice.state is other.state and voice.is_additive == other.is_additive
    return is_alike and voice.is_still(now) and other.is_still(now) and not voice.after


def new_voice(state: State, timing: Timing, now: float, is_additive: bool) -> Voice:
    voice = Voice.__new__(Voice)
    voice._init_voice(state, timing, now, is_additive)
    return voice

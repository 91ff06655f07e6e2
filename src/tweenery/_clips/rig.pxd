# Written by tools/declare.py from the types of the .py file.
cimport cython
from libc cimport math
from tweenery._clips.layers cimport Layer, Voice, new_voice
from tweenery._clips.playing cimport ClipTween
from tweenery._clips.sampler cimport Sampler
from tweenery._clips.states cimport AnimatedTrack, State, fit_states
from tweenery._kernel.handle cimport Handle, Slot
from tweenery._kernel.options cimport Settings
from tweenery._kernel.runtime cimport Group
from tweenery._kernel.timing cimport Timing, earliest
from tweenery._kernel.watch cimport Watch
from tweenery._motion.keys cimport Keys
from tweenery._tween.standing cimport Standing
from tweenery.ease._curve cimport Curve

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Lead(Slot)
cdef class StateHandle(ClipTween)
cdef class Rig(Standing)

cdef class Lead(Slot):
    cdef public object weight
    cdef public bit is_blend
    cdef public Layer layer
    cdef public StateHandle handle
    cdef public State playing
    cdef public object additive
    cdef public State then
    cdef public double fade
    cdef public Curve ease
    @cython.final
    cdef void _init_lead(self, Rig rig, long long number) except *

cdef class StateHandle(ClipTween):
    @cython.final
    @cython.locals(rig=Rig)
    cdef Rig _rig(self)
    cdef object _given_target(self)
    cdef object _title(self)
    cpdef object _describe(self)
    cpdef object _loosely(self, object fn)
    cdef void _check_change(self, Settings settings, dict options, double duration) except *
    @cython.locals(rig=Rig, lead=Lead)
    cdef void _restore(self) except *
    cdef void _write(self, object target, double position, double weight) except *
    cdef bint _is_listened_to(self) except -1
    @cython.locals(rig=Rig)
    cdef void _tell(self, object name) except *
    cdef void _backdate(self, double lag) except *
    cpdef void _make_up_time(self) except *
    @cython.locals(slot=Slot, rig=Rig)
    cpdef void _complete(self) except *
    @cython.final
    cdef bint _is_unwatched(self) except -1
    @cython.locals(slot=Slot, timing=Timing, time=double, is_past=bint)
    cdef void _read_clock(self) except *
    cpdef bint _accepts(self, object steering) except -1

cdef class Rig(Standing):
    cdef public double _still_until
    cdef public list _leads
    cdef public AnimatedTrack _flip_track
    cdef public Keys _flip_keys
    cdef public list _flip_forms
    cdef public double _flip_period
    cdef public double _flip_start
    cdef public double _flip_rate
    cdef public object _holder
    cdef public dict _named
    cdef public dict _states
    cdef public list _tracks
    @cython.locals(states=dict, tracks=list)
    cpdef void _init_rig(self, object target, dict clips, dict places, Settings settings) except *
    cpdef frozenset _known_options(self)
    cdef object _title(self)
    @cython.locals(names=list, lead=Lead)
    cpdef object _describe(self)
    @cython.final
    @cython.locals(lead=Lead)
    cdef Lead _lead_of(self, long long number)
    @cython.final
    @cython.locals(lead=Lead)
    cdef Handle _handle_playing(self, object name, long long number, object weight, object additive)
    @cython.final
    @cython.locals(track=AnimatedTrack, lead=Lead)
    cdef void _reopen(self, double fade) except *
    cdef void _backdate(self, double lag) except *
    @cython.locals(lead=Lead, end=double, handle=StateHandle)
    cpdef void _make_up_time(self) except *
    @cython.locals(group=Group)
    cdef double _ended_ago(self) except? -1
    @cython.final
    @cython.locals(found=Lead, lead=Lead, place=cython.longlong, other=Lead)
    cdef Lead _ready_lead(self, long long number, double fade)
    @cython.locals(is_moving=bint)
    cpdef double _now(self) except? -1
    @cython.final
    @cython.locals(layer=Layer, timing=Timing, voice=Voice)
    cdef StateHandle _switch(self, Lead lead, State state, double now, double weight, bint is_additive, bint restarts)
    @cython.final
    @cython.locals(voice=Voice, track=AnimatedTrack)
    cdef Voice _add_voice(self, Layer layer, State state, object timing, double now, bint is_additive)
    @cython.final
    @cython.locals(state=State, handle=StateHandle, outgoing=StateHandle)
    cdef StateHandle _hand_over(self, Lead lead, Voice voice, double now)
    @cython.final
    cdef void _follow_voice(self, Lead lead, Handle handle, Voice voice) except *
    @cython.final
    cdef void _dismiss(self, StateHandle handle, object reason) except *
    @cython.locals(phase=double, total=double, length=double, state=State, other=Voice, heaviest=Voice, layer=Layer, leader=Voice, voice=Voice, is_in_phase=bint)
    cpdef void _blend(self, Lead lead, dict weights, double now) except *
    @cython.final
    cdef void _fade_out(self, Lead lead, double now) except *
    @cython.final
    @cython.locals(outgoing=StateHandle)
    cdef void _go_silent(self, Lead lead) except *
    cpdef void _show_switch(self, double now) except *
    @cython.final
    @cython.locals(lead=Lead, voice=Voice, track=AnimatedTrack)
    cdef void _drop_voices(self, double now) except *
    @cython.final
    @cython.locals(voice=Voice, seconds=double)
    cdef void _backdate_lead(self, Lead lead, double lag) except *
    @cython.locals(lead=Lead, handle=StateHandle, voice=Voice, now=double, length=double)
    cdef void _step_changed(self, Slot slot) except *
    @cython.final
    @cython.locals(handle=StateHandle)
    cdef double _stop_of(self, Lead lead) except? -1
    @cython.final
    @cython.locals(first=Lead, lead=Lead)
    cdef Lead _next_lead(self)
    @cython.locals(lead=Lead)
    cdef double _next_stop(self, bint forward) except? -1
    @cython.final
    @cython.locals(stop=double, lead=Lead)
    cdef double _fade_stop(self) except? -1
    @cython.locals(handle=StateHandle, lead=Lead, fade_stop=double, stop=double, voice=Voice)
    cdef void _cross(self, bint forward, long long how) except *
    @cython.final
    @cython.locals(handle=StateHandle, voice=Voice, then=State)
    cdef void _play_then(self, Lead lead, double now) except *
    @cython.locals(handle=StateHandle)
    cdef double _reach_of(self, Slot slot, bint forward, long long how) except? -1
    @cython.locals(lead=Lead)
    cpdef bint _keeps_busy(self, object group) except -1
    @cython.locals(lead=Lead)
    cpdef bint _skip_rest(self) except -1
    @cython.final
    @cython.locals(group=Group)
    cdef void _tell_group(self, Handle ended, double lag) except *
    @cython.final
    cdef void _listen(self, object name, object fn) except *
    @cython.final
    cdef void _unlisten(self, object name, object fn) except *
    @cython.final
    cdef void _tell(self, object name) except *
    cdef void _coast(self, double time) except *
    @cython.final
    @cython.locals(place=double, index=cython.longlong, still=double)
    cdef void _flip(self, AnimatedTrack track, Keys keys, double time) except *
    @cython.final
    @cython.locals(lead=Lead, track=AnimatedTrack, voice=Voice, sampler=Sampler)
    cdef void _look_for_loop(self) except *
    @cython.locals(lead=Lead)
    cdef void _calm_down(self) except *
    @cython.locals(lead=Lead, handle=StateHandle)
    cpdef void _glide(self, double time, bint loud) except *
    cdef bint _is_idle(self) except -1
    @cython.locals(track=AnimatedTrack)
    cdef bint _needs_frames(self) except -1
    cdef void _wake(self) except *
    cpdef void _motion_changed(self) except *
    @cython.final
    cdef void _show(self, double now) except *
    @cython.final
    @cython.locals(lead=Lead, still_until=double, is_reduced=bint, layer=Layer, fade_end=double, voice=Voice, pace=double)
    cdef double _locate(self, double now) except? -1
    @cython.final
    @cython.locals(track=AnimatedTrack, is_needed=cython.longlong)
    cdef void _write(self, object target) except *
    @cython.final
    cdef void _file(self, AnimatedTrack track, object target) except *
    @cython.final
    @cython.locals(lead=Lead)
    cdef bint _is_to_follow(self, AnimatedTrack track) except -1
    @cython.final
    @cython.locals(lead=Lead, sampler=Sampler, top=Voice)
    cdef void _show_track(self, AnimatedTrack track, object target) except *
    @cython.locals(watch=Watch)
    cpdef void _depend_on(self, object animator) except *
    @cython.final
    cdef bint _is_usable(self) except -1
    cpdef void _mourn(self) except *
    @cython.locals(lead=Lead)
    cpdef void _sweep_away(self, bint complete) except *
    @cython.locals(track=AnimatedTrack)
    cdef void _let_go(self, bint parking) except *
    @cython.locals(handles=list, lead=Lead, handle=StateHandle)
    cdef void _end_steps(self, object reason, bint fatal, bint loud) except *
    @cython.locals(track=AnimatedTrack)
    cdef void _release(self) except *
    cpdef void _forget(self) except *

cdef double ROUNDING
cdef long long AFTER
cdef long long BEFORE
cdef object COMPLETED
cdef long long DEAD
cdef long long GAP
cdef object KILLED
cdef long long LEG
cdef long long ON_EVENT
cdef long long ON_LOOP
cdef long long ON_UPDATE
cdef long long OPEN
cdef object OWNER_GONE
cdef long long PAUSED
cdef object REPLACED
cdef long long RUNNING
cdef long long SEEK
cdef double INFINITY
cdef double NEVER

cdef bint _has_end_ahead(Handle handle) except -1
cdef bint _leads_blend(Voice voice, Voice other, Voice leader) except -1
@cython.locals(lead=Lead)
cdef Lead _lead(object slot)

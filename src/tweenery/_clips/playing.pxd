# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._access.lent cimport own_value
from tweenery._clips.reel cimport Reel
from tweenery._clips.sampler cimport Moment, Sampler, accessor_taking, new_sampler
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.options cimport Settings
from tweenery._kernel.timing cimport Timing
from tweenery._mixing.claim cimport Channel, Claim
from tweenery._motion.keys cimport Keys
from tweenery._tween.calls cimport launch, new_track, prepare
from tweenery._tween.chain cimport Chain, Cue
from tweenery._tween.recipe cimport Current, Recipe
from tweenery._tween.track cimport Shape, Track
from tweenery._tween.tween cimport Tween

cdef class Sampled(Shape)
cdef class ClipTrack(Track)
cdef class ClipTween(Tween)

cdef class Sampled(Shape):
    cdef public Reel reel
    cdef public Keys keys
    cdef public long long how
    cdef public Sampler sampler
    cdef public Moment moment
    @cython.final
    cdef void _init_sampled(self, Reel reel, Keys keys, long long how) except *
    @cython.locals(unfitted=Accessor)
    cpdef void fit(self, Track track, object value, object start, object end) except *
    @cython.locals(sampler=Sampler)
    cpdef Shape settled(self, Track track, object current)
    @cython.locals(double=Sampled)
    cpdef Shape double(self)
    cpdef object given(self, object end)
    @cython.locals(handle=Handle, elapsed=double, timing=Timing, leg=cython.longlong)
    cpdef object sample(self, Track track, double position, double weight)

cdef class ClipTrack(Track):
    cdef public object _shown
    @cython.locals(sampled=Sampled)
    cdef void show(self, object target, double position, double weight) except *
    @cython.final
    @cython.locals(sampled=Sampled)
    cdef void _protect(self) except *
    @cython.final
    @cython.locals(sampled=Sampled)
    cdef Sampled _sampled(self)
    cdef void keep_object(self) except *
    cdef void go_direct(self, bint alone) except *

cdef class ClipTween(Tween):
    cdef public Reel _reel
    cdef public list _leg_events
    cdef public long long _passed
    cdef public list _crossed
    @cython.final
    cdef void _init_clip(self, Reel reel) except *
    cpdef frozenset _known_options(self)
    cdef void _end_if_replaced(self) except *
    @cython.locals(new=Timing, old=Timing, is_event_due=bint)
    cdef void _change_timing(self, dict options, double duration, bint new_legs) except *
    @cython.final
    @cython.locals(new=Timing, before=double, after=double, is_past=bint)
    cdef void _keep_frame_rate(self, Timing old) except *
    @cython.final
    @cython.locals(progress=double)
    cdef double _time_of_event(self, long long index) except? -1
    @cython.final
    cdef bint _is_event_due(self) except -1
    @cython.final
    @cython.locals(now=double)
    cdef void _find_place_in_events(self, bint is_event_due) except *
    @cython.final
    cdef void _list_events(self, bint forward) except *
    cdef void _arrive(self, bint forward, long long how) except *
    cdef void _change_leg(self, bint forward) except *
    @cython.final
    @cython.locals(index=cython.longlong, progress=double)
    cdef bint _has_event_ahead(self, bint forward) except -1
    cdef double _next_stop(self, bint forward) except? -1
    @cython.locals(stamp=cython.longlong)
    cdef void _cross(self, bint forward, long long how) except *
    cdef bint _is_listened_to(self) except -1
    cdef bint _is_unheard(self) except -1
    @cython.final
    @cython.locals(crossed=list)
    cdef void _tell_events(self) except *
    cdef void _tell(self, object name) except *
    cdef void _end_leg(self, bint last, long long how) except *
    cdef void _emit_update(self) except *
    cdef void _emit_loop(self) except *
    cdef void _calm_down(self) except *
    cdef void _release(self) except *

cdef dict LENT
cdef double ROUNDING
cdef long long ASSIGNED
cdef long long VERBATIM
cdef frozenset LOOPING
cdef long long AFTER
cdef long long BEFORE
cdef long long GAP
cdef long long LEG
cdef long long ON_EVENT
cdef long long ON_LOOP
cdef long long ON_UPDATE
cdef long long PAUSED
cdef long long PLAY
cdef Current CURRENT
cdef object NOTHING
cdef long long SETS
cdef list _NO_EVENTS

@cython.locals(channel=Channel, claim=Claim, chain=Chain, cue=Cue)
cpdef void protect_frame(Track track) except *
@cython.locals(tween=ClipTween, track=ClipTrack, shape=Sampled, recipe=Recipe)
cpdef Tween play_tracks(Reel reel, object bind, object target, dict places, Settings settings)
@cython.locals(length=double)
cpdef double duration_of(Reel reel, Settings settings) except? -1

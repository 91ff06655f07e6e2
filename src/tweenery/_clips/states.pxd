# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._access.resolve cimport typed_accessor
from tweenery._clips.playing cimport duration_of, protect_frame
from tweenery._clips.reel cimport Reel
from tweenery._clips.sampler cimport Moment, Sampler, accessor_taking, are_colors, is_verbatim, new_sampler
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.options cimport Settings
from tweenery._kernel.timing cimport Timing, timing_of
from tweenery._mixing.mixer cimport converted
from tweenery._motion.keys cimport Keys
from tweenery._tween.standing cimport StandingTrack
from tweenery.mix._base cimport Mix
from tweenery.registry._values cimport ValueType

cdef extern from "Python.h":
    object id "PyLong_FromVoidPtr"(object)

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class AnimatedTrack(StandingTrack)
cdef class Assembled(Sampler)
cdef class State

cdef class AnimatedTrack(StandingTrack):
    cdef public bit blends
    cdef public bit is_left
    cdef public bit is_fresh
    cdef public long long index
    cdef public long long voices
    cdef public object unread
    cdef public object _written_lanes
    @cython.final
    cdef void _init_animated(self, Handle handle, Accessor accessor, long long index, bint blends) except *
    @cython.final
    cdef void take_up(self, object target) except *
    @cython.final
    @cython.locals(held=tuple, given=tuple, lane=cython.longlong, kind=ValueType)
    cdef bint is_as_left(self, object target) except -1
    @cython.final
    @cython.locals(is_first=bint)
    cdef void read_base(self, object target) except *
    @cython.final
    @cython.locals(is_alone=bint)
    cdef void show_if_changed(self, object target, object form) except *
    @cython.final
    @cython.locals(may_swap=bint)
    cdef void show_frame(self, object target, Sampler sampler, Moment moment, object form) except *
    @cython.final
    cdef bint writes_alone(self) except -1
    @cython.final
    cdef bint is_settled(self) except -1
    cdef void keep_object(self) except *

cdef class Assembled(Sampler):
    cdef public list parts
    @cython.final
    cdef void _init_assembled(self, Accessor accessor, list parts) except *
    @cython.locals(part=Sampler)
    cdef object at(self, Moment moment, object below)
    @cython.locals(part=Sampler)
    cpdef object first(self, object below)
    @cython.locals(part=Sampler)
    cdef bint is_frames(self) except -1
    cdef bint has_objects(self) except -1
    @cython.final
    @cython.locals(whole=Accessor)
    cdef object _with(self, object below, Accessor part, object form)

@cython.final
cdef class State:
    cdef public object name
    cdef public long long order
    cdef public Reel reel
    cdef public Settings settings
    cdef public Timing timing
    cdef public list samplers
    cdef public list steps
    @cython.locals(duration=double)
    cdef void _init_state(self, object name, long long order, Reel reel, Settings settings) except *
    @cython.locals(sampler=Sampler)
    cdef bint has_frames(self) except -1
    @cython.locals(timing=Timing, endless=double, stretch=double)
    cdef Timing one_pass(self)
    @cython.locals(timing=Timing)
    cdef double cycle(self) except? -1

cdef dict LENT
cdef long long BLENDED
cdef long long YOYO
cdef object NOTHING
cdef Mix color
cdef double _SINGLE_PRECISION

@cython.locals(bound=dict, mixes=dict, states=dict, by_field=dict, typed=dict, tracks=list, users=list, state=State, sharers=list, sampler=Sampler)
cpdef tuple fit_states(Handle handle, object subject, dict clips, object mix)
cdef object _bound(object name, object clip, object subject)
@cython.locals(texts=dict, mixes=dict)
cdef dict _mixes(object subject, object given, list bindings)
cdef Sampler _sampler(object name, object subject, Accessor accessor, Keys keys, long long how, object mix)
@cython.locals(sets=list, sampler=Sampler)
cdef list _overlapping(list users)
@cython.locals(sampler=Sampler, whole=Accessor, parts=dict, state=State, track=AnimatedTrack, own=list)
cdef AnimatedTrack _track_for(Handle handle, list sharers, dict states, long long index)
cdef tuple _breadth(Accessor accessor)
@cython.locals(is_alike=bint, part=Sampler, assembled=Assembled, own=Accessor, same_lanes=bint)
cdef Sampler _joined(Accessor whole, list parts)

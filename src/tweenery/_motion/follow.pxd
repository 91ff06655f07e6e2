# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._access.resolve cimport accessor_for, typed_accessor
from tweenery._checks cimport callback, not_negative, positive, seconds
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.options cimport Settings, parse
from tweenery._kernel.runtime cimport Runtime
from tweenery._kernel.watch cimport LooseMethod
from tweenery._mixing.claim cimport Claim
from tweenery._mixing.mixer cimport Layer
from tweenery._motion.trail cimport Axis, Trail
from tweenery._tween.course cimport root_pace_of
from tweenery._tween.recipe cimport reading
from tweenery._tween.standing cimport Standing, StandingTrack
from tweenery._tween.track cimport described
from tweenery.mix._base cimport whole_form
from tweenery.mix._spaces cimport Angles, Space
from tweenery.registry._given cimport given_form
from tweenery.registry._values cimport ValueType, is_number

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class FollowTrack(StandingTrack)
cdef class Follower(Standing)
cdef class Tuning

cdef class FollowTrack(StandingTrack):
    cdef public bit _is_straight
    cdef public bit _reads_back
    cdef public list _axes
    cdef public object _left
    cdef public object _open
    cdef public object _unread
    @cython.final
    @cython.locals(axis=Axis)
    cdef void _init_follow(self, Handle handle, Accessor accessor, object form) except *
    @cython.final
    cdef bint _is_in(self, long long index, object mask) except -1
    cdef void go_direct(self, bint alone) except *
    @cython.final
    @cython.locals(index=cython.longlong, axis=Axis)
    cdef void _note_cover(self) except *
    cdef void shift_by(self, object offset, Layer source) except *
    @cython.final
    cdef void catch_up(self, object target) except *
    @cython.final
    @cython.locals(accessor=Accessor, lanes=tuple, way=list, index=cython.longlong, axis=Axis)
    cdef void _read_anew(self, object target) except *
    @cython.final
    @cython.locals(takes_float=bint, goal=double)
    cdef void set_goal(self, Axis first, object given) except *
    @cython.final
    @cython.locals(accessor=Accessor, lanes=tuple, way=list, index=cython.longlong, axis=Axis)
    cdef void _read_goal(self, object given) except *
    @cython.final
    cdef void show_axes(self, Axis first, object target) except *
    @cython.final
    cdef void _show_form(self, object target, object form) except *
    @cython.final
    @cython.locals(axis=Axis, space=Space, lanes=list, has_moved=bint, has_arrived=bint)
    cdef object _next_form(self)
    @cython.locals(rates=list, axis=Axis)
    cpdef list rates(self, double pace)
    @cython.final
    @cython.locals(rounds=bint, index=cython.longlong, other=cython.longlong, ours=Axis, theirs=Axis)
    cdef void inherit(self, FollowTrack older) except *

cdef class Follower(Standing):
    cdef public object _goal
    cdef public object _own_goal
    cdef public Trail _trail
    cdef public double _moved_to
    cdef public FollowTrack _lone
    cpdef void _init_follower(self, object goal) except *
    cpdef list _tracks(self)
    @cython.final
    @cython.locals(axes=list, track=FollowTrack)
    cdef list _axes(self)
    cdef void _coast(self, double time) except *
    cpdef void _glide(self, double time, bint loud) except *
    @cython.final
    @cython.locals(dt=double, lone=FollowTrack, first=Axis)
    cdef void _trail_on(self, double time) except *
    @cython.final
    @cython.locals(index=cython.longlong, track=FollowTrack, tracks=list)
    cdef void _trail_each(self, object target, object goal, double dt) except *
    @cython.final
    @cython.locals(runtime=Runtime, time=double)
    cdef void _drift(self) except *
    @cython.locals(losers=dict, track=FollowTrack, claim=Claim, older=FollowTrack)
    cdef void _hold(self) except *
    @cython.locals(track=FollowTrack)
    cpdef void _give_up(self, list lanes, bint complete) except *
    @cython.locals(own=FollowTrack)
    cpdef list _rates_of(self, object track, double pace)
    cpdef void _loosen_callbacks(self) except *
    @cython.final
    cdef void _take_goal(self, object goal) except *
    @cython.locals(tracks=list, track=FollowTrack)
    cdef void _let_go(self, bint parking) except *
    cpdef void _forget(self) except *
    cpdef frozenset _known_options(self)
    @cython.locals(settings=Settings, tuning=Tuning, first=FollowTrack)
    cdef void _set(self, dict options) except *
    @cython.locals(index=cython.longlong, trail=Trail, axes=list, axis=Axis)
    cpdef void _take(self, Tuning tuning) except *
    cpdef object _describe(self)

@cython.final
cdef class Tuning:
    cdef Settings settings
    cdef object goal
    cdef double frequency
    cdef double top_speed
    cdef readonly double radius
    cdef list limits

cdef object Callable
cdef bint TYPE_CHECKING
cdef object Unpack
cdef Settings NO_OPTIONS
cdef frozenset TASK
cdef long long PAUSED
cdef object REPLACED
cdef object NOTHING
cdef double INFINITY
cdef double SMOOTH
cdef frozenset _TUNING
cdef frozenset _CHANGEABLE
cdef frozenset _OPTIONS

@cython.locals(low=list, high=list, index=cython.longlong, track=FollowTrack)
cdef tuple _bounds_of(list tracks, object given)
@cython.locals(is_row=bint)
cdef object _lane_of(object side, long long index, long long count)
cdef object _first_reading(object path, object goal)
@cython.locals(first=FollowTrack, kind=ValueType)
cdef void _check_goal(list tracks, object value) except *
@cython.locals(follower=Follower)
cdef Follower _follower(object handle)
@cython.locals(accessor=Accessor, kind=ValueType, track=FollowTrack, named=cython.longlong)
cdef FollowTrack _track_for(Handle handle, object subject, object path, object mix, object goal)

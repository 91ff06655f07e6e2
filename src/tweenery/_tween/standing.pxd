# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.options cimport Settings
from tweenery._kernel.timing cimport timing_of
from tweenery._mixing.claim cimport Claim, Taking
from tweenery._tween.calls cimport aim
from tweenery._tween.track cimport Shape, Track

cdef class StandingTrack(Track)
cdef class Standing(Handle)

cdef class StandingTrack(Track):
    cdef public object shown
    @cython.final
    cdef void _init_standing(self, Handle handle, Accessor accessor) except *
    cdef tuple rank(self)
    cpdef Taking take(self, Taking taking)
    cdef void give_way(self, Taking taking, object mask, bint is_older) except *
    cdef void contest(self) except *
    cpdef object form(self)
    @cython.final
    cdef bint is_contested(self) except -1
    @cython.final
    @cython.locals(claim=Claim)
    cdef object open_lanes(self)
    @cython.final
    cdef object beneath(self, object target)
    @cython.final
    cdef void put(self, object target, object form) except *

cdef class Standing(Handle):
    cdef public list _standing
    cpdef object _init_standing(self, object target, dict places, Settings settings)
    @cython.final
    cdef object _refuse(self, object what)
    cpdef bint _accepts(self, object steering) except -1
    cpdef void _check_as_step(self) except *
    cdef void _check_change(self, Settings settings, dict options, double duration) except *
    cpdef void _complete(self) except *
    cdef void _head(self, bint backward) except *
    cdef bint _is_standing(self) except -1
    @cython.final
    @cython.locals(track=StandingTrack)
    cdef bint _is_contested(self) except -1
    cdef double _turn_stop(self) except? -1
    @cython.locals(track=StandingTrack, standing=list)
    cdef void _let_go(self, bint parking) except *
    @cython.locals(track=Track)
    cpdef void _give_up(self, list lanes, bint complete) except *
    @cython.final
    @cython.locals(track=StandingTrack)
    cdef bint _has_lanes(self) except -1
    @cython.locals(track=StandingTrack)
    cdef void _restore(self) except *
    cpdef bint _keeps_busy(self, object group) except -1
    cpdef object _progress_words(self)

cdef object NoReturn
cdef long long LEG
cdef long long RESTART
cdef object NOTHING
cdef long long SETS
cdef double INFINITY
cdef Shape _NO_LINE

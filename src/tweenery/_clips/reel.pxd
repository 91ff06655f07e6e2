# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._clips.sampler cimport Moment
from tweenery._kernel.timing cimport Timing
from tweenery._motion.keys cimport Keys

@cython.final
cdef class Reel:
    cdef readonly double duration
    cdef readonly list events
    cdef tuple _frames
    cdef double _low
    cdef double _high
    cpdef tuple arguments(self)
    cpdef Reel with_events(self, list events)
    @cython.locals(time=double, keys=Keys, still=double, backward=bint)
    cdef double time_to_change(self, Moment moment, Timing timing, long long leg, list steps) except? -1
    @cython.locals(sweep=double)
    cdef double leg_length(self, long long legs, long long loop_type) except? -1
    @cython.locals(length=double, played=double, sweep=double, hold=double)
    cdef void locate(self, Moment moment, Timing timing, long long leg, double elapsed) except *
    cdef double _offset_of(self, long long leg, double length) except? -1
    @cython.locals(length=double, found=list, sweep=cython.longlong, is_last=bint, hold=double, begins=double, time=double, forward=double, backward=double, way=double, played=double)
    cdef list events_in(self, Timing timing, long long leg)

cdef long long INCREMENTAL
cdef long long YOYO
cdef double INFINITY

cdef double _hold_of(Timing timing, double length) except? -1

# Written by tools/declare.py from the types of the .py file.
cimport cython

@cython.final
cdef class Timing:
    cdef readonly double delay
    cdef readonly double duration
    cdef readonly double gap
    cdef readonly long long legs
    cdef readonly long long loop_type
    cdef double total
    cdef double start_of(self, long long leg) except? -1
    @cython.locals(last=cython.longlong, period=double)
    cdef long long leg_of(self, double time) except *
    cdef double next_stop(self, long long phase, long long leg, bint forward) except? -1
    cdef double elapsed_at(self, long long phase, long long leg, double time) except? -1
    cdef bint is_mirrored(self, long long leg) except -1
    cpdef long long laps(self, long long leg) except *
    cdef double position_at(self, long long phase, long long leg, double time) except? -1
    cdef double mirror(self, long long leg, double elapsed) except? -1
    cpdef bint returns(self) except -1
    cdef Timing lasting(self, double duration)
    cdef Timing with_legs(self, long long legs)
    cdef Timing delayed(self, double delay)

cdef long long AFTER
cdef long long BEFORE
cdef long long GAP
cdef long long INCREMENTAL
cdef long long RESTART
cdef long long YOYO
cdef double INFINITY
cdef Timing _latest

cpdef double earliest(double stop) except? -1
cpdef long long leg_at(double played, double period, long long last_leg) except *
@cython.locals(timing=Timing, last_start=double)
cdef Timing _new_timing(double delay, double duration, double gap, long long legs, long long loop_type)
@cython.locals(timing=Timing)
cpdef Timing timing_of(double delay, double duration, double gap, long long legs, long long loop_type)

# Written by tools/declare.py from the types of the .py file.
cimport cython
from libc cimport math

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Axis
cdef class Trail

@cython.final
cdef class Axis:
    cdef public Axis next
    cdef public double low
    cdef public bit is_covered
    cdef public double high
    cdef public double slack
    cdef public double goal
    cdef public double velocity
    cdef public double value
    cdef public double lead
    cdef public double aim
    cdef public double shown
    cdef void _init_axis(self, double value) except *
    cdef void put_at(self, double value) except *
    cdef void shift(self, double distance) except *
    @cython.locals(lag=double, push=double, was_inside=bint, away=double, speed=double)
    cdef void damp(self, double time, double pace, double frequency, double decay) except *

@cython.final
cdef class Trail:
    cdef public Axis first
    cdef public double frequency
    cdef public double top_speed
    cdef public double radius
    cdef void _init_trail(self) except *
    @cython.locals(decay=double, axis=Axis, time=double, frequency=double, away=double)
    cdef void move_on(self, double dt, bint has_goal, bint at_once) except *
    @cython.locals(squared=double, axis=Axis, distance=double, pull=double, away=double)
    cdef void _take_aim(self) except *
    @cython.locals(squared=double, axis=Axis, distance=double, time=double, frequency=double, decay=double, pace=double)
    cdef double _pursue(self, double dt) except? -1

cdef double INFINITY
cdef double _NEAR

cdef double _decay_of(double frequency, double time) except? -1
cdef double _aim_of(Axis axis) except? -1
cdef double _way_of(Axis axis) except? -1

cimport cython
from libc cimport math

from tweenery.mix._base cimport Mix, lerp
from tweenery.registry._values cimport ValueType


cdef class Integer(Mix):
    pass


cdef class Angle(Mix):
    cdef readonly double turn

    cdef double blend_lane(self, double a, double b, double weight) except? -1


cdef class Stairs(Mix):
    cdef readonly double jumps

    @cython.locals(done=double, rise=double)
    cdef double blend_lane(self, double a, double b, double weight) except? -1

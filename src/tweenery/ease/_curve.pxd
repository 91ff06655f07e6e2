from libc cimport math


cdef class Curve:
    cdef str _label
    cdef tuple _kinks
    cdef public tuple _origin
    cdef readonly double _jumps

    cdef double at(self, double t) except? -1


cdef class Function(Curve):
    cdef object _function

    cdef double at(self, double t) except? -1

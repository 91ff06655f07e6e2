cimport cython
from libc cimport math

from tweenery.ease._curve cimport Curve

cdef double TOLERANCE


cdef class Bezier(Curve):
    cdef double _x1, _x2, _x3, _y1, _y2, _y3, _ceiling
    cdef double[33] _guesses

    @cython.locals(low=double, high=double, error=double, slope=double, step=double, _=int)
    cdef double solve(self, double t, double s) except? -1

    @cython.locals(place=double, cell=int, s=double, y=double)
    cdef double at(self, double t) except? -1


cdef class Steps(Curve):
    cdef double _count, _head_start

    @cython.locals(done=double)
    cdef double at(self, double t) except? -1


@cython.final
cdef class Piece:
    cdef double start, width, c0, c1, c2, c3
    cdef Piece earlier, later


cdef class Piecewise(Curve):
    cdef Piece _root

    @cython.locals(piece=Piece, node=Piece, u=double)
    cdef double at(self, double t) except? -1

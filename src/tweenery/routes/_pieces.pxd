# Written by tools/declare.py from the types of the .py file.
cimport cython
from libc cimport math
from tweenery.routes._route cimport Cubic, Piece

cdef class Point
cdef class Parametric
cdef class Arc(Parametric)
cdef class Cutter

@cython.final
cdef class Point:
    cdef public double x
    cdef public double y
    cdef double z
    cdef void put(self, double x, double y, double z) except *
    cpdef double size(self) except? -1

cdef class Parametric:
    cdef Point _a
    cdef Point _b
    cdef Point _c
    @cython.final
    @cython.locals(a=Point, b=Point, c=Point)
    cdef void _sum(self, Point result, double p, double q, double r) except *
    cpdef void place(self, Point result, double t) except *
    cpdef void velocity(self, Point result, double t) except *

cdef class Arc(Parametric):
    cdef double _sweep
    @cython.locals(turn=double, half=double)
    cpdef void place(self, Point result, double t) except *
    @cython.locals(turn=double)
    cpdef void velocity(self, Point result, double t) except *

@cython.final
cdef class Cutter:
    cdef tuple _origin
    cdef Parametric _curve
    cdef list _pieces
    cdef Point _start
    cdef Point _end
    cdef Point _scratch
    cdef Point _out
    cdef Point _into
    cdef Piece _trial
    @cython.locals(part=cython.longlong)
    cdef list pieces(self, long long parts)
    @cython.locals(middle=double, first_half=double, length=double, nudge=double, start=Point, end=Point, out=Point, into=Point, piece=Piece, index=cython.longlong, shift=double, cubic=Cubic)
    cdef void _cut(self, double low, double high, long long depth) except *
    cdef tuple _placed(self, Point point)
    @cython.locals(speed=double)
    cdef void _direction(self, Point result, double t) except *
    cdef double _speed(self, double t) except? -1
    @cython.locals(outer=double, width=double, middle=double)
    cdef double _length(self, double low, double high) except? -1
    @cython.locals(index=cython.longlong, point=Point, at=double, speed=double, x=double, y=double)
    cdef bint _fits(self, Piece piece, double distance, double t) except -1

cdef double _SPEED_TOLERANCE
cdef double _PLACE_TOLERANCE
cdef long long _DEEPEST
cdef double _SHORTEST
cdef double _WIDEST_ARC
cdef double _NODE
cdef double _OUTER

cdef double _size(double x, double y, double z) except? -1
cpdef tuple combine(tuple a, tuple b, double times)
cpdef tuple scaled(tuple vector, double times)
@cython.locals(length=double)
cpdef tuple unit(tuple vector)
cpdef tuple cross(tuple a, tuple b)
cpdef double dot(tuple a, tuple b) except? -1
@cython.locals(length=double, direction=tuple)
cpdef list line(tuple start, tuple end)
@cython.locals(a=tuple, b=tuple, c=tuple)
cpdef list cubic_bezier(tuple start, tuple first, tuple second, tuple end)
@cython.locals(outward=tuple, ahead=tuple, parts=cython.longlong)
cpdef list elliptic_arc(tuple start, tuple u, tuple v, double angle, double sweep)
@cython.locals(piece=Piece)
cdef Piece _blank_piece()

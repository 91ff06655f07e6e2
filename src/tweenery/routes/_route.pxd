cimport cython
from libc cimport math


@cython.final
cdef class Cubic:
    cdef double constant, linear, square, cube

    @cython.locals(chord=double)
    cdef void fit(self, double start, double end, double length, double first, double last)
    cdef double at(self, double distance) noexcept
    cdef double slope(self, double distance) noexcept


@cython.final
cdef class Piece:
    cdef Cubic x, y, z
    cdef readonly double length
    cdef double begin, finish

    cdef void _init_piece(self, double length)
    cdef Cubic axis(self, Py_ssize_t index)
    cpdef tuple point(self, double distance)
    cpdef tuple velocity(self, double distance)


@cython.final
cdef class Route:
    cdef tuple _pieces, _start, _end, _banks
    cdef double _length
    cdef bint _closed

    @cython.locals(low=Py_ssize_t, high=Py_ssize_t, middle=Py_ssize_t, piece=Piece)
    cdef Piece _piece_at(self, double distance)
    @cython.locals(piece=Piece)
    cdef _measure(self)


@cython.locals(cubic=Cubic, index=Py_ssize_t)
cdef tuple _row_of(Piece piece)
@cython.locals(piece=Piece, cubic=Cubic, index=Py_ssize_t)
cpdef Piece piece_from(object row)


@cython.final
cdef class Cursor:
    cdef readonly Route route
    cdef Piece piece
    cdef double within, beyond, x, y, z
    cdef bint arrived

    cdef _init_cursor(self, Route route)
    @cython.locals(route=Route, distance=double)
    cdef move(self, double fraction)
    @cython.locals(cubic=Cubic, value=double)
    cdef double coordinate(self, Py_ssize_t axis) except? -1
    @cython.locals(piece=Piece, x=double, y=double, z=double, speed=double)
    cdef aim(self)
    cdef tuple direction(self, Py_ssize_t dimensions)
    cdef double toward(self, double x, double y, double z) noexcept


@cython.locals(cursor=Cursor)
cpdef Cursor cursor_on(Route route, double fraction)

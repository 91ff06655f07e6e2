cimport cython

from tweenery._motion.arrays.rows cimport Rows
from tweenery._motion.arrays.store cimport Store


cdef int DONE, END, WAITING, _FEW_LANES
cdef double _WIDEST_MARGIN


@cython.final
cdef class Blend:
    cdef const double[::1] values, low, high
    cdef Py_ssize_t[6] offsets
    cdef list exact
    cdef bint has_exact, is_bounded
    cdef double margin

    @cython.locals(joined=object, part=object)
    cdef _init_blend(self, list planes, object limits)
    @cython.locals(
        lanes=Py_ssize_t, block=Py_ssize_t, first=Py_ssize_t, count=Py_ssize_t, exactly=bint,
        sure=bint,
    )
    cdef show_rows(self, Rows rows, Store store, int waiting)
    cdef show_all(self, Rows rows, Store store)
    @cython.locals(block=Py_ssize_t, done=Py_ssize_t, part=Py_ssize_t, sure=bint, is_narrow=bint)
    cdef bint _show_block(
        self, Rows rows, Store store, Py_ssize_t first, Py_ssize_t count, Py_ssize_t lanes
    ) except -1
    cdef _mix(
        self, Rows rows, Py_ssize_t item, Py_ssize_t done, Py_ssize_t count, Py_ssize_t lanes,
        double[::1] out, Py_ssize_t at,
    )
    @cython.locals(
        values="const double[::1]", to_end=Py_ssize_t, slot=Py_ssize_t, start=Py_ssize_t,
        end=Py_ssize_t, weight=double,
    )
    cdef inline void _mix_short_rows(
        self, Rows rows, Py_ssize_t item, Py_ssize_t count, Py_ssize_t lanes, double[::1] out,
        Py_ssize_t at,
    ) noexcept
    @cython.locals(
        values="const double[::1]", ends=Py_ssize_t, starts=Py_ssize_t, index=Py_ssize_t,
        slot=Py_ssize_t, stop=Py_ssize_t, weight=double,
    )
    cdef _mix_long_rows(
        self, Rows rows, Py_ssize_t item, Py_ssize_t done, Py_ssize_t count, Py_ssize_t lanes,
        double[::1] out, Py_ssize_t at,
    )
    @cython.locals(
        low="const double[::1]", high="const double[::1]", low_step=Py_ssize_t,
        high_step=Py_ssize_t, index=Py_ssize_t, slot=Py_ssize_t, stop=Py_ssize_t, role=int,
        is_free=bint, value=double, inside=double,
    )
    cdef _limit(
        self, Rows rows, Py_ssize_t item, Py_ssize_t done, Py_ssize_t count, Py_ssize_t lanes,
        double[::1] out, Py_ssize_t at,
    )
    @cython.locals(index=Py_ssize_t, slot=Py_ssize_t, rest=double)
    cdef _correct(
        self, Rows rows, Store store, Py_ssize_t item, Py_ssize_t done, Py_ssize_t count,
        Py_ssize_t lanes,
    )


cdef double _between(double start, double end, double weight) noexcept
@cython.locals(blend=Blend)
cpdef Blend blend_of(list planes, object limits)

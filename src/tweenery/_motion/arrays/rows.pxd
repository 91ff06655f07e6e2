cimport cython

from tweenery._kernel.timing cimport earliest, leg_at
from tweenery._motion.arrays.table cimport Table
from tweenery.ease._curve cimport Curve


cdef int CELLS, DONE, END, FIRST, LAST, RETURN, ROUGH, START, WAITING
cdef double INFINITY, _LOWEST_PLACE, _FIRST_PLACE, _HIGHEST_PLACE
cdef long long ENDLESS


@cython.final
cdef class Rows:
    cdef Py_ssize_t count, delay_step, duration_step
    cdef const double[::1] delays, durations
    cdef double first_delay, shortest, longest, gap, now, reach
    cdef long long last_leg
    cdef bint yoyo, incremental, returns, restores
    cdef Curve curve
    cdef Table table
    cdef int[256] roles
    cdef double[256] weights

    cdef _init_rows(self, Py_ssize_t count, object delays, object durations)
    cdef Rows lasting(self, double duration)
    @cython.locals(length=double, lag=double, row=Py_ssize_t)
    cdef double leg_length(self, long long legs) noexcept
    cdef set_ease(self, Curve curve)
    cdef set_loops(self, long long legs, double gap, bint yoyo, bint incremental)
    cdef set_time(self, double now, bint restores)
    @cython.locals(alike=bint)
    cdef bint only_delays_differ(self) noexcept
    @cython.locals(
        table=Table, delays="const double[::1]", now=double, scale=double, slot=Py_ssize_t,
        place=double, cell=Py_ssize_t,
    )
    cdef weigh(self, Py_ssize_t first, Py_ssize_t count, bint exactly)
    @cython.locals(
        table=Table, delays="const double[::1]", now=double, scale=double, row=Py_ssize_t,
        place=double, cell=Py_ssize_t, ends=Py_ssize_t, role=Py_ssize_t, weight=double,
        start=double, first=Py_ssize_t, starts=Py_ssize_t,
    )
    cdef weigh_and_mix(self, const double[::1] values, Py_ssize_t* offsets, double[::1] out)
    @cython.locals(
        delay=double, duration=double, leg=cython.longlong, period=double, leg_start=double,
        mirrored=bint, progress=double, weight=double,
    )
    cdef _weigh_row(self, Py_ssize_t row, Py_ssize_t slot, bint exactly)
    @cython.locals(place=double, cell=Py_ssize_t)
    cdef double _ease(self, double progress, bint exactly) except? -1
    cdef void put(self, Py_ssize_t slot, double weight, bint returning) noexcept


@cython.locals(place=double)
cdef double _place(double cells) noexcept
@cython.locals(at=Py_ssize_t)
cdef double _cubic(Table table, Py_ssize_t cell, double place) noexcept
@cython.locals(rows=Rows)
cpdef Rows rows_of(Py_ssize_t count, object delays, object durations)

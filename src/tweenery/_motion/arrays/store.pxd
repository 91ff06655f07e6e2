cimport cython

from tweenery._motion.arrays.region cimport Region


cdef double _LIFT_ERROR, _TWO_TO_THE_63
cdef int _LIFT


@cython.final
cdef class Store:
    cdef Region region
    cdef double[::1] values, doubles
    cdef float[::1] singles
    cdef unsigned char[::1] memory, staged, lost, bits8
    cdef unsigned short[::1] bits16
    cdef unsigned int[::1] bits32
    cdef unsigned long long[::1] bits64
    cdef long long[256] wholes
    cdef Py_ssize_t[256] places
    cdef long long lowest, highest
    cdef unsigned long long mask
    cdef double ceiling
    cdef Py_ssize_t losses
    cdef bint integral

    @cython.locals(bits=object, signed=object, highest=object)
    cdef _init_store(self, Region region)
    cdef move_to(self, Region region)
    cdef bint is_plain(self) noexcept
    @cython.locals(region=Region, packed=bint)
    cdef bint _is_in_a_row(self) noexcept
    cdef set_lost(self, object lost)
    @cython.locals(
        low=double, high=double, parts=int, doubtful=int, lift=double, packed="unsigned char[256]",
        doubts=int, slot=Py_ssize_t, value=double, fixed=int, bits8="unsigned char[::1]",
    )
    cdef bint write_bytes(self, Py_ssize_t first, Py_ssize_t count, double margin) except -1
    @cython.locals(
        low=double, high=double, lift=int, less=double, more=double, doubts=int, slot=Py_ssize_t,
        value=double, below=int, above=int,
    )
    cdef bint round_quickly(self, Py_ssize_t count, double margin) noexcept
    @cython.locals(slot=Py_ssize_t, value=double, whole=cython.longlong)
    cdef void round(self, Py_ssize_t count) noexcept
    @cython.locals(region=Region, slot=Py_ssize_t, origin=Py_ssize_t, step=Py_ssize_t)
    cdef write(self, Py_ssize_t first, Py_ssize_t count)
    @cython.locals(slot=Py_ssize_t, kept=Py_ssize_t)
    cdef Py_ssize_t _drop_lost(self, Py_ssize_t first, Py_ssize_t count) noexcept
    @cython.locals(slot=Py_ssize_t, width=Py_ssize_t)
    cdef void _put_items(self, Py_ssize_t count) noexcept
    @cython.locals(
        slot=Py_ssize_t, width=Py_ssize_t, byte=Py_ssize_t, goals=Py_ssize_t[256],
        memory="unsigned char[::1]", staged="unsigned char[::1]",
    )
    cdef _put_unaligned(self, Py_ssize_t count)


@cython.locals(store=Store)
cpdef Store store_for(Region region)

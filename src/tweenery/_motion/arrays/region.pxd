cimport cython


@cython.final
cdef class Region:
    cdef str code
    cdef tuple shape, whereabouts
    cdef object low
    cdef Py_ssize_t size, width, origin, step, span
    cdef bint aligned, listed
    cdef long long[::1] places, nesting

    cdef _init_layout(self, object pin)
    @cython.locals(filled=Py_ssize_t, count=Py_ssize_t, stride=Py_ssize_t, item=Py_ssize_t)
    cdef _list_places(self, list axes)
    cpdef list pages(self)
    cdef bint is_same(self, Region other) except -1
    cpdef bint touches(self, Region other) except -1
    cpdef object items_in(self, Region other)
    cpdef object items_at(self, object index)
    @cython.locals(shift=cython.longlong, place=cython.longlong, added=Py_ssize_t, item=Py_ssize_t)
    cdef Py_ssize_t mark_shared(self, Region other, unsigned char[::1] marks) except -1
    @cython.locals(beyond=cython.longlong, stride=cython.longlong, axis=Py_ssize_t)
    cdef bint _touches(self, long long place, Py_ssize_t width) noexcept


@cython.locals(region=Region)
cpdef Region region_of(object pin)

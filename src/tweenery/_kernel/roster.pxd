# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._kernel.schedule cimport Playback

@cython.final
cdef class Roster:
    cdef list _running
    cdef readonly long long count
    cdef long long _filed_up_to
    cdef dict _by_id
    cdef dict _by_key
    cdef list _collected
    cpdef void add(self, Playback playback) except *
    cpdef void remove(self, Playback playback) except *
    @cython.locals(running=list, filed=cython.longlong, playback=Playback)
    cdef void _close_holes(self) except *
    @cython.locals(keys=list, notices=dict)
    cdef void file(self, Playback playback) except *
    cdef void unfile(self, Playback playback) except *
    @cython.locals(notices=dict)
    cdef void _drop(self, object serial) except *
    @cython.locals(playback=Playback)
    cdef void _catch_up(self) except *
    cpdef object get(self, object serial)
    @cython.locals(notices=dict)
    cpdef object under(self, object key)
    @cython.locals(notices=dict, found=list)
    cdef list latest_filed(self, object key)
    @cython.locals(each=Playback)
    cpdef list running(self)
    @cython.locals(found=list, playback=Playback)
    cpdef list resting(self)

cdef long long _FEW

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
    cpdef object add(self, Playback playback)
    cpdef object remove(self, Playback playback)
    @cython.locals(running=list, filed=cython.longlong, playback=Playback)
    cdef object _close_holes(self)
    @cython.locals(keys=list, notices=dict)
    cdef object file(self, Playback playback)
    cdef object unfile(self, Playback playback)
    @cython.locals(notices=dict)
    cdef object _drop(self, object serial)
    @cython.locals(playback=Playback)
    cdef object _catch_up(self)
    cpdef object get(self, object serial)
    @cython.locals(notices=dict)
    cpdef object under(self, object key)
    @cython.locals(each=Playback)
    cpdef list running(self)
    @cython.locals(found=list)
    cpdef list indexed(self)
    cpdef bint is_empty(self) except -1

# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._flow.timers cimport Cooldown, Timer
from tweenery._kernel.handle cimport Handle
from tweenery._tween.track cimport Track
from tweenery._tween.tween cimport Tween, ValueTween

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Seal
cdef class Seals

@cython.final
cdef class Seal:
    cdef double _since
    cdef double _base
    cdef public int _epoch
    cdef bit was_steady
    cdef public unsigned char _life
    cdef readonly unsigned char _phase
    cdef bit _fresh
    cdef bit _is_steady
    cdef readonly object record
    cdef readonly Handle root
    cdef readonly long long _age
    cdef readonly long long _leg
    cdef double _residue
    cdef readonly object _settings
    cdef object _timing
    cdef object _alarm
    cdef void _init_seal(self, object record, Handle root) except *
    @cython.locals(root=Handle)
    cdef void renew(self) except *
    @cython.locals(root=Handle)
    cdef bint is_whole(self) except -1

@cython.final
cdef class Seals:
    cdef dict _by_root
    cdef list _times
    @cython.locals(root=Handle, seal=Seal)
    cpdef void take(self, list roots, Seals earlier, object record) except *
    @cython.locals(seal=Seal)
    cpdef void add(self, object record, double time) except *
    @cython.locals(seal=Seal)
    cpdef list all(self)
    @cython.locals(found=list, root=Handle)
    cpdef list missing(self, list roots)
    @cython.locals(records=list, seal=Seal)
    cpdef list broken(self)
    @cython.locals(seal=Seal, index=cython.longlong, root=Handle, tween=Tween)
    cpdef void wind_back(self, list reloaded, object show) except *

cdef long long LEG
cdef long long PAUSED
cdef long long RUNNING

@cython.locals(tween=Tween, track=Track, is_alone=bint)
cpdef bint is_steady(Handle root) except -1

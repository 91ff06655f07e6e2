# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._checks cimport callback, finite, flag, how_many, seconds
from tweenery.ease._curve cimport Curve

cdef extern from *:
    ctypedef bint bit "unsigned char"

@cython.final
cdef class Settings:
    cdef readonly bit autoplay
    cdef bit managed
    cdef bit replace
    cdef bit essential
    cdef bit restores
    cdef bit shows_start
    cdef bit captures_early
    cdef readonly double duration
    cdef double delay
    cdef readonly double loop_delay
    cdef double time_scale
    cdef long long loops
    cdef long long loop_type
    cdef readonly object keep
    cdef object unscaled
    cdef readonly Curve ease
    cdef tuple listeners
    cdef long long heard
    cdef readonly dict others
    @cython.locals(copy=Settings)
    cpdef Settings copy(self)
    cdef void take(self, object name, object value) except *
    cpdef void keep_other(self, object name, object value) except *
    cdef object other(self, object name, object default)
    cpdef long long legs(self) except *
    cdef void listen(self, long long event, object fn) except *
    @cython.locals(listeners=tuple, index=cython.longlong)
    cdef void unlisten(self, long long event, object fn) except *
    @cython.locals(listeners=tuple, index=cython.longlong)
    cdef bint has_listener(self, long long event, object fn) except -1
    @cython.locals(bare=Settings)
    cdef Settings bare(self)

cdef object Callable
cdef tuple EVENTS
cdef tuple LOOP_TYPES
cdef long long ON_END
cdef long long ON_EVENT
cdef long long ON_FIRE
cdef long long ON_LOOP
cdef long long RESTART
cdef long long YOYO
cdef dict _CHOICES
cdef dict _HABITS
cdef tuple _NO_MAPPING
cdef frozenset _PLACES

@cython.locals(known=tuple)
cpdef object choice(object name, object value)
cpdef object listener(object name, long long event, object value)
@cython.locals(settings=Settings)
cdef Settings _defaults()
@cython.locals(settings=Settings)
cpdef Settings parse(dict options, frozenset known, object caller, Settings base)
cdef object _unknown_option(object name, frozenset known, object caller)

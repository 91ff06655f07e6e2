# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._checks cimport callback, how_many, seconds
from tweenery._kernel.handle cimport Handle, takes_time
from tweenery._kernel.options cimport Settings, parse
from tweenery._kernel.runtime cimport Runtime
from tweenery._kernel.timing cimport earliest
from tweenery._kernel.watch cimport name_of

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Timer(Handle)
cdef class Gap(Timer)
cdef class Call(Timer)
cdef class Cooldown(Timer)

cdef class Timer(Handle):
    cdef public bit _fired_last
    cdef public object _fn
    cpdef void _init_timer(self, dict places, Settings settings, double period, object fn) except *
    @cython.final
    @cython.locals(time=double, leg=cython.longlong)
    cdef double _time_to_fire(self) except? -1
    cpdef frozenset _known_options(self)
    @cython.locals(settings=Settings)
    cdef void _set(self, dict options) except *
    @cython.locals(has_fired=bint)
    cdef void _change_timing(self, dict options, double duration, bint new_legs) except *
    cdef bint _is_idle(self) except -1
    cdef bint _starts_idle(self) except -1
    @cython.locals(is_heard=cython.longlong)
    cdef bint _sleeps_through_start(self) except -1
    cdef double _wake_time(self) except? -1
    cdef void _read_clock(self) except *
    cdef bint _is_unheard(self) except -1
    cpdef void _glide(self, double time, bint loud) except *
    cdef void _depart(self, bint forward, long long how) except *
    cdef void _end_leg(self, bint last, long long how) except *
    @cython.final
    @cython.locals(fires=cython.longlong, waiters=dict, root=Handle)
    cdef void _fire(self) except *
    cpdef bint _skip_wait(self) except -1
    cdef double _time_to_wake(self) except? -1
    cpdef bint _skip_rest(self) except -1
    @cython.locals(pace=double)
    cdef double _ended_ago(self) except? -1
    cpdef void _loosen_callbacks(self) except *
    cpdef void _forget(self) except *
    cpdef object _describe(self)

cdef class Gap(Timer):
    cdef bint _is_listed(self) except -1
    cdef bint _does_work(self) except -1

cdef class Call(Timer):
    cdef bint _is_listed(self) except -1
    cdef void _arrive(self, bint forward, long long how) except *

cdef class Cooldown(Timer):
    cdef void _check_change(self, Settings settings, dict options, double duration) except *
    cpdef void _sweep_away(self, bint complete) except *

cdef object Callable
cdef bint TYPE_CHECKING
cdef object Unpack
cdef Settings NO_OPTIONS
cdef frozenset TIMER
cdef long long AFTER
cdef long long BEFORE
cdef object COMPLETED
cdef long long DEAD
cdef long long ENDED
cdef long long GAP
cdef object KILLED
cdef long long LEG
cdef long long ON_FIRE
cdef long long ON_START
cdef long long ON_UPDATE
cdef long long PAUSED
cdef long long PLAY
cdef long long RUNNING
cdef frozenset _CHANGEABLE
cdef frozenset _COOLDOWN

@cython.locals(legs=cython.longlong)
cdef long long _times(object times) except *
@cython.locals(length=double, timer=Timer)
cdef Timer _start(object period, object fn, dict places, Settings settings)
@cython.locals(timer=Timer)
cpdef Timer plain_step(Runtime runtime, double period, object fn)

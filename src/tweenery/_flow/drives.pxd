# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._flow.timers cimport Timer
from tweenery._kernel.handle cimport Handle, takes_time
from tweenery._kernel.options cimport Settings, parse
from tweenery._kernel.runtime cimport Runtime
from tweenery._kernel.schedule cimport Playback
from tweenery._kernel.timing cimport earliest
from tweenery._kernel.watch cimport Watch
from tweenery._mixing.claim cimport Claim

cdef extern from "Python.h":
    object id "PyLong_FromVoidPtr"(object)

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Driven
cdef class Usher(Playback)
cdef class Punctual(Timer)
cdef class Drive(Punctual)
cdef class Refused(Timer)

cdef class Driven:
    cdef void advance(self, double time, bint is_last) except *
    cpdef void resize(self, double duration) except *
    cdef list places(self)
    cdef object lanes(self)
    cdef void give_up(self, object lanes, bint complete) except *
    cpdef object describe(self)

cdef class Usher(Playback):
    cdef Punctual _timer
    cdef dict _guests
    cdef dict _changed
    cdef list _turns
    cdef readonly double lag
    @cython.final
    cdef void _init_usher(self, Punctual timer) except *
    @cython.locals(timer=Punctual, lag=double)
    cdef double _next_turn(self) except? -1
    @cython.locals(timer=Punctual, runtime=Runtime)
    cdef bint _take_turn(self, double lag) except -1
    @cython.locals(guest=Punctual, guests=dict, is_left_out=bint)
    cdef void _advance(self) except *

cdef class Punctual(Timer):
    cdef public bit _is_late
    cdef public Usher _usher
    @cython.final
    cdef bint _is_moving(self) except -1
    cpdef void _anchor(self, double time, bint asleep) except *
    @cython.locals(usher=Usher)
    cpdef void _call_usher(self) except *
    cdef void _stand_down(self) except *
    @cython.locals(usher=Usher)
    cpdef void _dismiss_usher(self) except *
    cpdef void _check_as_step(self) except *
    cdef void _check_change(self, Settings settings, dict options, double duration) except *
    @cython.final
    cdef void _start_on_time(self) except *

cdef class Drive(Punctual):
    cdef public bit _is_mortal
    cdef public Driven _driven
    cdef bint _is_idle(self) except -1
    cdef bint _sleeps_through_start(self) except -1
    @cython.final
    cdef void _show(self, double time, bint is_last) except *
    @cython.locals(watch=Watch)
    cdef void _calm_down(self) except *
    cdef void _coast(self, double time) except *
    cpdef void _glide(self, double time, bint loud) except *
    @cython.locals(stamp=cython.longlong)
    cdef void _end_leg(self, bint last, long long how) except *
    cdef void _depart(self, bint forward, long long how) except *
    cdef void _hold(self) except *
    cdef void _release(self) except *
    cpdef void _forget(self) except *
    cpdef object _describe(self)
    cdef void _change(self, Settings settings, dict options) except *
    @cython.locals(place=tuple)
    cpdef list _index_keys(self)
    @cython.locals(place=tuple, bits=tuple, index=cython.longlong)
    cpdef object _lanes_at(self, tuple address, object mask)
    cpdef void _give_up(self, list taken, bint complete) except *

cdef class Refused(Timer):
    pass

cdef Settings NO_OPTIONS
cdef frozenset TIMER
cdef object SCOPE
cdef long long AFTER
cdef long long BEFORE
cdef long long DEAD
cdef long long PAUSED
cdef long long PLAY
cdef long long RUNNING
cdef double INFINITY
cdef double NEVER
cdef dict _TURNS
cdef double _INSTANT
cdef Driven _NOTHING

cdef void _prepare_unscoped(Timer timer, dict clock, double duration) except *
cdef void _prepare_owned(Punctual timer, dict clock, object owners, double duration) except *
@cython.locals(timer=Refused)
cpdef Handle refused(dict clock)
@cython.locals(timer=Punctual)
cpdef Timer countdown(dict clock, object owners, double duration)
@cython.locals(drive=Drive)
cpdef Drive new_drive(Driven driven, dict clock, object owners, double duration, double time)
cpdef void start_drive(Drive drive) except *
cpdef bint is_driving(Drive drive) except -1
cpdef void finish_drive(Drive drive) except *
cpdef void stop_drive(Drive drive, object reason) except *
cpdef bint is_mid_frame() except -1
@cython.locals(turn=Usher)
cdef double _present_lag(Runtime runtime) except? -1
@cython.locals(ahead=double)
cdef bint _is_behind(Handle root, double lag) except -1
@cython.locals(lag=double)
cpdef void catch_up(Drive drive) except *
@cython.locals(runtime=Runtime, claim=Claim, lag=double, instant=double, root=Handle)
cpdef void catch_up_tweens(Drive asker, object target, object path) except *
cpdef list addresses_of(object target, object path)
@cython.locals(bits=tuple, lane=cython.longlong, address=tuple)
cpdef list places_of(object target, object path, list lanes)

# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._flow.timers cimport Timer
from tweenery._kernel.handle cimport Handle, takes_time
from tweenery._kernel.options cimport Settings, parse
from tweenery._kernel.runtime cimport Runtime, runtime_of
from tweenery._kernel.schedule cimport Playback
from tweenery._kernel.timing cimport earliest
from tweenery._kernel.watch cimport Watch
from tweenery._mixing.channel cimport Claim
from tweenery._mixing.mixer cimport Layer, Mixer
from tweenery.mix._spaces cimport Space

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Driven
cdef class Usher(Playback)
cdef class Punctual(Timer)
cdef class Drive(Punctual)
cdef class Refused(Timer)
cdef class Sway

cdef class Driven:
    cdef object advance(self, double time, bint is_last)
    cpdef object resize(self, double duration)
    cdef list places(self)
    cdef object lanes(self)
    cdef object give_up(self, object lanes, bint complete)
    cdef object describe(self)

cdef class Usher(Playback):
    cdef Punctual _timer
    cdef dict _guests
    cdef dict _changed
    cdef list _turns
    cdef readonly double lag
    @cython.final
    cdef object _init_usher(self, Punctual timer)
    @cython.locals(timer=Punctual, lag=double)
    cdef double _next_turn(self) except? -1
    @cython.locals(timer=Punctual, runtime=Runtime)
    cdef bint _take_turn(self, double lag) except -1
    @cython.locals(guest=Punctual, guests=dict, is_left_out=bint)
    cdef object _advance(self)

cdef class Punctual(Timer):
    cdef Usher _usher
    cdef bit _is_late
    @cython.final
    cdef bint _is_moving(self) except -1
    @cython.locals(usher=Usher)
    cpdef object _anchor(self, double time, bint asleep)
    @cython.locals(usher=Usher)
    cdef object _stand_down(self)
    cdef object _check_as_step(self)
    cdef object _check_change(self, Settings settings, dict options, double duration)
    @cython.final
    cdef object _start_on_time(self)

cdef class Drive(Punctual):
    cdef Driven _driven
    cdef bit _is_mortal
    cdef bint _is_idle(self) except -1
    cdef bint _starts_idle(self) except -1
    cdef double _wake_time(self) except? -1
    @cython.final
    cdef object _show(self, double time, bint is_last)
    @cython.locals(watch=Watch)
    cdef object _calm_down(self)
    cdef object _coast(self, double time)
    cdef object _glide(self, double time, bint loud)
    @cython.locals(stamp=cython.longlong)
    cdef object _end_leg(self, bint last, long long how)
    cdef object _depart(self, bint forward, long long how)
    cdef object _hold(self)
    cdef object _release(self)
    cdef object _forget(self)
    cpdef object _describe(self)
    cdef object _change(self, Settings settings, dict options)
    @cython.locals(place=tuple)
    cpdef list _index_keys(self)
    @cython.locals(place=tuple, bits=tuple, index=cython.longlong)
    cpdef object _lanes_at(self, tuple address, object mask)
    cpdef object _give_up(self, list taken, bint complete)

cdef class Refused(Timer):
    pass

@cython.final
cdef class Sway:
    cdef Mixer _mixer
    cdef Layer _wobble
    cdef object _target
    cdef Accessor _accessor
    @cython.locals(mixer=Mixer, space=Space)
    cdef tuple _split(self)
    @cython.locals(accessor=Accessor)
    cpdef tuple read(self)
    @cython.locals(space=Space, accessor=Accessor, mixer=Mixer, wobble=Layer)
    cpdef object write(self, object steady, object shown)

cdef double INFINITY
cdef double NEVER
cdef Settings NO_OPTIONS
cdef frozenset TIMER
cdef list DEFAULT
cdef object SCOPE
cdef long long AFTER
cdef long long BEFORE
cdef long long DEAD
cdef long long PAUSED
cdef long long PLAY
cdef long long RUNNING
cdef long long WOBBLES
cdef dict _TURNS
cdef double _INSTANT
cdef Driven _NOTHING

cdef object _prepare_unscoped(Timer timer, dict clock, double duration)
cdef object _prepare_owned(Punctual timer, dict clock, object owners, double duration)
@cython.locals(timer=Refused)
cpdef Handle refused(dict clock)
@cython.locals(timer=Punctual)
cpdef Timer countdown(dict clock, object owners, double duration)
@cython.locals(drive=Drive)
cpdef Drive new_drive(Driven driven, dict clock, object owners, double duration, double time)
cpdef object start_drive(Drive drive)
cpdef bint is_driving(Drive drive) except -1
cpdef object finish_drive(Drive drive)
cpdef object stop_drive(Drive drive, object reason)
cpdef bint is_mid_frame() except -1
@cython.locals(turn=Usher)
cdef double _present_lag(Runtime runtime) except? -1
@cython.locals(ahead=double)
cdef bint _is_behind(Handle root, double lag) except -1
@cython.locals(lag=double)
cpdef object catch_up(Drive drive)
@cython.locals(runtime=Runtime, claim=Claim, lag=double, instant=double, root=Handle)
cpdef object catch_up_tweens(Drive asker, object target, object path)
@cython.locals(own=tuple)
cdef list _addresses(object target, object path)
@cython.locals(bits=tuple, lane=cython.longlong, address=tuple)
cpdef list places_of(object target, object path, list lanes)
@cython.locals(runtime=Runtime, claim=Claim)
cpdef Sway sway_of(object engine, object target, Accessor accessor)

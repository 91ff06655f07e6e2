# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._kernel.timing cimport Timing

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Clock
cdef class Playback
cdef class Scheduler

@cython.final
cdef class Clock:
    cdef object group
    cdef Clock stands_for
    cdef readonly double rate
    cdef double now
    cdef double residue
    cdef readonly long long ticks
    cdef long long members
    cdef list _alarms
    cdef dict _sleepers
    cdef dict _parked
    cdef bit unscaled
    cdef bit is_updating
    cdef readonly bit frozen
    @cython.locals(step=double, total=double, taken=double, residue=double)
    cdef object advance(self, double dt)
    cdef double idle_time(self) except? -1
    cdef object _add_sleeper(self, Playback playback, double seconds)
    cdef object _remove_sleeper(self, Playback playback)

@cython.trashcan(True)
cdef class Playback:
    cdef readonly long long id
    cdef readonly long long _age
    cdef Timing _timing
    cdef long long _leg
    cdef double _time
    cdef readonly Clock _clock
    cdef double _since
    cdef double _since_residue
    cdef double _base
    cdef readonly double _rate
    cdef double _calm_until
    cdef object _alarm
    cdef int _index
    cdef int _seat
    cdef public unsigned char _life
    cdef unsigned char _phase
    cdef bit _filed
    cdef bit _contested
    cdef object __weakref__
    @cython.final
    @cython.locals(life=cython.longlong)
    cdef bint _become(self, long long event) except -1
    @cython.locals(clock=Clock, passed=double)
    cpdef double _due(self) except? -1
    cdef object _advance(self)
    cdef object _coast(self, double time)
    cdef object _fail(self, object error)
    cdef double _next_turn(self) except? -1
    cdef bint _take_turn(self, double lag) except -1
    cpdef list _index_keys(self)
    cdef list _listed_steps(self)

@cython.final
cdef class Scheduler:
    cdef list _active
    cdef long long _holes
    cdef long long _settled
    cdef long long _highest_id
    cdef list _contenders
    cdef bit _disordered
    cdef bit is_passing
    cpdef object add(self, Playback playback)
    @cython.locals(index=cython.longlong)
    cpdef object remove(self, Playback playback)
    cdef object park(self, Playback playback)
    cdef object sleep(self, Playback playback, double seconds)
    cdef object contest(self, Playback playback)
    cdef bint is_due(self, Playback playback) except -1
    cdef bint is_busy(self) except -1
    @cython.locals(alarms=list, limit=double, parked=Playback)
    cdef object wake(self, Clock clock)
    cdef object _wake_sleeper(self, Playback playback)
    cpdef object run(self, double dt)
    @cython.locals(playback=Playback, active=list, index=cython.longlong, count=cython.longlong, clock=Clock, time=double)
    cdef object _visit_all(self)
    @cython.locals(active=list, arrivals=list, index=cython.longlong, playback=Playback, each=Playback, arrival=Playback)
    cdef object _tidy(self)
    cdef object _place(self, Playback playback)
    @cython.locals(contenders=dict, later=list, turns=cython.longlong, playback=Playback, lag=double, turn=tuple, arrivals=list)
    cdef object _take_turns(self, double dt)
    cdef double _turn(self, Playback playback, double lag) except? -1

cdef long long IGNORED
cdef tuple TRANSITIONS
cdef double INFINITY
cdef double NEVER
cdef long long _NOWHERE
cdef long long _PARKED
cdef long long _ASLEEP
cdef long long _MOST_TURNS
cdef object _by_id

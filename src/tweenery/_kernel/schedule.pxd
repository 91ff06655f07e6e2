# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._kernel.timing cimport Timing

cdef extern from "Python.h":
    object id "PyLong_FromVoidPtr"(object)

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Clock
cdef class Playback
cdef class Scheduler

@cython.final
cdef class Clock:
    cdef readonly bit unscaled
    cdef bit is_updating
    cdef readonly bit frozen
    cdef readonly object group
    cdef readonly Clock stands_for
    cdef readonly double rate
    cdef double thawed_ago
    cdef double now
    cdef double residue
    cdef readonly long long ticks
    cdef long long members
    cdef list _sleepers
    cdef dict _parked
    @cython.locals(step=double, total=double, taken=double, residue=double)
    cdef void advance(self, double dt) except *
    cdef bint was_frozen(self, double lag) except -1
    @cython.locals(first=Playback)
    cdef double idle_time(self) except? -1
    cpdef tuple memento(self)
    cpdef void recall(self, object memento) except *
    cdef void _add_sleeper(self, Playback playback) except *
    @cython.locals(sleepers=list, last=Playback, place=cython.longlong, count=cython.longlong, below=cython.longlong, child=Playback, sibling=Playback, alarm=double, other=double)
    cdef void _remove_sleeper(self, Playback playback) except *
    @cython.locals(sleepers=list, alarm=double, above=cython.longlong, parent=Playback, other=double)
    cdef void _raise(self, Playback playback, long long place) except *

@cython.trashcan(True)
cdef class Playback:
    cdef public double _time
    cdef public Clock _clock
    cdef public double _since
    cdef public double _since_residue
    cdef public double _base
    cdef public double _rate
    cdef public double _calm_until
    cdef public int _index
    cdef public int _seat
    cdef public unsigned char _life
    cdef public unsigned char _phase
    cdef public bit _is_plain
    cdef public bit _filed
    cdef public bit _contested
    cdef public bit _is_contender
    cdef public long long id
    cdef public long long _age
    cdef public Timing _timing
    cdef public long long _leg
    cdef public object _alarm
    cdef object __weakref__
    @cython.final
    @cython.locals(life=cython.longlong)
    cdef bint _become(self, long long event) except -1
    @cython.locals(clock=Clock, passed=double)
    cpdef double _due(self) except? -1
    @cython.final
    cdef double _due_before(self, double lag) except? -1
    cdef void _advance(self) except *
    cdef void _coast(self, double time) except *
    cpdef void _fail(self, object error) except *
    cdef double _next_turn(self) except? -1
    cdef bint _take_turn(self, double lag) except -1
    cdef double _ended_ago(self) except? -1
    cdef bint _needs_frames(self) except -1
    cdef bint _is_root(self) except -1
    cpdef list _index_keys(self)
    cdef list _listed_steps(self)

@cython.final
cdef class Scheduler:
    cdef bit _disordered
    cdef readonly bit is_passing
    cdef list _active
    cdef long long _holes
    cdef long long _settled
    cdef long long _highest_id
    cdef list _contenders
    cpdef void add(self, Playback playback) except *
    @cython.locals(index=cython.longlong)
    cpdef void remove(self, Playback playback) except *
    cdef void park(self, Playback playback) except *
    cdef void sleep(self, Playback playback, double seconds) except *
    cdef object place_of(self, Playback playback)
    cpdef void put_back(self, Playback playback, object place) except *
    cdef void contest(self, Playback playback) except *
    cdef void _list_contender(self, Playback playback) except *
    @cython.locals(playback=Playback, each=Playback)
    cdef void unlist_leavers(self) except *
    cdef bint is_due(self, Playback playback) except -1
    @cython.locals(playback=Playback)
    cdef bint is_busy(self) except -1
    @cython.locals(sleepers=list, limit=double, parked=Playback, first=Playback, alarm=double)
    cdef void wake(self, Clock clock) except *
    cpdef void run(self, double dt) except *
    @cython.locals(playback=Playback, active=list, index=cython.longlong, count=cython.longlong, clock=Clock, time=double)
    cdef void _visit_all(self) except *
    @cython.locals(active=list, arrivals=list, index=cython.longlong, playback=Playback, each=Playback, arrival=Playback)
    cdef void _tidy(self) except *
    cdef void _place(self, Playback playback) except *
    @cython.locals(stirred=list, playback=Playback, later=list, turns=cython.longlong, contenders=list, lag=double, turn=tuple, arrivals=list)
    cdef void _take_turns(self, double dt) except *
    cdef double _turn(self, Playback playback, double lag) except? -1

cdef long long IGNORED
cdef tuple TRANSITIONS
cdef double INFINITY
cdef double NEVER
cdef long long _NOWHERE
cdef long long _PARKED
cdef long long _ASLEEP
cdef long long _MOST_TURNS

cpdef long long by_id(Playback playback) except *
cpdef long long by_age(Playback playback) except *
@cython.locals(age=cython.longlong, playback=Playback)
cdef void _sort_by_age(list playbacks) except *

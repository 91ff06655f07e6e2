# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._checks cimport flag, not_negative, seconds
from tweenery._kernel.freezes cimport Freezes
from tweenery._kernel.roster cimport Roster
from tweenery._kernel.schedule cimport Clock, Playback, Scheduler, by_id
from tweenery._mixing.channels cimport Channels
from tweenery.ease._curve cimport Curve

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Group
cdef class FrameHook
cdef class Runtime

cdef class Group:
    cdef bit _paused
    cdef bit _is_being_killed
    cdef readonly object name
    cdef public Runtime _runtime
    cdef Clock _scaled
    cdef Clock _unscaled
    cdef double _time_scale
    cdef public dict _waiters
    cdef readonly object _last_out
    cdef double _out_at
    cdef object __weakref__
    @cython.final
    @cython.locals(group=Group)
    cdef Group _real(self)
    @cython.final
    cdef void _set_pace(self, bint paused, double time_scale) except *
    cpdef object _memento(self)
    cpdef void _recall(self, object memento) except *
    cpdef bint _subscribe(self, object waiter) except -1
    cpdef void _unsubscribe(self, object waiter) except *
    cpdef tuple _result(self)
    cpdef void _abandoned_by(self, long long mark) except *
    @cython.final
    @cython.locals(instant=double)
    cdef void _note_leaver(self, Playback playback, double lag) except *
    cpdef void _make_up_time(self) except *
    cpdef double _over_for(self) except? -1
    @cython.final
    cdef object _busy_member(self)
    @cython.locals(is_settled=bint, waiters=dict)
    cpdef bint _wake_if_settled(self) except -1
    @cython.locals(has_gone_on=bint)
    cpdef bint _skip_wait(self) except -1

cdef class FrameHook:
    cdef readonly bit _unscaled
    cdef readonly double priority
    cdef public Runtime _runtime
    cdef readonly object _fn
    cdef double _owed
    @cython.final
    @cython.locals(runtime=Runtime)
    cdef void _run(self, double dt) except *

cdef class Runtime:
    cdef public bit all_paused
    cdef public bit reduced
    cdef public bit is_updating
    cdef public object engine
    cdef public Scheduler scheduler
    cdef public Roster roster
    cdef public Channels channels
    cdef public tuple hooks
    cdef public dict ready
    cdef public list bereaved
    cdef public object bereave
    cdef public dict settling
    cdef public list closing
    cdef public long long serial
    cdef public dict shakes
    cdef public double real_time
    cdef public Clock scaled
    cdef public Clock unscaled
    cdef dict _clocks
    cdef dict _groups
    cdef dict _held_groups
    cdef public double time_scale
    cdef public object phase
    cdef public Freezes freezes
    cdef public long long skipping
    cdef public double default_duration
    cdef public Curve default_ease
    cdef public object default_keep
    cdef public long long limit
    cdef public double max_dt
    cdef public object on_error
    cdef public object origins
    cdef public object thread
    cdef public object on_stir
    cdef public object arrivals
    cdef public object last_snapshot
    cdef double _led
    cdef public double last_dt
    cdef public list errors
    cdef long long _call_depth
    cdef public long long caller
    cdef public double lag
    cdef public double goal
    cdef public double stop
    cdef public long long legs_crossed
    cdef public dict synced
    @cython.locals(given=double, step=double, whole=double)
    cpdef void update(self, object dt) except *
    @cython.final
    @cython.locals(hooks=tuple, ready=list, hook=FrameHook, clock=Clock, notices=list, closing=list)
    cdef void _run_frame(self, double dt, double whole) except *
    @cython.final
    @cython.locals(clock=Clock, share=double)
    cdef void _pass_time(self, double dt) except *
    cpdef void freeze(self, object group, object length) except *
    @cython.final
    cdef void _thaw(self, double dt) except *
    cpdef double share_of(self, double dt, object group, bint unscaled) except? -1
    cpdef FrameHook add_hook(self, object fn, double priority, bint unscaled)
    cpdef FrameHook list_hook(self, FrameHook hook)
    @cython.locals(hook=FrameHook)
    cpdef list hook_functions(self)
    @cython.locals(clock=Clock)
    cpdef void skip(self, double seconds) except *
    @cython.locals(led=double, hook=FrameHook, step=double, share=double)
    cpdef void lead(self, double seconds) except *
    cpdef void postpone(self, long long serial, double seconds) except *
    @cython.locals(clock=Clock)
    cpdef double idle_time(self) except? -1
    cpdef void adopt_thread(self) except *
    cpdef void admit(self) except *
    @cython.final
    cdef void _check_thread(self) except *
    cpdef void take_arrivals(self, bint is_last_chance) except *
    cpdef void announce(self, object arrival) except *
    cpdef void stir(self) except *
    @cython.final
    cdef void _stir_host(self) except *
    @cython.locals(found=Group, group=Group)
    cpdef Group group(self, object name)
    @cython.final
    cdef void _list_group(self, Group group) except *
    @cython.locals(namesake=Group)
    cpdef void adopt_group(self, Group group) except *
    @cython.locals(found=list)
    cpdef list groups(self)
    @cython.locals(holds=tuple)
    cpdef object memento(self)
    cpdef void recall(self, object memento) except *
    cpdef bint has_members(self, object name) except -1
    @cython.locals(group=Group, clock=Clock)
    cpdef Clock clock_for(self, object name, bint unscaled)
    cpdef bint runs(self, bint unscaled) except -1
    @cython.final
    cdef bint _is_frozen(self, object group, bint unscaled) except -1
    @cython.locals(clock=Clock)
    cpdef void set_rates(self) except *
    @cython.final
    @cython.locals(held=bint, group=Group)
    cdef void _set_rate(self, Clock clock) except *
    cpdef void note_hold(self, Group group) except *
    @cython.locals(group=Group)
    cpdef void lift_holds(self) except *
    cpdef void check_room(self) except *
    cpdef void enrol(self, Playback playback) except *
    @cython.locals(group=Group)
    cpdef void withdraw(self, Playback playback) except *
    @cython.final
    cdef void _count_member(self, Clock clock, long long change) except *
    @cython.locals(found=list)
    cpdef list handles_under(self, object key)
    cpdef void sweep(self, list handles, object complete, object restore) except *
    cpdef void check_depth(self) except *
    cpdef void enter_call(self) except *
    cpdef void leave_call(self) except *
    @cython.locals(outer=cython.longlong, depth=cython.longlong, lag=double)
    cpdef void call(self, object callback, tuple arguments, long long caller) except *
    cpdef void report(self, object error) except *
    @cython.locals(errors=list)
    cpdef void raise_errors(self) except *

cdef object Callable
cdef bint TYPE_CHECKING
cdef object Self
cdef object FRAME
cdef list FRAME_READERS
cdef object SCOPE
cdef double INFINITY
cdef long long MOST_NESTED_CALLS
cdef tuple _NEW_GROUP

@cython.locals(runtime=Runtime)
cpdef Runtime runtime_of(object engine)
cpdef list newest_first(object handles)
cpdef object _first_played(object handle)
cpdef void check_kill(object complete, object restore) except *
cpdef void _forget_group(dict groups, object name, object reference) except *
cdef void _log(object error) except *

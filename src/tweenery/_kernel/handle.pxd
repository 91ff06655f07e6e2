# Written by tools/declare.py from the types of the .py file.
cimport cython
from libc cimport math
from tweenery._checks cimport finite, not_negative
from tweenery._kernel.options cimport Settings, listener, parse
from tweenery._kernel.runtime cimport Group, Runtime, check_kill, runtime_of
from tweenery._kernel.schedule cimport Clock, Playback
from tweenery._kernel.timing cimport Timing, earliest, leg_at, timing_of
from tweenery._kernel.watch cimport LooseMethod, Watch, new_watch

cdef extern from "Python.h":
    object id "PyLong_FromVoidPtr"(object)

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Slot
cdef class Handle(Playback)

cdef class Slot:
    cdef public Handle parent
    cdef public long long index
    cdef public double start
    cdef public double end
    cdef public double skew
    cdef public double full_start

cdef class Handle(Playback):
    cdef public Runtime _runtime
    cdef public Settings _settings
    cdef public long long _made_by
    cdef public Slot _slot
    cdef public Watch _watch
    cdef public dict _waiters
    cdef public object _reason
    cdef public object _error
    cdef public int _epoch
    cdef public int _born
    cdef public bit _backward
    cdef public unsigned char _endings
    cdef public bit _fresh
    cdef public bit _advanced
    cdef public bit _announced
    cdef public bit _replay
    cdef public bit _waiting
    cdef public bit _travelling
    cdef public bit _holding
    cdef public bit _in_update_event
    cdef public bit _is_future
    cdef public bit _keep
    cdef public double _pace
    cdef public object _target
    @cython.locals(runtime=Runtime, clock=Clock)
    cpdef void _prepare(self, dict options, Settings settings, double duration) except *
    @cython.locals(timing=Timing)
    cpdef void _check_launch(self) except *
    cpdef void _launch(self) except *
    cpdef frozenset _known_options(self)
    cdef object _title(self)
    cpdef object _describe(self)
    cdef bint _is_idle(self) except -1
    cdef bint _starts_idle(self) except -1
    cdef double _wake_time(self) except? -1
    cdef bint _is_motion(self) except -1
    cdef bint _is_standing(self) except -1
    cpdef list _rates_of(self, object track, double pace)
    cdef list _tracks_at_rest(self)
    cdef bint _does_work(self) except -1
    cdef bint _is_listed(self) except -1
    cpdef bint _is_new(self) except -1
    cpdef void _check_as_step(self) except *
    cdef void _rest(self) except *
    cdef void _refresh(self) except *
    cdef Timing _full_timing(self)
    cdef void _approach(self, long long how) except *
    cdef void _arrive(self, bint forward, long long how) except *
    cdef void _end_leg(self, bint last, long long how) except *
    cdef void _change_leg(self, bint forward) except *
    cdef void _depart(self, bint forward, long long how) except *
    cpdef void _glide(self, double time, bint loud) except *
    cdef void _coast(self, double time) except *
    cdef void _calm_down(self) except *
    cdef bint _is_unheard(self) except -1
    cdef void _hold(self) except *
    cdef void _let_go(self, bint parking) except *
    cdef void _regain(self, bint restarting) except *
    cpdef void _give_up(self, list lanes, bint complete) except *
    cdef void _restore(self) except *
    cpdef bint _keeps_busy(self, object group) except -1
    cdef void _link(self, object chains) except *
    cdef void _release(self) except *
    cpdef void _forget(self) except *
    cdef void _step_changed(self, Slot slot) except *
    cdef void _end_steps(self, object reason, bint fatal, bint loud) except *
    cdef double _reach_of(self, Slot slot, bint forward, long long how) except? -1
    cdef object _outcome(self)
    @cython.locals(root=Handle)
    cpdef Handle _root(self)
    cdef bint _is_root(self) except -1
    @cython.final
    cdef long long _stamp(self) except *
    @cython.final
    @cython.locals(slot=Slot)
    cdef bint _is_endless_within(self) except -1
    @cython.final
    @cython.locals(slot=Slot)
    cdef bint _container_returns(self) except -1
    @cython.final
    @cython.locals(handle=Handle)
    cdef bint _is_reduced(self) except -1
    @cython.final
    cdef bint _is_skipped(self) except -1
    cpdef bint _is_dead(self) except -1
    @cython.locals(root=Handle)
    cpdef bint _is_live(self) except -1
    @cython.final
    @cython.locals(slot=Slot)
    cdef bint _comes_again(self) except -1
    @cython.final
    cdef void _check_first_leg(self) except *
    @cython.final
    @cython.locals(handle=Handle, position=double, slot=Slot, timing=Timing)
    cdef double _tick_at(self, double time) except? -1
    @cython.final
    @cython.locals(slot=Slot, parent=Handle, time=double, timing=Timing)
    cdef double _full_time_at(self, double position) except? -1
    @cython.final
    @cython.locals(ties=tuple, slot=Slot)
    cdef tuple _order_at(self, double time)
    @cython.final
    @cython.locals(caller=cython.longlong, group=Group)
    cdef void _call(self, object callback, tuple arguments) except *
    @cython.final
    @cython.locals(settings=Settings, listeners=tuple, index=cython.longlong, heard=cython.longlong)
    cdef void _emit(self, long long event, tuple arguments) except *
    @cython.final
    cdef void _announce(self) except *
    cdef void _emit_update(self) except *
    cdef void _emit_loop(self) except *
    cpdef void _silence(self) except *
    @cython.final
    cdef bint _is_silent(self) except -1
    @cython.final
    cdef void _add_watch(self, Watch watch) except *
    @cython.final
    @cython.locals(watch=Watch)
    cdef void _add_owner(self, object owner) except *
    @cython.final
    @cython.locals(watch=Watch)
    cdef Watch _watch_of(self, bint owner)
    @cython.locals(watch=Watch)
    cpdef object _subject(self)
    @cython.final
    @cython.locals(watch=Watch)
    cdef object _restorable_subject(self)
    @cython.final
    @cython.locals(watch=Watch)
    cdef object _target_key(self)
    @cython.locals(endless=bint, watch=Watch)
    cdef void _review_grip(self, bint within_endless) except *
    @cython.locals(handle=Handle, watch=Watch)
    cpdef object _loosely(self, object fn)
    @cython.final
    @cython.locals(handle=Handle)
    cdef bint _never_ends(self) except -1
    @cython.final
    @cython.locals(listeners=tuple, index=cython.longlong)
    cdef Settings _loosened(self, Settings settings)
    cpdef void _loosen_callbacks(self) except *
    @cython.final
    @cython.locals(watch=Watch)
    cdef void _rearm(self) except *
    @cython.final
    @cython.locals(watch=Watch)
    cdef bint _is_armed(self) except -1
    @cython.locals(watch=Watch)
    cpdef bint _survives(self) except -1
    @cython.final
    @cython.locals(watch=Watch)
    cdef object _surviving_subject(self)
    cpdef void _mourn(self) except *
    @cython.locals(keys=list, watch=Watch)
    cpdef list _index_keys(self)
    @cython.locals(watch=Watch)
    cpdef bint _is_under(self, object key) except -1
    @cython.locals(runtime=Runtime, was_created=bint)
    cdef void _open(self) except *
    @cython.locals(collected=bint)
    cpdef void _fail(self, object error) except *
    @cython.final
    @cython.locals(handle=Handle, parent=Handle)
    cdef void _end_failed(self, object error) except *
    @cython.final
    cdef void _end_gone(self) except *
    cpdef void _kill(self) except *
    @cython.locals(was_open=bint, waiters=dict, clock=Clock, lag=double)
    cpdef void _end(self, object reason, bint fatal, bint loud) except *
    cdef void _stand_down(self) except *
    @cython.final
    cdef void _wrap_up(self) except *
    cdef void _kill_steps(self) except *
    @cython.locals(clock=Clock)
    cpdef void _anchor(self, double time, bint asleep) except *
    @cython.final
    @cython.locals(stop=double, distance=double)
    cdef void _sleep(self) except *
    @cython.final
    @cython.locals(slot=Slot, parent=Handle, position=double, time=double, latest=double)
    cdef double _present(self) except? -1
    cdef void _read_clock(self) except *
    cpdef double _lag(self) except? -1
    @cython.locals(root=Handle)
    cdef void _wake(self) except *
    @cython.final
    cdef void _shift(self, double distance) except *
    @cython.final
    @cython.locals(old=Timing, from_end=bint, before=double)
    cdef void _retime(self, Timing timing) except *
    @cython.locals(clock=Clock)
    cdef void _backdate(self, double lag) except *
    @cython.locals(root=Handle, total=double)
    cpdef void _make_up_time(self) except *
    cpdef double _over_for(self) except? -1
    cdef bint _takes_time(self) except -1
    @cython.locals(clock=Clock)
    cdef double _ended_ago(self) except? -1
    @cython.locals(runtime=Runtime, epoch=cython.longlong, until=double, is_settled=bint, is_calm=bint, time=double, stop=double)
    cdef void _advance(self) except *
    cdef void _first_update(self) except *
    @cython.final
    cdef void _skip_motion(self) except *
    cpdef void _motion_changed(self) except *
    cdef double _turn_stop(self) except? -1
    @cython.locals(pace=double, due=double, stop=double)
    cdef double _next_turn(self) except? -1
    cdef bint _take_turn(self, double lag) except -1
    @cython.final
    @cython.locals(root=Handle, runtime=Runtime, time=double, lag=double, instant=tuple)
    cdef void _sync(self, Handle asker) except *
    cdef bint _is_wide(self) except -1
    @cython.final
    @cython.locals(runtime=Runtime, time=double, instant=double)
    cdef bint _catch_up(self, double lag) except -1
    cdef double _next_stop(self, bint forward) except? -1
    @cython.final
    @cython.locals(runtime=Runtime, root=Handle, stamp=cython.longlong, was_travelling=bint, stop=double, pace=double, due=double)
    cdef bint _travel(self, double goal, bint forward, long long how, double lag) except -1
    @cython.final
    cdef void _undo_preview(self, bint forward) except *
    @cython.locals(timing=Timing, phase=cython.longlong, stamp=cython.longlong, is_last=bint)
    cdef void _cross(self, bint forward, long long how) except *
    @cython.final
    @cython.locals(stamp=cython.longlong, phase=cython.longlong)
    cdef void _enter(self, bint forward, long long how) except *
    @cython.final
    @cython.locals(skipped=cython.longlong)
    cdef void _turn_leg(self, bint forward, long long how) except *
    @cython.final
    cdef void _exit(self, bint forward, long long how) except *
    @cython.final
    cdef double _reach(self, bint forward, long long how) except? -1
    cdef bint _may_skip(self, bint forward) except -1
    @cython.final
    @cython.locals(timing=Timing, ahead=cython.longlong, period=double, distance=double)
    cdef long long _legs_to_skip(self, bint forward, long long how) except *
    @cython.final
    cdef void _jump(self, double time, long long how) except *
    cdef void _wind_up(self) except *
    @cython.locals(old=Timing, settings=Settings)
    cdef void _unwind(self) except *
    @cython.final
    cdef void _run_out(self) except *
    @cython.final
    cdef void _skip_to_end(self) except *
    cpdef bint _accepts(self, object steering) except -1
    cpdef Handle _done(self)
    @cython.final
    @cython.locals(events=list)
    cdef long long _event_named(self, object event) except *
    cdef void _seek_named(self, object time) except *
    @cython.final
    cdef bint _begins_at_end(self) except -1
    @cython.final
    cdef void _unpause(self) except *
    @cython.final
    cdef void _face(self, bint backward, double speed) except *
    @cython.locals(lag=double)
    cdef void _head(self, bint backward) except *
    @cython.final
    @cython.locals(runtime=Runtime, was_open=bint)
    cdef void _renew(self, bint restarting) except *
    @cython.final
    @cython.locals(shows_start=bint)
    cdef void _restart(self) except *
    @cython.final
    @cython.locals(runtime=Runtime, had_ended=bint)
    cdef void _seek(self, double time) except *
    cpdef void _stop(self, bint complete) except *
    @cython.locals(watch=Watch)
    cpdef void _put_back(self) except *
    cpdef bint _skip_wait(self) except -1
    cpdef bint _skip_rest(self) except -1
    cpdef double _time_left(self) except? -1
    cdef double _time_to_wake(self) except? -1
    @cython.final
    cdef double _time_to_stop(self) except? -1
    @cython.final
    @cython.locals(time=double)
    cdef void _run_for(self, double seconds) except *
    cpdef void _sweep_away(self, bint complete) except *
    @cython.locals(root=Handle, slot=Slot, played=double, is_held=bint)
    cpdef void _complete(self) except *
    @cython.locals(settings=Settings)
    cdef void _set(self, dict options) except *
    @cython.final
    @cython.locals(settings=Settings)
    cdef Settings _parsed(self, dict options)
    @cython.locals(clock=Clock, watch=Watch, duration=double, lag=double, old=Settings)
    cdef void _change(self, Settings settings, dict options) except *
    @cython.final
    cdef void _resize(self, double duration) except *
    cdef void _check_change(self, Settings settings, dict options, double duration) except *
    cdef void _take_settings(self, dict options) except *
    cdef void _read_options(self) except *
    @cython.final
    @cython.locals(old=Clock, is_unscaled=bint, clock=Clock)
    cdef Clock _changed_clock(self, Settings settings, dict options)
    @cython.final
    @cython.locals(runtime=Runtime, was_running=bint, was_filed=bint)
    cdef void _move(self, Clock clock, Watch owner, bint has_new_owner) except *
    @cython.locals(watch=Watch)
    cdef void _rehouse(self, Runtime runtime, Clock clock) except *
    @cython.locals(legs=cython.longlong, has_set_out=bint, delay=double, old=Timing, settings=Settings)
    cdef void _change_timing(self, dict options, double duration, bint new_legs) except *
    @cython.final
    @cython.locals(scale=double, played=double)
    cdef void _change_scale(self, bint was_negative) except *
    cpdef bint _subscribe(self, object waiter) except -1
    cpdef void _unsubscribe(self, object waiter) except *
    cpdef void _abandoned_by(self, long long mark) except *
    cpdef tuple _result(self)
    @cython.locals(watch=Watch)
    cdef object _given_target(self)
    @cython.final
    cdef double _reading(self) except? -1
    @cython.locals(legs=cython.longlong)
    cpdef object _progress_words(self)

cdef object Callable
cdef bint TYPE_CHECKING
cdef object Literal
cdef object NoReturn
cdef object Self
cdef dict EVENT_OF
cdef frozenset LOOPING
cdef Settings NO_OPTIONS
cdef bint COMPILED
cdef object FRAME
cdef object SCOPE
cdef long long AFTER
cdef long long BEFORE
cdef object COMPLETED
cdef long long CREATED
cdef long long DEAD
cdef long long END
cdef long long ENDED
cdef object FAILED
cdef long long GAP
cdef long long KILL
cdef object KILLED
cdef long long LEG
cdef tuple LOOP_TYPES
cdef long long ON_COMPLETE
cdef long long ON_END
cdef long long ON_FINALLY
cdef long long ON_LOOP
cdef long long ON_PAUSE
cdef long long ON_RESUME
cdef long long ON_START
cdef long long ON_UPDATE
cdef long long OPEN
cdef object OWNER_GONE
cdef long long PAUSE
cdef long long PAUSED
cdef long long PLAY
cdef long long RESET
cdef long long RESUME
cdef object REVERSED
cdef long long RUNNING
cdef long long SEEK
cdef long long ENDLESS
cdef double INFINITY
cdef double NEVER
cdef long long MOST_LEGS_AT_ONCE
cdef double _SHORTEST_LOOP
cdef double _MARGIN
cdef frozenset _FIXED_OPTIONS
cdef object _scope
cdef dict _modules

cpdef bint takes_time(double period) except -1
cpdef void check_length(long long legs, double period) except *
cpdef double tick_of(double position) except? -1
cdef object _call_site()

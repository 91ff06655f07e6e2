# Written by tools/declare.py from the types of the .py file.
cimport cython
from libc cimport math
from tweenery._checks cimport finite, not_negative
from tweenery._kernel.options cimport Settings, listener, parse
from tweenery._kernel.runtime cimport Group, Runtime, runtime_of
from tweenery._kernel.schedule cimport Clock, Playback
from tweenery._kernel.timing cimport Timing, earliest, leg_at, timing_of
from tweenery._kernel.watch cimport Watch, new_watch

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Slot
cdef class Handle(Playback)

cdef class Slot:
    cdef readonly Handle parent
    cdef readonly long long index
    cdef public double start
    cdef public double end
    cdef double skew
    cdef double full_start

cdef class Handle(Playback):
    cdef double _pace
    cdef public Runtime _runtime
    cdef Settings _settings
    cdef readonly Slot _slot
    cdef object _target
    cdef readonly Watch _watch
    cdef dict _waiters
    cdef public object _reason
    cdef object _error
    cdef long long _made_by
    cdef int _epoch
    cdef int _born
    cdef bit _backward
    cdef unsigned char _endings
    cdef bit _fresh
    cdef bit _advanced
    cdef bit _announced
    cdef bit _replay
    cdef bit _waiting
    cdef bit _travelling
    cdef bit _holding
    cdef bit _in_update_event
    cdef bit _keep
    @cython.final
    @cython.locals(runtime=Runtime, clock=Clock)
    cdef object _prepare(self, dict options, Settings settings, double duration)
    @cython.locals(timing=Timing)
    cpdef object _check_launch(self)
    cpdef object _launch(self)
    cdef frozenset _known_options(self)
    cpdef object _describe(self)
    cdef bint _is_idle(self) except -1
    cdef bint _starts_idle(self) except -1
    cdef double _wake_time(self) except? -1
    cdef bint _is_motion(self) except -1
    cdef bint _does_work(self) except -1
    cdef bint _is_listed(self) except -1
    cpdef bint _is_new(self) except -1
    cdef object _check_as_step(self)
    cdef object _rest(self)
    cdef object _refresh(self)
    cdef Timing _full_timing(self)
    cdef object _approach(self, long long how)
    cdef object _arrive(self, bint forward, long long how)
    cdef object _end_leg(self, bint last, long long how)
    cdef object _change_leg(self, bint forward)
    cdef object _depart(self, bint forward, long long how)
    cdef object _glide(self, double time, bint loud)
    cdef object _coast(self, double time)
    cdef object _calm_down(self)
    cdef bint _is_unheard(self) except -1
    cdef object _hold(self)
    cdef object _let_go(self, bint parking)
    cdef object _regain(self, bint restarting)
    cdef object _link(self, object chains)
    cdef object _release(self)
    cdef object _forget(self)
    cdef object _step_changed(self, Slot slot)
    cdef object _end_steps(self, object reason, bint fatal, bint loud)
    cdef double _reach_of(self, Slot slot, bint forward, long long how) except? -1
    cdef object _outcome(self)
    @cython.locals(root=Handle)
    cpdef Handle _root(self)
    @cython.final
    cdef long long _stamp(self) except *
    @cython.final
    @cython.locals(slot=Slot)
    cdef bint _is_endless_within(self) except -1
    cpdef bint _is_dead(self) except -1
    @cython.locals(root=Handle)
    cpdef bint _is_live(self) except -1
    @cython.final
    @cython.locals(slot=Slot)
    cdef bint _comes_again(self) except -1
    @cython.final
    cdef object _check_first_leg(self)
    @cython.final
    @cython.locals(handle=Handle, position=double, ties=tuple, slot=Slot, timing=Timing)
    cdef tuple _order_at(self, double time)
    @cython.final
    @cython.locals(caller=cython.longlong, group=Group)
    cdef object _call(self, object callback, tuple arguments)
    @cython.final
    @cython.locals(settings=Settings, listeners=tuple, index=cython.longlong, heard=cython.longlong)
    cdef object _emit(self, long long event, tuple arguments)
    @cython.final
    cdef object _announce(self)
    @cython.final
    cdef object _emit_update(self)
    @cython.final
    cdef object _emit_loop(self)
    cpdef object _silence(self)
    @cython.final
    cdef bint _is_silent(self) except -1
    @cython.final
    cdef object _add_watch(self, Watch watch)
    @cython.final
    @cython.locals(watch=Watch)
    cdef object _add_owner(self, object owner)
    @cython.final
    @cython.locals(watch=Watch)
    cdef Watch _watch_of(self, bint owner)
    @cython.final
    @cython.locals(watch=Watch)
    cdef object _subject(self)
    @cython.final
    @cython.locals(watch=Watch)
    cdef object _target_key(self)
    @cython.locals(endless=bint, watch=Watch)
    cdef object _review_grip(self, bint within_endless)
    @cython.final
    @cython.locals(watch=Watch)
    cdef object _rearm(self)
    @cython.final
    @cython.locals(watch=Watch)
    cdef bint _survives(self) except -1
    cpdef object _mourn(self)
    @cython.locals(keys=list, watch=Watch)
    cpdef list _index_keys(self)
    @cython.locals(watch=Watch)
    cpdef bint _is_under(self, object key) except -1
    @cython.locals(runtime=Runtime, was_created=bint)
    cdef object _open(self)
    @cython.locals(collected=bint)
    cdef object _fail(self, object error)
    @cython.final
    @cython.locals(handle=Handle, parent=Handle)
    cdef object _end_failed(self, object error)
    @cython.final
    cdef object _end_gone(self)
    cpdef object _kill(self)
    @cython.final
    @cython.locals(was_open=bint, clock=Clock, waiters=dict)
    cdef object _end(self, object reason, bint fatal, bint loud)
    cdef object _stand_down(self)
    @cython.final
    cdef object _wrap_up(self)
    cdef object _kill_steps(self)
    @cython.locals(clock=Clock)
    cpdef object _anchor(self, double time, bint asleep)
    @cython.final
    @cython.locals(stop=double, distance=double)
    cdef object _sleep(self)
    @cython.final
    @cython.locals(slot=Slot, parent=Handle, position=double, time=double, latest=double)
    cdef double _present(self) except? -1
    cdef object _read_clock(self)
    cpdef double _lag(self) except? -1
    @cython.final
    @cython.locals(root=Handle)
    cdef object _wake(self)
    @cython.final
    cdef object _shift(self, double distance)
    @cython.final
    @cython.locals(old=Timing, from_end=bint, before=double)
    cdef object _retime(self, Timing timing)
    @cython.locals(clock=Clock)
    cdef object _backdate(self, double lag)
    @cython.locals(clock=Clock)
    cdef double _ended_ago(self) except? -1
    @cython.locals(runtime=Runtime, epoch=cython.longlong, stop=double, until=double)
    cdef object _advance(self)
    cdef object _first_update(self)
    @cython.final
    cdef object _skip_motion(self)
    cpdef object _motion_changed(self)
    cdef double _turn_stop(self) except? -1
    @cython.locals(pace=double, due=double, stop=double)
    cdef double _next_turn(self) except? -1
    cdef bint _take_turn(self, double lag) except -1
    @cython.final
    @cython.locals(root=Handle, runtime=Runtime, lag=double)
    cdef object _sync(self, Handle asker)
    @cython.final
    @cython.locals(runtime=Runtime, instant=double, time=double)
    cdef bint _catch_up(self, double lag) except -1
    cdef double _next_stop(self, bint forward) except? -1
    @cython.final
    @cython.locals(runtime=Runtime, stamp=cython.longlong, was_travelling=bint, stop=double, pace=double, due=double)
    cdef bint _travel(self, double goal, bint forward, long long how, double lag) except -1
    @cython.final
    cdef object _undo_preview(self, bint forward)
    @cython.locals(timing=Timing, phase=cython.longlong, stamp=cython.longlong)
    cdef object _cross(self, bint forward, long long how)
    @cython.final
    @cython.locals(stamp=cython.longlong)
    cdef object _enter(self, bint forward, long long how)
    @cython.final
    @cython.locals(skipped=cython.longlong)
    cdef object _turn_leg(self, bint forward, long long how)
    @cython.final
    cdef object _exit(self, bint forward, long long how)
    @cython.final
    cdef double _reach(self, bint forward, long long how) except? -1
    cdef bint _may_skip(self, bint forward) except -1
    @cython.final
    @cython.locals(timing=Timing, ahead=cython.longlong, period=double, distance=double)
    cdef long long _legs_to_skip(self, bint forward, long long how) except *
    @cython.final
    cdef object _jump(self, double time, long long how)
    cdef object _wind_up(self)
    @cython.locals(old=Timing, settings=Settings)
    cdef object _unwind(self)
    @cython.final
    cdef object _run_out(self)
    cdef bint _accepts(self, object steering) except -1
    @cython.final
    cdef Handle _done(self)
    @cython.final
    @cython.locals(events=list)
    cdef long long _event_named(self, object event) except *
    cdef double _time_named(self, object time) except? -1
    @cython.final
    cdef bint _begins_at_end(self) except -1
    @cython.final
    cdef object _unpause(self)
    @cython.final
    cdef object _face(self, bint backward, double speed)
    @cython.locals(lag=double)
    cdef object _head(self, bint backward)
    @cython.final
    @cython.locals(runtime=Runtime, was_open=bint)
    cdef object _renew(self, bint restarting)
    @cython.final
    @cython.locals(shows_start=bint)
    cdef object _restart(self)
    @cython.final
    @cython.locals(runtime=Runtime, had_ended=bint)
    cdef object _seek(self, double time)
    cpdef object _stop(self, bint complete)
    cpdef object _sweep_away(self, bint complete)
    @cython.locals(root=Handle, slot=Slot, played=double, is_held=bint)
    cdef object _complete(self)
    @cython.locals(settings=Settings)
    cdef object _set(self, dict options)
    @cython.final
    @cython.locals(settings=Settings)
    cdef Settings _parsed(self, dict options)
    @cython.locals(clock=Clock, watch=Watch, duration=double, lag=double, old=Settings)
    cdef object _change(self, Settings settings, dict options)
    @cython.final
    cdef object _resize(self, double duration)
    cdef object _check_change(self, Settings settings, dict options, double duration)
    cdef object _take_settings(self, dict options)
    cdef object _read_options(self)
    @cython.final
    @cython.locals(old=Clock, is_unscaled=bint, clock=Clock)
    cdef Clock _changed_clock(self, Settings settings, dict options)
    @cython.final
    @cython.locals(runtime=Runtime, was_running=bint, was_filed=bint)
    cdef object _move(self, Clock clock, Watch owner, bint has_new_owner)
    @cython.locals(watch=Watch)
    cdef object _rehouse(self, Runtime runtime, Clock clock)
    @cython.locals(legs=cython.longlong, has_set_out=bint, delay=double, old=Timing, settings=Settings)
    cdef object _change_timing(self, dict options, double duration, bint new_legs)
    @cython.final
    @cython.locals(scale=double, played=double)
    cdef object _change_scale(self, bint was_negative)
    cpdef bint _subscribe(self, object waiter) except -1
    cpdef object _unsubscribe(self, object waiter)
    cpdef object _abandoned_by(self, long long mark)
    cpdef tuple _result(self)
    @cython.locals(watch=Watch)
    cdef object _given_target(self)
    @cython.final
    cdef double _reading(self) except? -1

cdef object Callable
cdef object Literal
cdef object NoReturn
cdef object Self
cdef dict EVENT_OF
cdef frozenset LOOPING
cdef Settings NO_OPTIONS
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
cdef long long INCREMENTAL
cdef long long KILL
cdef object KILLED
cdef long long LEG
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
cdef long long YOYO
cdef long long MOST_LEGS_AT_ONCE
cdef long long _FEW_LEGS
cdef long long _ENDLESS
cdef double _SHORTEST_LOOP
cdef double _MARGIN
cdef frozenset _FIXED_OPTIONS
cdef object _scope
cdef dict _modules

cpdef bint takes_time(double period) except -1
cpdef object check_length(long long legs, double period)
cpdef double tick_of(double position) except? -1
cdef object _call_site()

# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._checks cimport seconds
from tweenery._kernel.handle cimport Handle, takes_time
from tweenery._kernel.options cimport Settings
from tweenery._kernel.timing cimport Timing
from tweenery._kernel.watch cimport LooseEase, Watch
from tweenery._mixing.claim cimport Taking
from tweenery._tween.course cimport Course, course_of, eased_at, pace_of, rates_of, root_pace_of, slopes_of, weight_at
from tweenery._tween.recipe cimport Current, own_copy, reading
from tweenery._tween.track cimport Track, described
from tweenery.ease._curve cimport Curve, Function
from tweenery.mix._base cimport whole_form
from tweenery.mix._spaces cimport Space, space_for
from tweenery.registry._kinds cimport is_function, kind_of
from tweenery.registry._values cimport ValueType

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Goal
cdef class Tween(Handle)
cdef class ValueTween(Tween)

@cython.final
cdef class Goal:
    cdef Track track
    cdef object live
    cdef object given
    cdef readonly object form
    cdef void _init_goal(self, Track track, object target, object given) except *
    @cython.locals(track=Track)
    cdef void take_effect(self) except *

cdef class Tween(Handle):
    cdef public Curve _ease
    cdef public Track _track
    cdef public double _origin
    cdef public double _span
    cdef public Track _keeper
    @cython.locals(tracks=list, track=Track)
    cpdef list _tracks(self)
    @cython.locals(timing=Timing, is_heard=cython.longlong)
    cdef void _calm_down(self) except *
    @cython.locals(progress=double, weight=double, track=Track)
    cdef void _coast(self, double time) except *
    cdef void _tell_update(self) except *
    @cython.locals(track=Track)
    cdef void _write(self, object target, double position, double weight) except *
    cpdef void _glide(self, double time, bint loud) except *
    @cython.locals(timing=Timing, is_mirrored=bint, weight=double, progress=double)
    cdef void _show(self, double elapsed) except *
    @cython.final
    cdef void _show_again(self) except *
    @cython.final
    cdef void _show_weight(self, double position, double weight) except *
    @cython.final
    cdef bint _is_at_rest(self) except -1
    @cython.final
    @cython.locals(is_from=bint, weight=double)
    cdef void _show_at_rest(self) except *
    cdef void _end_leg(self, bint last, long long how) except *
    cdef bint _is_motion(self) except -1
    cpdef list _rates_of(self, object track, double pace)
    @cython.locals(track=Track)
    cdef list _tracks_at_rest(self)
    @cython.locals(track=Track)
    cdef bint _starts_idle(self) except -1
    cdef void _rest(self) except *
    cdef void _hold(self) except *
    @cython.final
    @cython.locals(track=Track)
    cdef void _take_place(self) except *
    @cython.locals(was_holding=bint, track=Track)
    cdef void _let_go(self, bint parking) except *
    @cython.locals(watch=Watch)
    cpdef object _writable_subject(self)
    @cython.final
    cdef void _put_down(self, Track track, bint parking) except *
    @cython.locals(track=Track)
    cdef void _link(self, object chains) except *
    @cython.locals(track=Track)
    cdef void _regain(self, bint restarting) except *
    @cython.locals(track=Track)
    cdef void _release(self) except *
    @cython.locals(track=Track, course=Course)
    cpdef void _loosen_callbacks(self) except *
    @cython.final
    @cython.locals(settings=Settings)
    cdef void _loosen_eases(self) except *
    @cython.final
    @cython.locals(given=Function)
    cdef object _loose_ease(self, object ease)
    @cython.locals(track=Track)
    cpdef void _forget(self) except *
    @cython.final
    cdef bint _may_take(self) except -1
    @cython.locals(track=Track)
    cdef void _first_update(self) except *
    @cython.final
    @cython.locals(taking=Taking, track=Track)
    cdef void _take_what_shows(self) except *
    cdef void _approach(self, long long how) except *
    @cython.locals(track=Track, count=cython.longlong)
    cdef bint _is_wide(self) except -1
    @cython.final
    @cython.locals(track=Track, other=Track)
    cdef void _sync_rivals(self, bint anchors_only) except *
    @cython.locals(root=Handle, takes=bint, taking=Taking, track=Track)
    cdef void _arrive(self, bint forward, long long how) except *
    cdef double _time_at_speed(self) except? -1
    @cython.final
    @cython.locals(duration=double)
    cdef void _keep_speed(self) except *
    @cython.locals(track=Track)
    cdef void _restore(self) except *
    @cython.locals(keeper=Track)
    cdef void _end_if_replaced(self) except *
    @cython.locals(track=Track)
    cdef void _depart(self, bint forward, long long how) except *
    @cython.final
    @cython.locals(handle=Handle, is_at_start=bint, timing=Timing, return_leg=cython.longlong, turn=double)
    cdef object _rest_on_start(self, long long how)
    @cython.locals(track=Track)
    cdef double _turn_stop(self) except? -1
    cdef bint _take_turn(self, double lag) except -1
    @cython.locals(taken=dict, keeper=Track, track=Track)
    cpdef void _give_up(self, list lanes, bint complete) except *
    @cython.final
    @cython.locals(timing=Timing, leg=cython.longlong, was_moving=bint, goes_back=bint, position=double)
    cdef void _complete_lanes(self, Track track, object lanes) except *
    cpdef frozenset _known_options(self)
    @cython.locals(tracks=dict)
    cdef void _check_change(self, Settings settings, dict options, double duration) except *
    @cython.locals(tracks=dict, starts=dict)
    cdef void _check_starts(self, object given) except *
    @cython.final
    @cython.locals(tracks=dict, track=Track)
    cdef dict _tracks_by_path(self)
    @cython.locals(track=Track, course=Course)
    cdef void _change(self, Settings settings, dict options) except *
    cdef void _take_settings(self, dict options) except *
    @cython.locals(bounds=dict, track=Track)
    cdef void _tune(self, dict options) except *
    @cython.locals(track=Track)
    cdef void _take_starts(self, object starts) except *
    @cython.locals(track=Track)
    cdef void _read_options(self) except *
    @cython.final
    cdef object _start_form(self, Track track, object given)
    @cython.final
    @cython.locals(is_yet_to_read=bint)
    cdef void _pin(self, Track track, object given) except *
    cdef Course _new_course(self)
    @cython.final
    @cython.locals(course=Course)
    cdef Course _course_for(self, Track track)
    @cython.locals(ends=dict, goals=list)
    cdef void _retarget(self, object values, double left) except *
    @cython.final
    @cython.locals(ends=dict, position=double, ways=list, track=Track, goal=Goal)
    cdef double _time_to(self, list goals) except? -1
    @cython.final
    @cython.locals(tracks=dict, track=Track, goals=list, goal=Goal)
    cdef list _goals(self, dict ends)
    @cython.locals(goal=Goal)
    cdef void _take_goals(self, list goals) except *
    cdef bint _keeps_deadline(self, double left) except -1
    cdef void _last_for(self, double elapsed, double left) except *
    @cython.locals(timing=Timing, elapsed=double, position=double, is_at_end=bint, tracks=list, weight=double, track=Track, goal=Goal)
    cdef void _change_course(self, list goals, double left) except *
    @cython.final
    @cython.locals(duration=double)
    cdef bint _is_linear(self, Track track) except -1
    @cython.final
    @cython.locals(track=Track)
    cdef bint _has_lanes_back(self, list tracks) except -1
    @cython.final
    @cython.locals(course=Course, slopes=list)
    cdef void _swerve(self, Track track, double position, double weight) except *
    @cython.final
    @cython.locals(duration=double, rise=double)
    cdef double _last_slope(self, Track track, double seconds) except? -1
    @cython.final
    @cython.locals(in_gap=bint, states=list, regaining=list, track=Track, usual=double, tracks=list, slopes=list, course=Course, arrival=double, goal=Goal)
    cdef list _start_afresh(self, list goals, double elapsed, double position, double left)
    @cython.locals(track=Track, lost=dict)
    cdef void _set_out_again(self, list goals, double left) except *
    @cython.final
    @cython.locals(course=Course)
    cdef void _unpin(self, Track track) except *
    @cython.locals(track=Track, course=Course)
    cdef double _usual_duration(self) except? -1
    @cython.locals(track=Track, usual=double, timing=Timing)
    cdef void _unwind(self) except *
    cpdef Tween _double(self, dict places, object target)
    @cython.final
    @cython.locals(settings=Settings, track=Track, copy=Track)
    cdef Tween _copy_to(self, Tween double, dict places, object stand_ins)
    @cython.locals(pace=double, velocities=dict, track=Track, accessor=Accessor, move=list)
    cdef object _velocity(self)
    cdef object _given_ease(self)
    cpdef object _describe(self)

cdef class ValueTween(Tween):
    cdef public bit _is_passing
    cdef public object _cell
    cdef public object _on_value
    cdef object _given_target(self)
    cdef void _review_grip(self, bint within_endless) except *
    cpdef void _loosen_callbacks(self) except *
    cdef void _calm_down(self) except *
    cdef void _tell_update(self) except *
    cdef void _write(self, object target, double position, double weight) except *
    cdef void _depart(self, bint forward, long long how) except *
    cdef void _restore(self) except *
    @cython.final
    cdef void _pass_on(self) except *
    @cython.locals(kind=ValueType, space=Space)
    cdef object _velocity(self)
    @cython.locals(by_path=bint)
    cdef void _retarget(self, object values, double left) except *
    cpdef object _describe(self)
    cpdef void _forget(self) except *

cdef object Self
cdef frozenset TWEEN
cdef long long AFTER
cdef long long BEFORE
cdef long long DEAD
cdef long long GAP
cdef long long INCREMENTAL
cdef long long LEG
cdef long long ON_LOOP
cdef long long ON_UPDATE
cdef long long PAUSED
cdef long long PLAY
cdef object REPLACED
cdef long long RESET
cdef long long SEEK
cdef long long YOYO
cdef Current CURRENT
cdef long long SETS
cdef double INFINITY
cdef double NEVER
cdef long long _FEW_TRACKS
cdef frozenset _CHANGEABLE
cdef frozenset _TUNING
cdef frozenset _BORROWING

@cython.locals(loser=Tween)
cdef void _dismiss(Taking taking) except *
